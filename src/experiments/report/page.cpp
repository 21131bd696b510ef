#include "experiments/report/page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "experiments/report/chart.hpp"
#include "experiments/report/table.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>puzzlesat report</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 84rem; margin: 0 auto; padding: 1rem; }
h2 { font: 600 1.05rem ui-monospace, monospace; border-top: 2px solid #222; padding-top: .8rem; margin-top: 2rem; overflow-wrap: anywhere; }
.warning { background: #fff3d6; border-left: 4px solid #e69f00; padding: .4rem .7rem; }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(32rem, 100%), 1fr)); gap: 1rem; }
figure { margin: 0; break-inside: avoid; }
figure svg { width: 100%; height: auto; }
figcaption, summary { font-weight: 600; }
details { margin: 1.2rem 0; overflow-x: auto; }
table { border-collapse: collapse; font-size: .87rem; font-variant-numeric: tabular-nums; }
td { white-space: nowrap; }
small { display: block; color: #666; }
th, td { text-align: left; vertical-align: top; padding: .15rem .55rem; border-bottom: 1px solid #ddd; }
</style>
</head>
<body>
<h1>puzzlesat report</h1>
)";

std::string as_html(std::string_view text) {
    return escape_xml(printable(text));
}

std::string section_of(const Findings& findings, std::span<const Figure> figures) {
    constexpr std::size_t most_open_rows = 40;
    std::string html = fmt::format("<h2>{}</h2>\n", as_html(findings.results.heading.command));
    for (const std::string& warning : findings.warnings(Absences::matter))
        html += fmt::format("<p class=\"warning\">Warning: {}.</p>\n", as_html(warning));
    for (const std::string& conclusion : findings.conclusions())
        html += fmt::format("<p>{}.</p>\n", as_html(conclusion));
    html += "<div class=\"charts\">\n";
    for (const Figure& figure : figures)
        html += fmt::format("<figure><figcaption>{}</figcaption>\n{}</figure>\n", as_html(figure.title),
                            figure.picture);
    html += "</div>\n";
    for (const TableName name : relevant_tables(findings)) {
        const FigureTable table = tabulate(findings, name);
        html += fmt::format("<details{}><summary>{}</summary>\n{}</details>\n",
                            table.rows.size() <= most_open_rows ? " open" : "", table.title,
                            table_as_html(table));
    }
    return html;
}

/// A chart with too many series becomes several. Their numbers start at `first`.
std::vector<Figure> figures_of(const Findings& findings, const Palette& palette, ChartFormat format,
                               std::size_t first) {
    std::vector<Chart> charts = sweep_charts(findings);
    std::ranges::move(comparison_charts(findings), std::back_inserter(charts));
    std::vector<Figure> figures;
    for (Chart& chart : charts) {
        std::vector<Chart::Series> all = std::move(chart.series);
        std::erase_if(all, [](const Chart::Series& series) { return series.marks.empty(); });
        for (std::span<const Chart::Series> rest = all; !rest.empty();
             rest = rest.subspan(chart.series.size())) {
            const auto part = rest.first(std::min(most_series, rest.size()));
            chart.series.assign(part.begin(), part.end());
            figures.push_back({chart.topic, chart.title,
                               draw_with_gnuplot(chart, palette, format, first + figures.size())});
        }
    }
    return figures;
}

}  // namespace

std::vector<std::vector<Figure>> draw_figures(std::span<const Findings> all, ChartFormat format) {
    Palette palette;
    for (const Findings& findings : all) {
        for (const auto& [place, variant] : findings.results.variants) {
            if (!variant.label.empty()) palette.try_emplace(variant.label, palette.size());
        }
    }
    std::vector<std::vector<Figure>> figures;
    figures.reserve(all.size());
    std::size_t drawn = 0;
    for (const Findings& findings : all)
        drawn += figures.emplace_back(figures_of(findings, palette, format, drawn)).size();
    return figures;
}

std::string report_page(std::span<const Findings> all, std::span<const std::vector<Figure>> figures) {
    std::string html = fmt::format(
        "{}<p>{} In charts, bands and bars are those intervals, a triangle is a lower bound, and a ring "
        "marks the hardest point.</p>\n",
        page_head, as_html(how_to_read_tables));
    for (std::size_t i = 0; i < all.size(); ++i) html += section_of(all[i], figures[i]);
    return html + "</body>\n</html>\n";
}

}  // namespace puzzlesat::experiments
