#include <array>
#include <utility>

#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

/// Reads the solutions in step with the puzzles.
class Verifier {
public:
    Verifier(const Job& job, const std::string& solutions) : kind_(*job.kind), puzzles_(job) {
        std::unique_ptr<LineReader> lines = open_input(job, solutions);
        solutions_name_ = lines->at(0);
        solutions_ = job.kind->format.reader.solutions(std::move(lines));
    }

    bool has_several() { return puzzles_.has_several(); }

    /// The next puzzle. Solutions that are left over make one last, bad entry.
    std::optional<Item> next() {
        std::optional<Item> item = puzzles_.next();
        if (item) {
            ++count_;
            any_puzzle_ = any_puzzle_ || item->entry.puzzle;
        }
        claim_ = item || any_puzzle_ ? read_claim(item ? item->entry.puzzle.get() : nullptr) : std::nullopt;
        if (item || !claim_) return item;

        solutions_.reset();
        const InputError surplus(solutions_name_,
                                 fmt::format("more solutions than the {}", counted(count_, "puzzle")));
        return Item{Entry::faulty(solutions_name_, claim_->error.empty() ? surplus.what() : claim_->error),
                    count_, std::nullopt};
    }

    /// Judges the solution that was read with the latest puzzle.
    ExitCode judge(const Entry& entry, Reporter& reporter) const {
        if (!claim_) throw InputError(solutions_name_, "there is no entry for " + entry.where.to_string());
        const Claim claim = checked_claim(kind_, *entry.puzzle, *claim_);
        if (!claim.error.empty()) {
            reporter.tell_error(claim.error);
            reporter.report(Record(Status::invalid, claim.error));
            return ExitCode::bad_input;
        }
        Record record(claim.flaw.empty() ? Status::solved : Status::invalid, claim.flaw);
        record.valid = claim.flaw.empty();
        reporter.report(record);
        return claim.flaw.empty() ? ExitCode::success : ExitCode::no_solution;
    }

private:
    std::optional<Claim> read_claim(const Puzzle* puzzle) {
        try {
            return solutions_ ? solutions_->next(puzzle) : std::nullopt;
        } catch (const InputError& error) {
            solutions_.reset();
            return Claim{{}, {}, error.what()};
        }
    }

    const Kind& kind_;
    PuzzleStream puzzles_;
    Location solutions_name_;
    std::unique_ptr<SolutionReader> solutions_;
    std::optional<Claim> claim_;
    std::size_t count_ = 0;
    bool any_puzzle_ = false;
};

}  // namespace

ExitCode verify_solutions(const Job& job, const std::string& solutions) {
    if (solutions == "-" && job.inputs.front() == "-") {
        throw UserError("the puzzle and the solution cannot both come from standard input");
    }
    static constexpr std::array<std::string_view, 4> columns{"name", "status", "valid", "message"};

    Verifier verifier(job, solutions);
    const auto judge = [&](const Entry& entry, Reporter& reporter) {
        return verifier.judge(entry, reporter);
    };
    // Checking costs less than reading, which is serial anyway.
    return run_batch(job, {[&] { return verifier.next(); }, [&] { return verifier.has_several(); }},
                     {.run = judge, .columns = columns, .is_serial = true});
}

void declare_verify(Command& command) {
    using enum OutputFormat;
    command.add_puzzle_inputs("PUZZLE_AND_SOLUTION",
                              "the puzzles and their solutions: each a file, '-' or one on a line");
    command.expect_solutions();
    command.add_formats({text, line, json, csv});
    command.add_examples({"puzzlesat verify .2.4.4.221434321 3214143221434321"});
    command.on_run([](Job& job) {
        if (job.inputs.size() != 2) throw UserError("verify takes two inputs: the puzzle, then the solution");
        const std::string solutions = job.inputs.back();
        job.inputs.pop_back();
        return verify_solutions(job, solutions);
    });
}

}  // namespace puzzlesat::app
