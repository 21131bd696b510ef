#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

namespace {

/// Reads the solutions in step with the puzzles.
class Verifier {
public:
    Verifier(const Job& job, const std::string& solutions) : puzzles_(job) {
        std::unique_ptr<LineReader> lines = open_input(job, solutions);
        solutions_name_ = lines->at(0);
        solutions_ = job.kind->read_solutions(std::move(lines));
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
        if (!claim_->error.empty()) {
            reporter.tell_error(claim_->error);
            reporter.report(Record::with_status(Status::invalid, claim_->error));
            return ExitCode::bad_input;
        }
        const auto flaw = claim_->flaw.empty() ? entry.puzzle->broken_rule(claim_->solution) : claim_->flaw;
        Record record = Record::with_status(flaw ? Status::invalid : Status::solved, flaw.value_or(""));
        record.valid = !flaw;
        reporter.report(record);
        return flaw ? ExitCode::no_solution : ExitCode::success;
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

}  // namespace puzzlesat
