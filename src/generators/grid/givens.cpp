#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "generators/grid/random_grids.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::generators {

namespace {

/// An order of lines that keeps each group of so many together.
std::vector<int> shuffled_lines(int side, int group_size, Random& random) {
    std::vector<int> lines;
    for (const int group : random.permutation(side / group_size)) {
        for (const int line : random.permutation(group_size)) lines.push_back(group * group_size + line);
    }
    return lines;
}

}  // namespace

std::optional<std::vector<int>> scattered_givens(const HouseMap& houses, int count, Random& random,
                                                 const Deadline& deadline) {
    constexpr int most_cells_tried = 20'000'000;
    std::vector<int> candidates;
    for (int tried = 0; tried < most_cells_tried; tried += houses.cell_count()) {
        deadline.check();
        PartialGrid grid(houses, std::vector<int>(houses.cell_count()));
        for (const int cell : random.permutation(houses.cell_count())) {
            if (grid.filled() == count) break;
            candidates.clear();
            grid.for_each_candidate(cell, [&](int value) { candidates.push_back(value); });
            if (!candidates.empty()) grid.set(cell, candidates[random.below(candidates.size())]);
        }
        if (grid.filled() == count) return grid.values();
    }
    return std::nullopt;
}

std::vector<int> planted_givens(std::vector<int> solution, int count, Random& random) {
    const std::vector<int> ranks = random.permutation(static_cast<int>(solution.size()));
    for (std::size_t cell = 0; cell < solution.size(); ++cell) {
        if (ranks[cell] >= count) solution[cell] = 0;
    }
    return solution;
}

/// Each value of another full grid picks one cell in every house.
std::vector<int> balanced_givens(std::vector<int> solution, Box box, int count, Random& random) {
    const int side = box.side();
    const std::vector<int> layers = random_full_grid(box, random);
    const std::vector<int> row_ranks = random.permutation(side);
    for (int cell = 0; cell < side * side; ++cell) {
        if ((layers[cell] - 1) * side + row_ranks[cell / side] >= count) solution[cell] = 0;
    }
    return solution;
}

Grid shuffled(const Grid& grid, Random& random) {
    const int side = grid.side();
    const std::vector<int> rows = shuffled_lines(side, grid.box.rows, random);
    const std::vector<int> columns = shuffled_lines(side, grid.box.columns, random);
    const std::vector<int> names = random.permutation(side);
    const bool transposes =
        (grid.box.rows == grid.box.columns || grid.boxes == Boxes::none) && random.percent(50);
    const auto renamed = [&](int value) { return value == 0 ? 0 : names[value - 1] + 1; };

    Grid result = grid;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = rows[cell / side];
        const int column = columns[cell % side];
        const int source = transposes ? column * side + row : row * side + column;
        result.givens[cell] = renamed(grid.givens[source]);
        if (grid.marks.empty()) continue;
        result.marks[cell] = grid.marks[source];
        for (int& value : result.marks[cell]) value = renamed(value);
        std::ranges::sort(result.marks[cell]);
    }
    return result;
}

}  // namespace puzzlesat::generators
