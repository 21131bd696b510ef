#include "puzzles/magic/magic_square.hpp"

namespace puzzlesat {

Model MagicSquare::build_model(Use /*use*/, const Deadline& /*deadline*/) const {
    const int n = order();
    Model model;
    AllDifferent cells;
    for (int cell = 0; cell < n * n; ++cell) {
        const Var x = model.add_variable(1, n * n);
        cells.terms.push_back({x});
        if (grid_.givens[cell] != 0) model.add({Clause{{{x, Relation::equal, grid_.givens[cell]}}}});
    }
    model.add({cells});

    const auto add_line = [&](int first, int stride) {
        Linear line{{}, Comparison::equal, n * (n * n + 1) / 2};
        for (int i = 0; i < n; ++i) line.terms.push_back({1, Var{first + i * stride}});
        model.add({line});
    };
    for (int i = 0; i < n; ++i) {
        add_line(i * n, 1);
        add_line(i, n);
    }
    add_line(0, n + 1);
    add_line(n - 1, n - 1);
    return model;
}

}  // namespace puzzlesat
