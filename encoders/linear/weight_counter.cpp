#include <algorithm>

#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// The literals "the ladders so far add up to at least t", for those t that can still matter.
struct WeightCounts {
    std::int64_t first = 1;
    std::vector<Lit> reached = {};

    [[nodiscard]] Lit at_least(std::int64_t t) const {
        if (t < first) return Lit::constant(true);
        return t - first < std::ssize(reached) ? reached[t - first] : Lit::constant(false);
    }
};

}  // namespace

void at_most_by_weight_counter(const Inequality& inequality, ClauseWriter& out) {
    const std::int64_t too_much = inequality.bound + 1;
    std::int64_t so_far = 0;
    std::int64_t rest = 0;
    for (const Ladder& ladder : inequality.ladders) rest += ladder.top();

    WeightCounts before;
    for (const Ladder& ladder : inequality.ladders) {
        so_far += ladder.top();
        rest -= ladder.top();
        WeightCounts now{std::max<std::int64_t>(too_much - rest, 1)};
        for (std::int64_t t = now.first; t <= std::min(so_far, too_much); ++t) {
            const Lit reached =
                t < too_much ? now.reached.emplace_back(out.new_literal()) : Lit::constant(false);
            out.add({~before.at_least(t), reached});  // A count never falls,
            for (const auto [height, is_reached] : ladder.steps) {
                out.add({~is_reached, ~before.at_least(t - height), reached});  // and each step raises it.
                if (height >= t) break;
            }
        }
        before = std::move(now);
    }
}

Forecast size_of_weight_counter(const InequalityOutline& outline) {
    double so_far = 0;
    double rest = 0;
    for (const auto [steps, top] : outline.terms) rest += top;
    Forecast size;
    for (const auto [steps, top] : outline.terms) {
        so_far += top;
        rest -= top;
        const double counts =
            std::max(std::min(so_far, outline.bound) - std::max(outline.bound - rest, 0.0), 0.0);
        size += {counts, (counts + 1) * (steps + 1)};
    }
    return size;
}

}  // namespace puzzlesat::encoders
