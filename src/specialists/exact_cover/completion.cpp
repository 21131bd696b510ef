#include "specialists/exact_cover/completion.hpp"

#include <algorithm>
#include <utility>

#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

namespace {

/// Swaps two values along a chain of blank cells that is closed in every house. Large grids with many
/// solutions nearly always have such a chain, where a search would take long to start.
class ChainSwapper {
public:
    ChainSwapper(const Grid& grid, const HouseMap& houses, const Cells& solution)
        : grid_(grid),
          houses_(houses),
          solution_(solution),
          holders_(houses.count() * grid.side()),
          seen_(solution.size(), -1) {
        for (int cell = 0; cell < houses.cell_count(); ++cell) {
            for (const HouseMap::Position position : houses.positions(cell))
                holder(position.house, solution[cell]) = cell;
        }
    }

    std::optional<Cells> swap_from(int start, int other_value) {
        const int sum = solution_[start] + other_value;
        seen_[start] = ++attempt_;
        chain_.assign(1, start);
        for (std::size_t next = 0; next < chain_.size(); ++next) {
            const int cell = chain_[next];
            if (grid_.givens[cell] != 0 || !grid_.allows(cell, sum - solution_[cell])) return std::nullopt;
            for (const HouseMap::Position position : houses_.positions(cell)) {
                const int partner = holder(position.house, sum - solution_[cell]);
                if (std::exchange(seen_[partner], attempt_) != attempt_) chain_.push_back(partner);
            }
        }
        Cells swapped = solution_;
        for (const int cell : chain_) swapped[cell] = sum - swapped[cell];
        return swapped;
    }

private:
    int& holder(int house, int value) { return holders_[house * grid_.side() + value - 1]; }

    const Grid& grid_;
    const HouseMap& houses_;
    const Cells& solution_;
    std::vector<int> holders_;
    std::vector<int> seen_;  ///< The last attempt that reached each cell.
    std::vector<int> chain_;
    int attempt_ = 0;
};

struct Completion {
    Verdict verdict = Verdict::unknown;
    Cells values = {};
};

/// `known` is a solution to avoid, or all zeros. A decision looks at each group, which is what `work` counts.
Completion complete(const Grid& grid, const HouseMap& houses, const Cells& known, std::int64_t work,
                    const Deadline& deadline) {
    constexpr std::int64_t work_of_a_candidate = 50;
    std::vector<Condition> candidates;
    const auto is_too_large = [&] { return std::ssize(candidates) * work_of_a_candidate > work; };
    CoverProblem problem = completions_of(PartialGrid(houses, grid.givens), known, [&](int cell, int value) {
        if (is_too_large() || !grid.allows(cell, value)) return false;
        candidates.push_back({Var{cell}, Relation::equal, value});
        return true;
    });
    if (is_too_large()) return {};
    problem.must_differ = known.front() != 0;
    const CoverAnswer answer = search_cover(problem, work / (problem.group_count + 1), deadline);
    Completion completion{answer.verdict, grid.givens};
    for (const int chosen : answer.chosen)
        completion.values[candidates[chosen].var.index] = static_cast<int>(candidates[chosen].value);
    return completion;
}

}  // namespace

CoverProblem completions_of(const PartialGrid& grid, const Cells& likely,
                            const std::function<bool(int cell, int value)>& keeps) {
    const HouseMap& houses = grid.houses();
    CoverProblem problem;
    std::vector<int> group_of(houses.count() * houses.side(), CoverProblem::no_group);
    for (int cell = 0; cell < houses.cell_count(); ++cell) {
        if (grid.values()[cell] != 0) continue;
        const int own_group = problem.group_count++;
        grid.for_each_candidate(cell, [&](int value) {
            CoverProblem::Candidate candidate{{own_group, 0, 0, CoverProblem::no_group},
                                              value == likely[cell]};
            std::size_t next = 1;
            for (const HouseMap::Position position : houses.positions(cell)) {
                int& group = group_of[position.house * houses.side() + value - 1];
                if (group == CoverProblem::no_group) group = problem.group_count++;
                candidate.groups[next++] = group;
            }
            if (keeps(cell, value)) problem.candidates.push_back(candidate);
        });
    }
    return problem;
}

std::optional<Assignment> second_grid_solution(const LatinGrid& puzzle, const Assignment& first,
                                               const Deadline& deadline) {
    const Grid& grid = puzzle.grid();
    const Cells solution = as_ints(first);
    constexpr std::int64_t work = 2'000'000;
    const HouseMap houses(grid.box);
    ChainSwapper swapper(grid, houses, solution);
    DeadlinePacer pacer(deadline);
    for (int cell = 0; cell < houses.cell_count(); ++cell, pacer.tick()) {
        for (int value = solution[cell] + 1; grid.givens[cell] == 0 && value <= grid.side(); ++value) {
            if (const std::optional<Cells> swapped = swapper.swap_from(cell, value))
                return as_assignment(*swapped);
        }
    }
    const Completion other = complete(grid, houses, solution, work, deadline);
    return other.verdict == Verdict::solved ? std::optional(as_assignment(other.values)) : std::nullopt;
}

bool has_one_solution(const Grid& grid, const Deadline& deadline) {
    constexpr std::int64_t work = 50'000'000;
    const HouseMap houses(grid.box);
    const Completion first = complete(grid, houses, Cells(grid.givens.size()), work, deadline);
    return first.verdict == Verdict::solved &&
           complete(grid, houses, first.values, work, deadline).verdict == Verdict::unsatisfiable;
}

}  // namespace puzzlesat::specialists
