#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engines/config.hpp"

namespace puzzlesat::engines {

/// The work done so far. A counter that does not apply, or could not be had, is empty.
struct Counters {
    using Count = std::optional<std::uint64_t>;

    Count variables;
    Count clauses;
    Count conflicts;
    Count nodes;      ///< Decisions.
    Count dead_ends;  ///< Nodes, or the root, where a check or propagation failed.
    Count revisions;  ///< Applications of one constraint.
    Count pruned;     ///< Values removed by anything but a decision.
    Count steps;
    Count restarts;
    Count unresolved;  ///< The fewest conflicts that a walk has had.

    /// With 0 for each counter that the engine has.
    static constexpr Counters zero(EngineType engine);
};

struct CounterRow {
    EngineType engine;
    std::string_view name;
    std::string_view noun;
    Counters::Count Counters::*member;

    [[nodiscard]] bool applies_to(const Config& config) const {
        return engine == config.engine || (config.is_portfolio && member == &Counters::steps);
    }
};

/// Which engine has which counter.
inline constexpr std::array<CounterRow, 11> counter_rows{{
    {EngineType::sat, "variables", "variable", &Counters::variables},
    {EngineType::sat, "clauses", "clause", &Counters::clauses},
    {EngineType::sat, "conflicts", "conflict", &Counters::conflicts},
    {EngineType::backtrack, "nodes", "node", &Counters::nodes},
    {EngineType::backtrack, "dead_ends", "dead end", &Counters::dead_ends},
    {EngineType::backtrack, "revisions", "revision", &Counters::revisions},
    {EngineType::backtrack, "pruned", "pruned value", &Counters::pruned},
    {EngineType::backtrack, "restarts", "restart", &Counters::restarts},
    {EngineType::local, "steps", "step", &Counters::steps},
    {EngineType::local, "restarts", "restart", &Counters::restarts},
    {EngineType::local, "unresolved", "unresolved conflict", &Counters::unresolved},
}};

constexpr Counters Counters::zero(EngineType engine) {
    Counters counters;
    for (const CounterRow& row : counter_rows) {
        if (row.engine == engine) counters.*row.member = Count(0);
    }
    return counters;
}

}  // namespace puzzlesat::engines
