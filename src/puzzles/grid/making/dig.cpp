#include "puzzles/grid/making/dig.hpp"

#include <algorithm>

#include "puzzles/grid/making/full_grid.hpp"

namespace puzzlesat {

Dig::Dig(const DigPlan& plan, std::uint64_t seed) : Dig(plan, Random(seed)) {}

Dig::Dig(const DigPlan& plan, Random random)
    : effort(std::int64_t{100} * plan.houses.side() * plan.houses.cell_count()),
      plan_(&plan),
      solution_(random_full_grid(plan.houses.box(), random)),
      grid_(plan.houses, solution_),
      order_(random.permutation(static_cast<int>(plan.orbits.size()))) {}

std::optional<int> Dig::next_question() {
    for (; turn_ < order_.size(); ++turn_, blanked_ = 0) {
        if (blanked_ == 0 && grid_.filled() - std::ssize(orbit()) < plan_->givens.value_or(0)) continue;
        while (blanked_ < orbit().size()) {
            const int cell = orbit()[blanked_++];
            grid_.clear(cell);
            if (!is_single(cell)) return cell;
        }
    }
    return std::nullopt;
}

void Dig::answer(Verdict other_solution) {
    if (other_solution == Verdict::unsatisfiable) return;
    has_doubts_ = has_doubts_ || other_solution == Verdict::unknown;
    put_orbit_back();
    ++turn_;
}

void Dig::abandon() {
    if (turn_ == order_.size()) return;
    has_doubts_ = true;
    put_orbit_back();
    turn_ = order_.size();
}

void Dig::put_orbit_back() {
    for (; blanked_ > 0; --blanked_) grid_.set(orbit()[blanked_ - 1], solution_[orbit()[blanked_ - 1]]);
}

bool Dig::is_single(int cell) const {
    int candidates = 0;
    grid_.for_each_candidate(cell, [&](int /*value*/) { ++candidates; });
    if (candidates == 1 || !plan_->uses_hidden_singles) return candidates == 1;
    const auto is_rival = [&](int other) { return other != cell && grid_.allows(other, solution_[cell]); };
    return std::ranges::any_of(plan_->houses.seats(cell), [&](HouseMap::Seat seat) {
        return std::ranges::none_of(plan_->houses.cells(seat.house), is_rival);
    });
}

}  // namespace puzzlesat
