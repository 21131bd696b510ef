#include <map>

#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::puzzles {

namespace {

/// Sets, in each of which any two values can be swapped without changing what is given or marked.
std::vector<std::vector<int>> interchangeable_values(const Grid& grid) {
    std::vector<std::vector<int>> mentions(grid.side() + 1);
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        if (grid.givens[cell] != 0) mentions[grid.givens[cell]].push_back(-1 - cell);
        if (grid.marks.empty()) continue;
        for (const int value : grid.marks[cell]) mentions[value].push_back(cell);
    }
    std::map<std::vector<int>, std::vector<int>> by_mentions;
    for (int value = 1; value <= grid.side(); ++value) by_mentions[mentions[value]].push_back(value);
    std::vector<std::vector<int>> sets;
    sets.reserve(by_mentions.size());
    for (auto& [cells, values] : by_mentions) sets.push_back(std::move(values));
    return sets;
}

/// In the first row, `earlier` stands left of `later`.
void order_values(int earlier, int later, int side, Model& model) {
    Clause is_before;
    for (int column = 0; column < side; ++column) {
        Clause clause = is_before;
        clause.conditions.push_back({Var{column}, Relation::not_equal, later});
        model.add({std::move(clause)});
        is_before.conditions.push_back({Var{column}, Relation::equal, earlier});
    }
}

/// The first cells of the blank lines rise. `along` is from one cell of a line to the next, and `across` from
/// one line to the next.
void order_blank_lines(const Grid& grid, int along, int across, Model& model) {
    std::optional<Var> previous;
    for (int first = 0; first < grid.side() * across; first += across) {
        bool is_blank = true;
        for (int cell = first; cell < first + grid.side() * along; cell += along)
            is_blank = is_blank && grid.givens[cell] == 0 && (grid.marks.empty() || grid.marks[cell].empty());
        if (!is_blank) continue;
        if (previous) model.add({Linear{{{1, *previous}, {-1, Var{first}}}, Comparison::at_most, -1}});
        previous = Var{first};
    }
}

}  // namespace

/// Each constraint holds in the solution that comes first row by row, so they can all hold together.
void LatinGrid::break_symmetry(Model& model, const Deadline& deadline) const {
    for (const std::vector<int>& values : interchangeable_values(grid_)) {
        for (std::size_t i = 1; i < values.size(); ++i) {
            deadline.check();
            order_values(values[i - 1], values[i], grid_.side(), model);
        }
    }
    if (grid_.boxes == Boxes::present) return;
    order_blank_lines(grid_, 1, grid_.side(), model);
    order_blank_lines(grid_, grid_.side(), 1, model);
}

}  // namespace puzzlesat::puzzles
