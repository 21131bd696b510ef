#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "engines/engine.hpp"

namespace puzzlesat::engines {

struct SearchReport {
    Enumeration end = Enumeration::out_of_budget;
    std::uint64_t solutions = 0;
    std::string stop_reason;  ///< With `out_of_budget`: what ran out, for the user.

    Counters counters;  ///< Variables and clauses are those of the formula before the search adds to it.
    std::optional<EngineType> winner;  ///< In a portfolio, the engine that answered.
    std::optional<SearchTree> tree;    ///< If one was asked for, and backtracking began.
    double presolve_seconds = 0;       ///< With `--consistency`.
    double encode_seconds = 0;
    double solve_seconds = 0;

    // From `minimise`: the cost of the best solution, and what none can be cheaper than.
    std::optional<Value> objective;
    std::optional<Value> lower_bound;

    [[nodiscard]] Verdict verdict() const {
        if (objective) return Verdict::solved;
        if (end == Enumeration::out_of_budget) return Verdict::unknown;
        return solutions == 0 ? Verdict::unsatisfiable : Verdict::solved;
    }

    /// For a search that went on from an earlier one.
    void add_effort_of(const SearchReport& earlier);

    /// For a problem that was decided before this engine was loaded.
    void settle(const Config& config) {
        end = Enumeration::exhausted;
        counters = Counters::zero(config.engine);
        if (config.is_portfolio) counters.steps = 0;
    }
};

/// Presolves, loads the configured engine unless that settles it, and visits solutions that differ in
/// `vars`. A limit, an interrupt or a lack of memory in any phase ends the search as `out_of_budget`.
/// Throws Refusal if the engine refuses the model.
SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Resources& resources, const SolutionVisitor& visit,
                    const EngineLoader& load = load_engine);

/// Receives a better solution and returns its cost, which is at most the objective's value in it.
using ImprovementVisitor = std::function<Value(const Assignment&)>;

/// Receives the cost of the best solution so far, if there is one, and the lower bound.
using BoundsVisitor = std::function<void(std::optional<Value>, Value)>;

/// Minimises the model's objective. `known_cost` is that of a solution found elsewhere; the model then need
/// hold only the cheaper ones.
SearchReport minimise(const Model& model, std::optional<Value> known_cost, const Config& config,
                      const Resources& resources, const ImprovementVisitor& visit,
                      const EngineLoader& load = load_engine, const BoundsVisitor& on_bounds = {});

}  // namespace puzzlesat::engines
