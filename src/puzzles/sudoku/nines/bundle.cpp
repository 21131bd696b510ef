#include "puzzles/sudoku/nines/bundle.hpp"

#include <algorithm>

#include "puzzles/sudoku/nines/kernel.hpp"
#include "puzzles/sudoku/nines/rules.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

bool NineBundle::add(const Entry& entry) {
    const auto* sudoku = dynamic_cast<const Sudoku*>(entry.puzzle.get());
    if (sudoku == nullptr || !entry.warnings.empty()) return false;
    const Grid& grid = sudoku->grid();
    if (grid.box != classic_box || grid.alphabet != Alphabet::decimal || !grid.marks.empty()) return false;
    add(nine_cells(grid.givens), entry.where.line);
    return true;
}

void NineBundle::run_kernel(KernelGoal goal) {
    const Stopwatch watch;
    goal_ = goal;
    std::vector<PackedGrid> grids;
    grids.reserve(size());
    for (const Member& puzzle : puzzles_) grids.emplace_back(puzzle.givens);
    results_ = search_nines(grids, nine_query(goal));
    seconds_each_ = watch.seconds() / static_cast<double>(size());
    if (goal.asks_if_unique) counts_ = search_nines(grids, {.limit = 2});
}

bool NineBundle::append_line(std::size_t index, std::string& text) const {
    const NineResult& result = results_[index];
    if (!result.is_settled || result.count == 0) return false;
    NineCells solution = result.solution.values();
    if (!is_nine_solution(solution, puzzles_[index].givens)) return false;
    if (goal_.use == Use::count) {
        text += std::to_string(result.count);
    } else {
        for (std::uint8_t& value : solution) value += '0';
        text.append(reinterpret_cast<const char*>(solution.data()), solution.size());
    }
    text += '\n';
    return true;
}

Entry NineBundle::entry(std::size_t index) const {
    const auto& [givens, line] = puzzles_[index];
    Entry entry;
    entry.where = {file_, line};
    entry.puzzle =
        std::make_unique<Sudoku>(Grid{classic_box, Alphabet::decimal, {givens.begin(), givens.end()}});
    if (!results_[index].is_settled) return entry;
    entry.answer = nine_answer(results_[index], goal_);
    entry.answer->seconds = seconds_each_;
    entry.answer->is_known_unique =
        !counts_.empty() && counts_[index].is_settled && counts_[index].count == 1;
    return entry;
}

}  // namespace puzzlesat
