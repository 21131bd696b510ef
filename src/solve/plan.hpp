#pragma once

#include "kinds/kind.hpp"
#include "solve/options.hpp"

namespace puzzlesat::solve {

/// What will run, with every default resolved. JSON's `config` prints it.
struct Plan {
    Use use = Use::solve;
    bool lists_solutions = false;
    std::optional<std::uint64_t> limit = std::nullopt;
    std::optional<double> time_limit = std::nullopt;

    // The stages in their order. The first that has an answer ends the run.
    bool checks_contradiction = true;
    const Specialist* specialist = nullptr;
    bool runs_engine = true;  ///< If not, a puzzle that comes this far is unknown, with no message.
    Config config = {};

    bool measures_usage = false;
    bool takes_shortcuts = true;  ///< See HasShortcuts.
    bool allows_blocks = false;   ///< The kind's block solver may answer in place of `run`.
    std::optional<EngineType> named_engine =
        std::nullopt;  ///< By `--engine`, or by an option that only it has.

    [[nodiscard]] Goal goal() const { return {use, limit, config.seed, named_engine.has_value()}; }
    /// For a formula that leaves the program. Throws UserError if it could not be the same.
    [[nodiscard]] EncodingOptions written_encoding() const;

    /// For a search whose proof is to stand on its own: SAT, with nothing done before it.
    [[nodiscard]] Plan for_proof() const;
};

/// The one place where defaults apply and the method is chosen. With no puzzle, it gives what the plans for
/// all puzzles of the kind share, and no specialist. Throws UserError for options that do not go together.
Plan make_plan(const Options& options, const Kind& kind, const Puzzle* puzzle = nullptr);

}  // namespace puzzlesat::solve
