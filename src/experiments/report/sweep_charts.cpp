#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "experiments/report/chart.hpp"
#include "experiments/study/trial_line.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::experiments {

namespace {

using Curves = std::vector<const Curve*>;
using enum Chart::Scale;

double density_of(const Point& point) {
    return point.share.value_or(point.density);
}

/// The command comes from a file, so this takes only what a name may have.
std::string_view parameter_name(std::string_view command) {
    constexpr std::string_view option = " --sweep '";
    const std::size_t place = command.rfind(option);
    const std::string_view rest =
        place == std::string_view::npos ? "" : command.substr(place + option.size());
    const std::string_view name = trim(rest.substr(0, rest.find('=')));
    const auto is_in_name = [](char c) { return is_alphanumeric(c) || c == '_'; };
    return !name.empty() && std::ranges::all_of(name, is_in_name) ? name : "parameter";
}

Chart::Axis density_axis(const Findings& findings) {
    const StudyHeading& heading = findings.results.heading;
    if (findings.results.points.begin()->first.share) return {"share given", share};
    if (heading.axis == parameter_axis) return {parameter_name(heading.command), linear};
    if (heading.axis == "tightness") return {"tightness", linear};
    if (heading.axis == "clauses") return {"clauses", linear};
    if (heading.axis != "ratio") return {"density", linear};
    const Kind* kind = find_kind(heading.kind);
    return {kind != nullptr && kind->generator != nullptr ? kind->generator->sweep.ratio_label : "ratio",
            linear};
}

Chart solvable_chart(const Findings& findings) {
    Chart chart{"solvable",
                "The share of instances that have a solution",
                Chart::Style::curves,
                density_axis(findings),
                {"solvable", share}};
    for (const ProblemSize& size : findings.sizes) {
        Chart::Series& series = chart.series.emplace_back(Chart::Series{size_in_words(size)});
        const auto first = std::ranges::find(findings.curves, size, &Curve::size);
        for (const auto& [point, trials] : findings.results.points) {
            const Solvability tally =
                point.size == size ? solvability_at(findings.results, point) : Solvability{};
            const bool is_peak = tally.instances > 0 && first != findings.curves.end() &&
                                 first->levels[first->peak.top].point == point;
            if (tally.instances > 0) series.marks.push_back({density_of(point), tally.share(), is_peak});
        }
    }
    return chart;
}

/// One configuration's sizes share a chart. With several, each size has its own.
void add_density_charts(const Findings& findings, const Curves& curves, std::vector<Chart>& charts) {
    const bool is_by_size = findings.results.variants.size() == 1;
    const std::string about = is_by_size ? "" : ", " + size_in_words(curves.front()->size);
    const Chart::Axis x = density_axis(findings);
    const auto add = [&](const Curves& shown, std::string_view topic, std::string_view title, Chart::Axis y,
                         auto figure_of) {
        Chart& chart =
            charts.emplace_back(Chart{topic, std::string(title) + about, Chart::Style::curves, x, y});
        for (const Curve* curve : shown) {
            Chart::Series& series = chart.series.emplace_back(
                Chart::Series{is_by_size ? size_in_words(curve->size) : findings.label(curve->place)});
            if (!is_by_size) series.configuration = series.label;
            if (y.scale == count) series.label += fmt::format(", {}", curve->levels.front().summed.counter);
            const Point& peak = curve->levels[curve->peak.top].point;
            for (const auto& [point, summed] : curve->levels) {
                if (const std::optional<Estimate> figure = std::invoke(figure_of, summed))
                    series.marks.push_back({density_of(point), *figure, point == peak});
            }
        }
    };
    add(curves, "mean-effort", "Mean effort", {"mean effort", count}, &RunSummary::mean_effort);
    add(curves, "median-effort", "Median effort", {"median effort", count}, &RunSummary::effort);
    add(curves, "mean-time", "Mean time", {"mean time", seconds}, &RunSummary::mean_seconds);
    Curves failing = curves;
    std::erase_if(failing, [](const Curve* curve) {
        return curve->levels[curve->peak.top].summed.unfinished().value == 0;
    });
    add(failing, "unfinished", "Runs that reached no answer", {"unfinished", share}, &RunSummary::unfinished);
}

void add_size_charts(const Findings& findings, std::vector<Chart>& charts) {
    Chart hardest{"hardest",
                  "The hardest density, and the band that may be as hard",
                  Chart::Style::curves,
                  {"N", whole},
                  density_axis(findings)};
    Chart growth{"growth",
                 "Mean time at the hardest point",
                 Chart::Style::curves,
                 {"N", whole},
                 {"mean time", seconds}};
    int place = -1;
    for (const Curve& curve : findings.curves) {
        if (std::exchange(place, curve.place) != curve.place) {
            for (Chart* chart : {&hardest, &growth})
                chart->series.push_back({findings.label(place), {}, findings.label(place)});
        }
        const Curve::Peak peak = curve.peak;
        const auto at = [&](std::size_t level) { return density_of(curve.levels[level].point); };
        hardest.series.back().marks.push_back(
            {1.0 * curve.size.number, {at(peak.top), at(peak.first), at(peak.last)}});
        growth.series.back().marks.push_back(
            {1.0 * curve.size.number, curve.levels[peak.top].summed.mean_seconds});
    }
    if (findings.sweeps_density) charts.push_back(hardest);
    charts.push_back(growth);
}

}  // namespace

std::vector<Chart> sweep_charts(const Findings& findings) {
    std::vector<Chart> charts;
    if (findings.sweeps_density) {
        if (!findings.results.heading.is_planted) charts.push_back(solvable_chart(findings));
        std::map<ProblemSize, Curves> groups;
        for (const Curve& curve : findings.curves)
            groups[findings.results.variants.size() == 1 ? ProblemSize{} : curve.size].push_back(&curve);
        for (const auto& [size, curves] : groups) add_density_charts(findings, curves, charts);
    }
    if (findings.sizes.size() > 1) add_size_charts(findings, charts);
    return charts;
}

}  // namespace puzzlesat::experiments
