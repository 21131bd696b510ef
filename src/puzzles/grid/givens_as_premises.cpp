#include "puzzles/grid/draw.hpp"

namespace puzzlesat {

Premises given_premises(const Grid& grid) {
    Premises premises;
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        if (grid.givens[cell] != 0) premises.names.push_back(cell_name(cell, grid.side()));
    }
    return premises;
}

std::vector<bool> marked_cells(const Grid& grid, const Picture& picture) {
    std::vector<bool> is_marked(grid.givens.size());
    for (int cell = 0, premise = 0; cell < std::ssize(grid.givens); ++cell) {
        is_marked[cell] =
            grid.givens[cell] != 0 && std::ranges::binary_search(picture.marked_premises, premise++);
    }
    for (const Var x : picture.marked_variables) is_marked[x.index] = true;
    return is_marked;
}

}  // namespace puzzlesat
