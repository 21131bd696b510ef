#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "base/deadline.hpp"
#include "base/random.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// Makes the decisions that a model's guidance asks for. `Values` has `is_fixed`, `contains`, `min`, `max`,
/// `size` and `value_at`, as Domains does.
class Brancher {
public:
    /// How far a branch has come. All before it is settled.
    struct Place {
        std::size_t warm = 0;
        std::size_t phase = 0;
        std::size_t var = 0;
    };

    /// It decides only on those of the variables, or on any if there are none.
    Brancher(const Model& model, std::span<const Var> vars, std::uint64_t seed);

    /// Nothing once the guidance has no more to say on this branch.
    template <class Values>
    std::optional<Condition> next(const Values& values, Place& place) {
        for (; place.warm < guidance_.warm_start.size(); ++place.warm) {
            const Condition& start = guidance_.warm_start[place.warm];
            if (!values.is_fixed(start.var) && values.contains(start.var, start.value)) return start;
        }
        for (; place.phase < guidance_.phases.size(); ++place.phase, place.var = 0) {
            const SearchPhase& phase = guidance_.phases[place.phase];
            while (place.var < phase.vars.size() && values.is_fixed(phase.vars[place.var])) ++place.var;
            if (place.var == phase.vars.size()) continue;
            const Condition decision = split(
                values, pick(values, std::span(phase.vars).subspan(place.var), phase.pick), phase.first);
            return phase.excludes ? negation(decision) : decision;
        }
        return std::nullopt;
    }

    /// For a variable that had a part in a dead end.
    void blame(Var x) {
        if (x.index < std::ssize(dead_ends_)) ++dead_ends_[x.index];
    }

    /// The variables that it has looked at so far.
    [[nodiscard]] std::uint64_t work() const { return work_; }

private:
    using Pick = SearchPhase::Pick;
    using Try = SearchPhase::Try;

    template <class Values>
    double score(const Values& values, Var x, Pick order) {
        switch (order) {
            case Pick::first_fail:
                return values.size(x);
            case Pick::anti_first_fail:
                return -values.size(x);
            case Pick::smallest:
                return static_cast<double>(values.min(x));
            case Pick::largest:
                return -static_cast<double>(values.max(x));
            case Pick::occurrence:
                return -degrees_[x.index];
            case Pick::most_constrained:
                return values.size(x) + 1.0 / (degrees_[x.index] + 2);
            case Pick::max_regret:
                return static_cast<double>(values.min(x) - values.value_at(x, 1));
            case Pick::dom_w_deg:
                return values.size(x) / (1 + degrees_[x.index] + dead_ends_[x.index]);
            default:
                return static_cast<double>(random_.next());
        }
    }

    template <class Values>
    Var pick(const Values& values, std::span<const Var> vars, Pick order) {
        Var best = vars.front();
        if (order == Pick::input_order) return best;
        work_ += vars.size();
        double lowest = score(values, best, order);
        for (const Var x : vars.subspan(1)) {
            const double own = values.is_fixed(x) ? lowest : score(values, x, order);
            if (own < lowest) std::tie(best, lowest) = std::pair(x, own);
        }
        return best;
    }

    /// The number of its values, from the least on, for which the test of a value and its rank holds.
    template <class Values, class Test>
    static int count_while(const Values& values, Var x, const Test& test) {
        int low = 0;
        for (int high = values.size(x); low < high;) {
            const int rank = low + (high - low) / 2;
            if (test(values.value_at(x, rank), rank)) {
                low = rank + 1;
            } else {
                high = rank;
            }
        }
        return low;
    }

    template <class Values>
    Condition split(const Values& values, Var x, Try first) {
        const Value low = values.min(x);
        const Value high = values.max(x);
        const Value middle = low + (high - low) / 2;
        if (first == Try::min || first == Try::max)
            return {x, Relation::equal, first == Try::min ? low : high};
        if (first == Try::median) return {x, Relation::equal, values.value_at(x, (values.size(x) - 1) / 2)};
        if (first == Try::random)
            return {x, Relation::equal, values.value_at(x, random_.between(0, values.size(x) - 1))};
        if (first == Try::middle) {
            const int lower =
                count_while(values, x, [&](Value value, int /*rank*/) { return value <= middle; });
            const Value below = values.value_at(x, lower - 1);
            const Value above = lower < values.size(x) ? values.value_at(x, lower) : high;
            return {x, Relation::equal, high - above <= below - low ? below : above};
        }
        if (first == Try::interval) {
            const int run =
                count_while(values, x, [&](Value value, int rank) { return value == low + rank; });
            if (run < values.size(x)) return {x, Relation::at_most, low + run - 1};
        }
        const bool goes_up =
            first == Try::reverse_split || (first == Try::split_random && random_.percent(50));
        return {x, goes_up ? Relation::greater : Relation::at_most, middle};
    }

    Guidance guidance_;
    std::vector<double> degrees_;
    std::vector<double> dead_ends_;
    Random random_;
    std::uint64_t work_ = 0;
};

/// The decisions of one descent by the guidance and by propagation, up to its first dead end that a change of
/// the last decision does not mend. Throws Stopped.
std::vector<Condition> first_dive(const Model& model, const Domains& domains, std::uint64_t seed,
                                  const Deadline& deadline);

}  // namespace puzzlesat::engines
