#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_report(Command& command) {
    const auto options = std::make_shared<ReportOptions>();
    command.add_paths("RUNS", options->paths,
                      "Files from study, or from compare --output json; '-' for standard input");
    command.add_name("--output", report_formats, options->format,
                     "The format: html, csv or text (default: by the extension of -o, else text)");
    command.add_name("--table", table_names, options->table,
                     "Only this one: sweep, peaks or configurations (default: all in text; in CSV sweep, or "
                     "configurations for compare)");
    command.add_output_path("--charts", "FOLDER", options->charts_folder,
                            "Also write each chart there as SVG (default: none)");
    command.describe("-o", "Write to this file (default: standard output)");
    command.add_examples({"puzzlesat report runs.jsonl -o runs.html",
                          "puzzlesat report shard-*.jsonl --output csv --table peaks"});
    command.on_run([options](const Job& job) { return report_results(job, *options); });
}

}  // namespace puzzlesat
