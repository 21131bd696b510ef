#include "encoders/cardinality/comparator_network.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlesat::encoders {

void ComparatorNetwork::compare(Wire a, Wire b, Wires& outputs) {
    for (const Gate::Type type : {Gate::Type::either, Gate::Type::both}) {
        outputs.push_back(static_cast<Wire>(gates_.size()));
        gates_.push_back({type, {a, b}});
    }
}

ComparatorNetwork::Wires ComparatorNetwork::odd_even_merge(const Wires& one, const Wires& other) {
    if (one.empty() || other.empty()) return one.empty() ? other : one;
    Wires merged;
    if (one.size() == 1 && other.size() == 1) {
        compare(one[0], other[0], merged);
        return merged;
    }
    const auto every_second = [](const Wires& wires, std::size_t first) {
        Wires some;
        for (std::size_t i = first; i < wires.size(); i += 2) some.push_back(wires[i]);
        return some;
    };
    const Wires odd = odd_even_merge(every_second(one, 0), every_second(other, 0));
    const Wires even = odd_even_merge(every_second(one, 1), every_second(other, 1));
    merged.push_back(odd[0]);
    std::size_t i = 0;
    for (; i < even.size() && i + 1 < odd.size(); ++i) compare(even[i], odd[i + 1], merged);
    if (i < even.size()) merged.push_back(even[i]);
    if (i + 1 < odd.size()) merged.push_back(odd[i + 1]);
    return merged;
}

ComparatorNetwork::Wires ComparatorNetwork::merge(const Wires& one, const Wires& other, Kept kept) {
    Wires merged = odd_even_merge(one, other);
    if (kept.are_last) std::ranges::reverse(merged);
    merged.resize(std::min(merged.size(), kept.count));
    if (kept.are_last) std::ranges::reverse(merged);
    return merged;
}

ComparatorNetwork::Wires ComparatorNetwork::sort(std::span<const Lit> literals, Kept kept) {
    if (literals.empty()) return {};
    if (literals.size() == 1) {
        gates_.push_back({.type = Gate::Type::input, .literal = literals[0]});
        return {static_cast<Wire>(gates_.size()) - 1};
    }
    const Wires first = sort(literals.first(literals.size() / 2), kept);
    return merge(first, sort(literals.subspan(literals.size() / 2), kept), kept);
}

void ComparatorNetwork::forbid(Wire wire, Gates gates, ClauseWriter& out) {
    std::vector<bool> is_needed(gates_.size(), gates == Gates::all);
    is_needed[wire] = true;
    for (Wire each = wire; each >= 0; --each) {
        if (!is_needed[each] || gates_[each].type == Gate::Type::input) continue;
        for (const Wire input : gates_[each].inputs) is_needed[input] = true;
    }
    for (std::size_t each = 0; each < gates_.size(); ++each) {
        Gate& gate = gates_[each];
        if (!is_needed[each] || gate.type == Gate::Type::input) continue;
        gate.literal = out.new_literal();
        const Lit a = gates_[gate.inputs[0]].literal;
        const Lit b = gates_[gate.inputs[1]].literal;
        if (gate.type == Gate::Type::both) {
            out.add({~a, ~b, gate.literal});
        } else {
            out.add({~a, gate.literal});
            out.add({~b, gate.literal});
        }
    }
    out.add({~gates_[wire].literal});
}

double ComparatorNetwork::comparators_for(double n) {
    const double levels = std::log2(std::max(n, 1.0));
    return std::max(n * (levels * levels - levels + 4) / 4 - 1, 0.0);
}

}  // namespace puzzlesat::encoders
