#pragma once

#include "base/big_count.hpp"
#include "engines/search.hpp"
#include "platform/usage.hpp"
#include "solve/plan.hpp"

namespace puzzlesat::solve {

enum class Status : std::uint8_t { solved, unsatisfiable, unknown, invalid };

inline constexpr std::array<Choice<Status>, 4> statuses{{
    {Status::solved, "solved"},
    {Status::unsatisfiable, "unsatisfiable"},
    {Status::unknown, "unknown"},
    {Status::invalid, "invalid"},
}};

constexpr Status status_of(Verdict verdict) {
    if (verdict == Verdict::unknown) return Status::unknown;
    return verdict == Verdict::solved ? Status::solved : Status::unsatisfiable;
}

/// What a run found out about one puzzle, in no format yet. Its solution has passed the puzzle's checker.
struct Result {
    struct Count {
        std::string solutions;  ///< In decimal, since a kernel's count may fit no integer.
        bool complete;
        std::optional<Fraction> weighted = std::nullopt;  ///< Once it is complete, if the puzzle has weights.
        bool is_by_components = false;
    };
    struct Optimum {
        Value objective;
        std::optional<Value> lower_bound;  ///< Nothing if the objective has no bound.
        bool maximises = false;

        /// A cost as the user knows it.
        [[nodiscard]] Value stated(Value cost) const { return maximises ? -cost : cost; }
        [[nodiscard]] std::optional<Value> stated_bound() const {
            return lower_bound ? std::optional(stated(*lower_bound)) : std::nullopt;
        }
        [[nodiscard]] bool is_proved() const { return objective == lower_bound; }
    };
    struct Run {
        Plan plan;
        SearchReport report = {};
        double seconds = 0;
        std::string_view kernel = {};  ///< The specialist's name, if one answered in place of an engine.

        std::optional<Usage> usage = std::nullopt;

        /// The engine that answered.
        [[nodiscard]] EngineType engine() const { return report.winner.value_or(plan.config.engine); }
        [[nodiscard]] bool has(const CounterRow& row) const {
            const bool is_counted = (report.counters.*row.member).has_value();
            return kernel.empty()
                       ? row.applies_to(plan.config) || (row.member == &Counters::nodes && is_counted)
                       : is_counted;
        }
    };

    Status status = Status::unknown;
    std::string message = {};
    std::optional<Assignment> solution = std::nullopt;
    std::optional<Count> count = std::nullopt;
    std::optional<Optimum> optimum = std::nullopt;
    std::optional<Run> run = std::nullopt;
};

}  // namespace puzzlesat::solve
