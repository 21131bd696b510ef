#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "base/text.hpp"
#include "experiments/report/findings.hpp"
#include "experiments/report/page.hpp"
#include "experiments/report/table.hpp"
#include "experiments/text_table.hpp"
#include "platform/output_file.hpp"
#include "platform/terminal.hpp"

namespace puzzlesat::app {

namespace {

std::string report_text(std::span<const Findings> all, std::optional<TableName> only) {
    std::string text;
    for (const Findings& findings : all) {
        text += printable(findings.results.heading.command) + "\n\n";
        for (const TableName name : only ? std::vector{*only} : relevant_tables(findings))
            text += table_as_text(tabulate(findings, name)) + '\n';
        const std::vector<std::string> conclusions = findings.conclusions();
        for (const std::string& conclusion : conclusions)
            text += wrapped_to_page(printable(conclusion) + '.');
        if (!conclusions.empty()) text += '\n';
    }
    return text + wrapped_to_page(how_to_read_tables);
}

std::string report_latex(std::span<const Findings> all, std::optional<TableName> only) {
    std::string text = fmt::format("% {}\n\n", how_to_read_tables);
    for (const Findings& findings : all) {
        text += fmt::format("% {}\n", printable(findings.results.heading.command));
        for (const TableName name : only ? std::vector{*only} : relevant_tables(findings))
            text += table_as_latex(tabulate(findings, name));
    }
    return text;
}

std::string report_csv(std::span<const Findings> all, std::optional<TableName> only) {
    const TableName name =
        only.value_or(all.front().is_study() ? TableName::sweep : TableName::configurations);
    std::vector<FigureTable> tables;
    for (const Findings& findings : all) tables.push_back(tabulate(findings, name));
    return tables_as_csv(tables);
}

void save_figures(std::span<const std::vector<Figure>> figures, ChartFormat format,
                  const std::filesystem::path& folder) {
    std::error_code ignored;  // Writing says what is wrong.
    std::filesystem::create_directories(folder, ignored);
    int number = 0;
    for (const std::vector<Figure>& each : figures) {
        for (const Figure& figure : each)
            write_whole_file(
                folder / fmt::format("{:02}-{}.{}", ++number, figure.topic, name_of(chart_formats, format)),
                figure.picture);
    }
}

}  // namespace

ReportFormat report_format_for(std::string_view option, const std::string& path,
                               const ReportOptions& options) {
    require_format(option, path, {"text", "csv", "html", "latex"},
                   "a report is .html, .csv, .tex or .txt; --charts writes figures");
    const ReportFormat promised =
        value_named(report_formats, format_promised_by(path)).value_or(ReportFormat::text);
    const ReportFormat format = options.format.value_or(promised);
    if (format != promised && promised != ReportFormat::text) refuse_name(option, path, "leave out --output");
    if (options.table && format == ReportFormat::html)
        throw UserError("--table is for text, CSV and LaTeX; a page has all tables");
    if (options.chart_format && options.charts_folder.empty())
        throw UserError("--chart-format needs --charts");
    return format;
}

ExitCode tell_warnings(const Findings& findings, Absences absences) {
    for (const std::string& warning : findings.warnings(absences))
        write_to_standard_error(diagnostic("warning", warning));
    return findings.contradictions() > 0 ? ExitCode::internal_error : ExitCode::success;
}

void write_report(std::span<const Findings> all, const std::string& path, const ReportOptions& options) {
    const ReportFormat format = report_format_for("-o", path, options);
    if (!options.charts_folder.empty()) {
        const ChartFormat chart_format = options.chart_format.value_or(
            format == ReportFormat::latex ? ChartFormat::pdf : ChartFormat::svg);
        save_figures(draw_figures(all, chart_format), chart_format, options.charts_folder);
    }
    if (format == ReportFormat::html)
        return write_whole_file(path, report_page(all, draw_figures(all, ChartFormat::svg)));
    if (format == ReportFormat::latex) return write_whole_file(path, report_latex(all, options.table));
    write_whole_file(
        path, format == ReportFormat::csv ? report_csv(all, options.table) : report_text(all, options.table));
}

ExitCode report_results(const Job& job, const ReportOptions& options) {
    std::vector<Findings> all;
    ExitCode code = ExitCode::success;
    for (Results& results : read_results(options.paths, job.cancel)) all.emplace_back(std::move(results));
    for (const Findings& findings : all) {
        if (all.size() > 1 && !findings.warnings(Absences::matter).empty())
            write_to_standard_error(diagnostic("in", findings.results.heading.command));
        code = std::max(code, tell_warnings(findings, Absences::matter));
    }
    write_report(all, job.output_path, options);
    return code;
}

void declare_report(Command& command) {
    auto& options = command.own_options<ReportOptions>();
    command.add_paths("RUNS", options.paths,
                      "Files from study, or from compare --output json; '-' for standard input");
    command.add_name("--output", report_formats, options.format,
                     "The format: html, csv, latex or text (default: by the extension of -o, else text)");
    command.add_name("--table", table_names, options.table,
                     "Only this one: sweep, peaks or configurations (default: all in text; in CSV sweep, or "
                     "configurations for compare)");
    command.add_output_path("--charts", "FOLDER", options.charts_folder,
                            "Also write each chart there (default: none)");
    command.add_name("--chart-format", chart_formats, options.chart_format,
                     "Of those files: svg or pdf (default: pdf beside LaTeX, else svg)");
    command.describe("-o", "Write to this file (default: standard output)");
    command.add_examples({"puzzlesat report runs.jsonl -o runs.html",
                          "puzzlesat report shard-*.jsonl --output csv --table peaks"});
    command.on_run([&options](const Job& job) { return report_results(job, options); });
}

}  // namespace puzzlesat::app
