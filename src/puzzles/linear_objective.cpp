#include "puzzles/linear_objective.hpp"

#include <algorithm>
#include <numeric>

namespace puzzlesat::puzzles {

void add_cost(const BooleanSum& cost, std::optional<Value> bound, Use use, Model& model) {
    Value low = cost.constant;
    Value high = cost.constant;
    Value step = 0;
    for (const WeightedTerm& term : cost.terms) {
        (term.coefficient < 0 ? low : high) += term.coefficient;
        step = std::gcd(step, term.coefficient);
    }
    Linear at_most{cost.terms, Comparison::at_most, -cost.constant};
    if (bound) {
        at_most.bound += std::clamp(*bound, low - 1, high);
        return model.add({std::move(at_most)});
    }
    if (use == Use::encode) throw Refusal("a formula cannot hold an objective: pass --bound K");
    if (use != Use::solve) return;

    constexpr Value most_listed = 1 << 16;
    std::vector<Value> multiples;
    for (Value value = low; step > 1 && (high - low) / step <= most_listed && value <= high; value += step)
        multiples.push_back(value);
    const IntegerSet costs = multiples.empty() ? IntegerSet(low, high) : IntegerSet(std::move(multiples));
    const Var total = model.add_variable(costs);
    at_most.terms.push_back({-1, total});
    model.add({std::move(at_most)});
    model.minimise(total);
}

}  // namespace puzzlesat::puzzles
