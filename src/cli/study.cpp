#include <memory>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_study(Command& command) {
    const auto options = std::make_shared<StudyOptions>();
    command.add_generator_inputs();
    command.describe("KIND", "sudoku (the default), latin, queens, coloring, csp, cnf or 3sat");
    command.describe("--box", "Shapes of boxes, such as 3x3,3x4,4x4 (default: the squarest for --size)");
    command.describe("--size",
                     "Sizes, such as 20,50 or 10:40:10 (default: 9 for sudoku, 15 latin, 30 queens, 100 "
                     "coloring, 20 csp, 50 cnf)");
    command.describe("--mode",
                     "random; planted, which is always solvable; or for grids unique (default: random)");
    command.describe("--givens",
                     "Numbers or shares, such as 10:40:2 or 30%:60%:5% (default: for grids auto, which "
                     "refines around the peak; 0%:90%:10% for queens)");
    command.describe("--ratio",
                     "Edges, clauses or constraints for each vertex or variable, such as 3:6:0.25 (default: "
                     "that for cnf, 1.5:3:0.1 coloring, 1:9:0.5 csp)");
    command.describe("--colors", "The number of colours (default: 3)");

    command.add_limit("--trials", options->trials, "");
    command.describe("--trials", fmt::format("Instances for each size and density (default: {})",
                                             StudyOptions::default_trials));
    command.add_limit("--satisfiable", options->satisfiable,
                      "Instead, draw until so many are solvable, and measure on those");
    command.add_limit("--cap", options->cap, "");
    command.describe("--cap", fmt::format("The most to draw for that (default: {} times as many)",
                                          StudyOptions::draws_for_each));
    command.add_texts("--with", "'OPTIONS'", options->with,
                      "One configuration, as engine options of solve; repeat it for more (default: none)");
    command.add_texts("--preset", "NAME", options->presets,
                      "A set of configurations: ablation, encodings or classics (default: none)");
    command.add_text("--shard", "I/N", options->shard, "Run only part I of N, counted from 1 (default: 1/1)");
    command.add_output_path("--report", "FILE", options->report_path,
                            "At the end, write what 'report -o FILE' would (default: none)");
    command.add_engine_options();
    command.describe(
        "--engine",
        "auto, sat, backtrack or local. Engine options apply to every configuration (default: sat)");
    command.describe(
        "-o",
        "Append the trials to this file, and go on from those that it holds (default: standard output)");
    command.describe("--time-limit",
                     fmt::format("For each trial (default: {})", StudyOptions::default_seconds));
    command.describe("--threads", "Trials to run at once (default: one for each CPU that it may use)");
    command.describe("--seed", "The same seed gives the same instances on every platform (default: 0)");
    command.add_examples(
        {"puzzlesat study 3sat --size 50 --ratio 3:6:0.25 --trials 100 --engine sat --seed 1 -o runs.jsonl",
         "puzzlesat study sudoku --box 3x3,3x4,4x4 --mode random -o sudoku.jsonl --report sudoku.html",
         "puzzlesat study sudoku --mode unique --givens 26 --preset ablation -o ablation.jsonl"});
    command.on_run([options](const Job& job) { return run_study(job, *options); });
}

}  // namespace puzzlesat
