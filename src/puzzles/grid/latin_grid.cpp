#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::puzzles {

namespace {

/// The cells of a rectangle all differ.
AllDifferent rectangle(int top, int left, Box shape, int side) {
    AllDifferent constraint;
    constraint.terms.reserve(side);
    for (int row = top; row < top + shape.rows; ++row) {
        for (int column = left; column < left + shape.columns; ++column) {
            constraint.terms.push_back({Var{row * side + column}});
        }
    }
    return constraint;
}

}  // namespace

Model LatinGrid::model(const ModelRequest& /*request*/) const {
    const int side = grid_.side();
    Model model;
    for (int cell = 0; cell < side * side; ++cell) {
        if (grid_.marks.empty() || grid_.marks[cell].empty()) {
            model.add_variable(1, side);
        } else {
            model.add_variable(grid_.marks[cell]);
        }
    }

    // Givens are constraints, not domains, so that without presolve they are the textbook's unit clauses.
    for (int cell = 0; cell < side * side; ++cell) {
        if (grid_.givens[cell] != 0) model.add({Clause{{{Var{cell}, Relation::equal, grid_.givens[cell]}}}});
    }
    std::vector<Box> shapes{{1, side}, {side, 1}};
    if (grid_.boxes == Boxes::present) shapes.push_back(grid_.box);
    for (const Box shape : shapes) {
        for (int top = 0; top < side; top += shape.rows) {
            for (int left = 0; left < side; left += shape.columns) {
                model.add({rectangle(top, left, shape, side)});
            }
        }
    }
    return model;
}

/// Without pencil marks, one given always has a solution, so two that clash are a minimal conflict.
Premises LatinGrid::premises() const {
    Premises premises = given_premises(grid_);
    const std::optional<Clash> clash = find_clash(grid_.givens, grid_.box);
    if (!clash || !grid_.marks.empty()) return premises;
    for (const int cell : {clash->first, clash->second}) {
        const auto blanks = std::count(grid_.givens.begin(), grid_.givens.begin() + cell, 0);
        premises.evident_conflict.push_back(cell - static_cast<int>(blanks));
    }
    return premises;
}

}  // namespace puzzlesat::puzzles
