#include "puzzles/magic_square.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "puzzles/place.hpp"

namespace puzzlesat::puzzles {

Model MagicSquare::model(const ModelRequest& /*request*/) const {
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

/// By the turns and reflections that keep the givens. As all cells differ, it is enough that each cell is
/// less than its images under those that fix the cells before it (Puget 2005).
int MagicSquare::keep_one_of_each_orbit(Model& model) const {
    const int n = order();
    const auto image = [n](int cell, unsigned symmetry) {
        const Place square = image_of({cell / n, cell % n}, symmetry, n);
        return square.row * n + square.column;
    };
    std::vector<unsigned> group(symmetry_count);
    std::iota(group.begin(), group.end(), 0U);
    for (int cell = 0; cell < n * n; ++cell)
        std::erase_if(group, [&](unsigned symmetry) {
            return grid_.givens[image(cell, symmetry)] != grid_.givens[cell];
        });
    const std::size_t whole = group.size();
    for (int cell = 0; cell < n * n; ++cell) {
        std::set<int> images;
        for (const unsigned symmetry : group) images.insert(image(cell, symmetry));
        images.erase(cell);
        for (const int other : images)
            model.add({Linear{{{1, Var{cell}}, {-1, Var{other}}}, Comparison::at_most, -1}});
        std::erase_if(group, [&](unsigned symmetry) { return image(cell, symmetry) != cell; });
    }
    return static_cast<int>(whole / group.size());
}

// The rules, stated directly. Answers are checked here, so nothing is shared with the model.

namespace {

/// A number that comes twice, or a full line with the wrong sum. A blank is 0.
std::optional<std::string> find_fault(const std::vector<int>& cells, int order) {
    struct Total {
        int sum = 0;
        int filled = 0;
    };
    std::map<std::string, Total> lines;
    std::map<int, int> holders;
    int all_numbers = 0;
    for (int cell = 0; cell < order * order; ++cell) {
        all_numbers += cell + 1;
        if (cells[cell] == 0) continue;
        if (const auto [holder, is_new] = holders.emplace(cells[cell], cell); !is_new) {
            return fmt::format("{} and {} both hold {}", cell_name(holder->second, order),
                               cell_name(cell, order), cells[cell]);
        }
        const auto add_to = [&](const std::string& line) {
            lines[line].sum += cells[cell];
            ++lines[line].filled;
        };
        const int row = cell / order;
        const int column = cell % order;
        add_to(fmt::format("row {}", row + 1));
        add_to(fmt::format("column {}", column + 1));
        if (row == column) add_to("the falling diagonal");
        if (row + column == order - 1) add_to("the rising diagonal");
    }
    for (const auto& [name, total] : lines) {
        if (total.filled < order || total.sum == all_numbers / order) continue;
        return fmt::format("{} adds up to {}, not {}", name, total.sum, all_numbers / order);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> MagicSquare::clash() const {
    return find_fault(grid_.givens, order());
}

std::optional<std::string> MagicSquare::broken_rule(const Assignment& solution) const {
    const std::vector<int> cells = as_ints(solution);
    if (auto misfit = find_misfit(grid_, cells)) return misfit;
    return find_fault(cells, order());
}

Domains MagicSquare::candidates(const Deadline& /*deadline*/) const {
    std::vector<int> unused;
    for (int value = 1; value <= variable_count(); ++value) {
        if (std::ranges::count(grid_.givens, value) == 0) unused.push_back(value);
    }
    Domains domains;
    for (const int given : grid_.givens) given == 0 ? domains.add(unused) : domains.add(given, given);
    return domains;
}

}  // namespace puzzlesat::puzzles
