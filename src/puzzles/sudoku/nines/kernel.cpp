#include "puzzles/sudoku/nines/kernel.hpp"

#include <algorithm>
#include <array>

#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

NineCells nine_cells(std::span<const int> values) {
    NineCells cells;
    std::ranges::transform(values, cells.begin(), [](int value) { return static_cast<std::uint8_t>(value); });
    return cells;
}

PackedGrid packed(const Grid& grid) {
    PackedGrid candidates(nine_cells(grid.givens));
    for (int cell = 0; cell < std::ssize(grid.marks); ++cell) {
        for (int value = 1; value <= 9 && grid.givens[cell] == 0; ++value) {
            if (!grid.allows(cell, value)) candidates.remove(cell, 1U << (value - 1));
        }
    }
    return candidates;
}

NineQuery nine_query(KernelGoal goal) {
    return {.limit = goal.use == Use::count ? goal.limit : 1};
}

KernelAnswer nine_answer(const NineResult& result, KernelGoal goal) {
    KernelAnswer answer{"bit-sliced"};
    if (result.count > 0) {
        const NineCells values = result.solution.values();
        answer.solution.emplace(values.begin(), values.end());
    }
    if (goal.use == Use::count) answer.count = BigCount(result.count);
    return answer;
}

std::optional<KernelAnswer> Sudoku::run_kernel(KernelGoal goal, const Config& config,
                                               const Resources& resources) const {
    const Deadline& deadline = resources.deadline;
    if (config.engine != EngineChoice::automatic || grid().box != classic_box) return std::nullopt;
    const std::array puzzle{packed(grid())};
    NineQuery query = nine_query(goal);
    NineResult result = search_nines(puzzle, query, deadline).front();
    if (!result.is_settled && result.count == 0) return std::nullopt;
    if (!result.is_settled && goal.use == Use::count && !deadline.expired()) {
        query.most_rounds.reset();  // It is not lost, there are just many.
        const NineResult longer = search_nines(puzzle, query, deadline).front();
        if (longer.count >= result.count) result = longer;
    }
    KernelAnswer answer = nine_answer(result, goal);
    if (!result.is_settled && goal.use == Use::count) answer.stop_reason = deadline.reason();
    return answer;
}

}  // namespace puzzlesat
