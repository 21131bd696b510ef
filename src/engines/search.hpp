#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "engines/engine.hpp"

namespace puzzlesat {

struct SearchReport {
    Enumeration end = Enumeration::out_of_budget;
    std::uint64_t solutions = 0;
    std::string obstacle;  ///< With `out_of_budget`: what ran out, for the user.

    Counters counters;  ///< Variables and clauses are those of the formula before the search adds to it.
    double presolve_seconds = 0;
    double encode_seconds = 0;
    double solve_seconds = 0;

    [[nodiscard]] Verdict verdict() const {
        if (end == Enumeration::out_of_budget) return Verdict::unknown;
        return solutions == 0 ? Verdict::unsatisfiable : Verdict::solved;
    }

    /// The report on a problem that was decided before any formula was made.
    static SearchReport without_engine();
};

/// Presolves, loads the configured engine unless that settles it, and visits solutions that differ in
/// `vars`. A limit, an interrupt or a lack of memory in any phase ends the search as `out_of_budget`.
SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Deadline& deadline, const SolutionVisitor& visit);

}  // namespace puzzlesat
