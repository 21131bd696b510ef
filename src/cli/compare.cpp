#include <memory>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_compare(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<CompareOptions>();
    command.add_puzzle_inputs();
    command.add_texts(
        "--with", "'OPTIONS'", options->with,
        "One configuration, as engine options of solve; repeat it for more (default: SAT under each "
        "encoding, the main backtracking settings, and min-conflicts)");
    command.add_flag("--no-reference", options->no_reference,
                     "Do not add a SAT run without presolve where --with names none");
    command.add_engine_option("presolve");
    command.describe("--presolve",
                     "Added to each configuration that names no presolve (default: as in solve)");
    command.add_flag("--count", options->count, "Count the solutions, and compare the counts");
    command.add_limit("--limit", options->limit, "With --count, stop at this many solutions");
    command.add_flag("--each", options->each, "Print a table for each puzzle of a batch too");
    command.add_flag("--summary", options->summary,
                     "Print the summary alone, also for one puzzle or as CSV or JSON");
    command.add_output_path("--save-to", "FOLDER", options->save_to,
                            "Where to save a puzzle on which runs disagree (default: the current folder)");
    command.add_formats({text, json, csv});
    command.describe("--time-limit",
                     fmt::format("For each run (default: {})", CompareOptions::default_seconds));
    command.add_examples(
        {"puzzlesat compare examples/sudoku-9x9.txt",
         "puzzlesat compare examples/sudoku-batch.txt --with '--inference fc' --with '--alldiff log'"});
    command.on_run([options](const Job& job) { return compare_engines(job, *options); });
}

}  // namespace puzzlesat
