#include "generators/grid/dig.hpp"

#include <algorithm>

#include "generators/grid/random_grids.hpp"
#include "specialists/exact_cover/completion.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::generators {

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
    return std::ranges::any_of(plan_->houses.positions(cell), [&](HouseMap::Position position) {
        return std::ranges::none_of(plan_->houses.cells(position.house), is_rival);
    });
}

namespace {

template <class Answer>
Digger one_at_a_time(const Answer& answer) {
    return [answer](std::span<Dig> digs, const Deadline& deadline) {
        for (Dig& dig : digs) {
            while (const std::optional<int> cell = dig.next_question()) {
                deadline.check();
                dig.answer(answer(dig, *cell, deadline));
            }
        }
    };
}

}  // namespace

Digger searching_digger(std::int64_t most_decisions) {
    return one_at_a_time([most_decisions](Dig& dig, int cell, const Deadline& deadline) {
        const auto is_new = [&](int place, int value) {
            return place != cell || value != dig.solution()[cell];
        };
        const CoverAnswer answer =
            search_cover(completions_of(dig.grid(), dig.solution(), is_new), most_decisions, deadline);
        dig.effort += answer.effort;
        return answer.verdict;
    });
}

Digger deducing_digger(Box box, const Difficulty& difficulty) {
    return one_at_a_time([map = human::UnitMap::of(box), difficulty](Dig& dig, int cell,
                                                                     const Deadline& deadline) {
        const Assignment solution = as_assignment(dig.solution());
        dig.effort += std::int64_t{1000} * map->cell_count();
        return difficulty.finds(cell, {map, dig.grid().values(), solution}, deadline) ? Verdict::unsatisfiable
                                                                                      : Verdict::unknown;
    });
}

void dig_sudoku9(std::span<Dig> digs, const Deadline& deadline) {
    std::vector<Dig*> asking;
    std::vector<PackedGrid> questions;
    do {
        asking.clear();
        questions.clear();
        for (Dig& dig : digs) {
            const std::optional<int> cell = dig.next_question();
            if (!cell) continue;
            asking.push_back(&dig);
            questions.emplace_back(classic_cells(dig.grid().values()))
                .remove(*cell, 1U << (dig.solution()[*cell] - 1));
        }
        const std::vector<Sudoku9Result> results =
            search_sudoku9(questions, {.most_rounds = std::nullopt}, deadline);
        deadline.check();
        for (std::size_t i = 0; i < asking.size(); ++i)
            asking[i]->answer(results[i].count > 0 ? Verdict::solved : Verdict::unsatisfiable);
    } while (!asking.empty());
}

}  // namespace puzzlesat::generators
