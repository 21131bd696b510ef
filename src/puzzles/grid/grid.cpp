#include "puzzles/grid/grid.hpp"

#include <fmt/format.h>

namespace puzzlesat::puzzles {

std::optional<std::string> find_misfit(const Grid& grid, std::span<const int> values,
                                       const std::function<bool(int cell)>& is_gap) {
    const int side = grid.width;
    if (values.size() != grid.givens.size()) {
        return fmt::format("the solution has {} cells, the puzzle {}", values.size(), grid.givens.size());
    }
    for (int cell = 0; cell < side * side; ++cell) {
        const int value = values[cell];
        if (is_gap && is_gap(cell)) {
            if (value == 0) continue;
            return cell_name(cell, side) + " is filled, but lies in no grid";
        }
        if (value == 0) return cell_name(cell, side) + " is blank";
        if (value < 0 || value > grid.largest_value) {
            return fmt::format("{} holds {}, not a value from 1 to {}", cell_name(cell, side), value,
                               grid.largest_value);
        }
        if (const int given = grid.givens[cell]; given != 0 && given != value) {
            return fmt::format("{} holds {}, but the puzzle gives {}", cell_name(cell, side),
                               spell(grid.alphabet, value), spell(grid.alphabet, given));
        }
        if (!grid.allows(cell, value)) {
            return fmt::format("{} holds {}, which is not among its candidates", cell_name(cell, side),
                               spell(grid.alphabet, value));
        }
    }
    return std::nullopt;
}

Domains stated_domains(const Grid& grid) {
    Domains domains;
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        std::vector<int> values;
        for (int value = 1; value <= grid.side(); ++value) {
            if (grid.givens[cell] == 0 ? grid.allows(cell, value) : value == grid.givens[cell])
                values.push_back(value);
        }
        domains.add(values);
    }
    return domains;
}

Premises given_premises(const Grid& grid) {
    Premises premises;
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        if (grid.givens[cell] != 0) premises.names.push_back(cell_name(cell, grid.width));
    }
    return premises;
}

ClassicCells classic_cells(std::span<const int> values) {
    ClassicCells cells;
    std::ranges::transform(values, cells.begin(), [](int value) { return static_cast<std::uint8_t>(value); });
    return cells;
}

}  // namespace puzzlesat::puzzles
