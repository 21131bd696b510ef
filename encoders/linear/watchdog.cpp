#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

#include "encoders/cardinality/comparator_network.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// A literal that is true if the ladder's height has this bit; nothing if no height has.
std::optional<Lit> bit_of_height(const Ladder& ladder, unsigned position, ClauseWriter& out) {
    std::optional<Lit> bit;
    for (std::size_t i = 0; i < ladder.steps.size(); ++i) {
        if ((static_cast<std::uint64_t>(ladder.steps[i].height) >> position) % 2 == 0) continue;
        if (ladder.steps.size() == 1) return ladder.steps[i].is_reached;
        if (!bit) bit = out.new_literal();
        const Lit is_higher =
            i + 1 < ladder.steps.size() ? ladder.steps[i + 1].is_reached : Lit::constant(false);
        out.add({~ladder.steps[i].is_reached, is_higher, *bit});
    }
    return bit;
}

}  // namespace

/// Each power of two has its bits sorted, and every second output carries into the next power. A tare makes
/// the first sum that is too large a multiple of the highest power, so that one output there is the watchdog.
void at_most_by_watchdog(const Inequality& inequality, ClauseWriter& out) {
    const auto highest =
        static_cast<std::uint64_t>(std::ranges::max_element(inequality.ladders, {}, &Ladder::top)->top());
    const auto last = static_cast<unsigned>(std::bit_width(highest)) - 1;
    const auto bound = static_cast<std::uint64_t>(inequality.bound);
    const std::uint64_t too_much = ((bound >> last) + 1) << last;
    const std::uint64_t tare = too_much - (bound + 1);

    ComparatorNetwork network;
    ComparatorNetwork::Wires count;
    for (unsigned position = 0; position <= last; ++position) {
        std::vector<Lit> bits;
        if ((tare >> position) % 2 == 1) bits.push_back(Lit::constant(true));
        for (const Ladder& ladder : inequality.ladders) {
            if (const std::optional<Lit> bit = bit_of_height(ladder, position, out)) bits.push_back(*bit);
        }
        ComparatorNetwork::Wires carries;
        for (std::size_t i = 1; i < count.size(); i += 2) carries.push_back(count[i]);
        const ComparatorNetwork::Kept kept{too_much >> position};
        count = network.merge(network.sort(bits, kept), carries, kept);
    }
    network.forbid(count.at((too_much >> last) - 1), ComparatorNetwork::Gates::needed, out);
}

Forecast size_of_watchdog(const InequalityOutline& outline) {
    const double highest = std::ranges::max(outline.terms, {}, &InequalityOutline::Term::top).top;
    Forecast size;
    double carries = 0;
    for (int position = 0; std::exp2(position) <= highest; ++position) {
        double bits = 0;
        for (const auto [steps, top] : outline.terms) {
            if (top < std::exp2(position)) continue;
            // Of a lone height's lower bits, every second is set.
            bits += steps > 1 || top < std::exp2(position + 1) ? 1 : 0.5;
            if (steps > 1) size += {1, steps / 2};
        }
        const double merging =
            std::min(bits, carries) > 0 ? (bits + carries) * std::log2(std::min(bits, carries) + 1) / 2 : 0;
        size += (ComparatorNetwork::comparators_for(bits) + merging) * Forecast{1.7, 2.5};
        carries = (bits + carries) / 2;
    }
    return size;
}

}  // namespace puzzlesat::encoders
