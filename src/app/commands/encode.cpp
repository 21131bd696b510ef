
#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "base/text.hpp"
#include "operations/dimacs/exported_formula.hpp"

namespace puzzlesat::app {

namespace {

struct EncodeOptions {
    static constexpr std::uint64_t deepest = 20;

    std::optional<std::uint64_t> cube_depth;
    bool breaks_symmetry = false;
    bool annotates = false;
};

ExitCode encode_one(const Job& job, const EncodeOptions& options, const Entry& entry, Reporter& reporter) {
    const Resources resources = job.fresh_resources(entry);
    const Model model = model_to_export(job, *entry.puzzle, options.breaks_symmetry, resources.deadline);
    if (const auto* weighted = entry.puzzle->as<HasWeights>(); weighted != nullptr && weighted->weights())
        reporter.tell("note", "the new formula does not have the weights");
    ExportedFormula formula(job, entry, model, resources);
    if (options.breaks_symmetry) formula.note_broken_symmetry();
    if (options.annotates) formula.annotate();
    const FormulaSize size = formula.size();
    if (size.variables == 0) {
        const std::string reason =
            formula.is_refuted_by_presolve()
                ? contradiction(*entry.puzzle, resources.deadline).value_or("presolve finds no solution") +
                      ", so the formula is the empty clause"
                : "presolve solves this puzzle, so the formula is empty";
        reporter.tell("note", reason + "; --presolve none keeps the whole problem");
    }
    if (job.stats) {
        reporter.tell("stats", fmt::format("{}, {}", counted(size.variables, "variable"),
                                           counted(size.clauses, "clause")));
    }

    if (options.cube_depth) {
        std::uint64_t cubes = 0;
        reporter.write_document([&](TextSink& out) {
            cubes = formula.write_with_cubes(out, static_cast<int>(*options.cube_depth), resources);
        });
        if (job.stats) reporter.tell("stats", counted(cubes, "cube"));
        return ExitCode::success;
    }

    // A file appears whole or not at all. A pipe cannot be taken back, so no time limit cuts it short.
    const Deadline writing =
        job.output_path.empty() ? Deadline(std::nullopt, job.cancel) : resources.deadline;
    reporter.write_document([&](TextSink& out) { formula.write(out, writing); });
    return ExitCode::success;
}

ExitCode encode_puzzles(const Job& job, const EncodeOptions& options) {
    if (options.cube_depth > EncodeOptions::deepest)
        throw UserError(fmt::format("--cubes: the depth is {} at most", EncodeOptions::deepest));
    require_format("-o", job.output_path, {options.cube_depth ? "icnf" : "cnf", "text"},
                   options.cube_depth ? "with --cubes, call it .icnf" : "call it .cnf");
    const auto encode = [&](const Entry& entry, Reporter& reporter) {
        return encode_one(job, options, entry, reporter);
    };
    return run_batch(job, {encode, {}, options.cube_depth ? ".icnf" : ".cnf"});
}

}  // namespace

void declare_encode(Command& command) {
    auto& options = command.own_options<EncodeOptions>();
    command.add_puzzle_inputs();
    command.add_engine_option("presolve", "What to deduce before encoding",
                              "singles for FlatZinc, OPB and WCNF; none for CNF");
    for (const char* option : {"alldiff", "int", "amo", "card", "pb"}) command.add_engine_option(option);
    command.add_flag("--break-symmetry", options.breaks_symmetry,
                     "Leave out solutions that differ from others only by swapping values or blank lines");
    command.add_flag("--annotate", options.annotates,
                     "Say in comments what each variable and each group of clauses means");
    command.add_limit("--cubes", options.cube_depth,
                      "Write iCNF that splits the search into cubes of up to K literals");
    command.add_examples({"puzzlesat encode examples/sudoku-16x16.txt -o puzzle.cnf",
                          "puzzlesat encode examples/sudoku-9x9.txt --presolve none --amo pairwise"});
    command.on_run([&options](const Job& job) { return encode_puzzles(job, options); });
}

}  // namespace puzzlesat::app
