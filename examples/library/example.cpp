#include <iostream>
#include <vector>

#include <puzzlesat/puzzlesat.hpp>

namespace ps = puzzlesat::api;

int main() {
    // Eight queens: a column for each row, and no two on one column or diagonal.
    ps::Model model;
    std::vector<ps::Term> columns;
    std::vector<ps::Term> rising;
    std::vector<ps::Term> falling;
    for (int row = 0; row < 8; ++row) {
        const ps::Variable column = model.add_variable(1, 8);
        columns.emplace_back(column);
        rising.emplace_back(column, row);
        falling.emplace_back(column, -row);
    }
    for (const auto& terms : {columns, rising, falling}) model.add_all_different(terms);

    const ps::Result all =
        ps::enumerate(model, [](const ps::Solution&) { return true; }, {.engine = ps::Engine::backtrack});
    std::cout << all.solution_count << " solutions\n";

    model.maximise(columns.front().variable);
    std::cout << "the first queen can go as far as column "
              << ps::solve(model).solution[columns.front().variable] << '\n';

    std::cout << ps::solve_sudoku("1..4 .41. 2..3 .32.").line << '\n';
}
