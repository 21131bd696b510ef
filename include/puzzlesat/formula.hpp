#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

#include "puzzlesat/clauses.hpp"
#include "puzzlesat/puzzle.hpp"

namespace puzzlesat::api {

/// A puzzle as CNF, for another SAT solver. It keeps no clauses, but encodes them anew for each call.
class Formula {
public:
    /// Of the options it uses `--presolve`, the encodings and the limits. It ignores the objective of a
    /// Model, and refuses that of a puzzle which has no bound. Throws Unfinished.
    explicit Formula(const Puzzle& puzzle, const Options& options = {}, bool break_symmetry = false);

    [[nodiscard]] int variable_count() const;
    [[nodiscard]] std::uint64_t clause_count() const;

    // Once `cancel` is set, these throw Unfinished.

    [[nodiscard]] Clauses clauses(const std::atomic<bool>* cancel = nullptr) const;

    /// As `encode` does, with the puzzle and the variable map in comments. The caller checks the stream.
    void write(std::ostream& out, const std::atomic<bool>* cancel = nullptr) const;

    /// The checked solution that a model stands for. A variable that is not among the literals is false.
    /// Throws Error if they are no model of the formula.
    [[nodiscard]] Solution decode(const std::vector<int>& literals,
                                  const std::atomic<bool>* cancel = nullptr) const;

private:
    std::shared_ptr<struct FormulaData> data_;
};

struct Decoded : Result {
    Puzzle puzzle;
};

/// As the command does: from the text of an exported formula, and what a SAT solver printed for it. The
/// result is complete only if "unsatisfiable" was confirmed by a short search of our own.
Decoded decode(std::string cnf, std::string answer, const Options& options = {});

}  // namespace puzzlesat::api
