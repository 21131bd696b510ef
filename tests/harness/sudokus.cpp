#include "harness/sudokus.hpp"

#include <numeric>
#include <stdexcept>

#include "harness/random_puzzles.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

std::vector<int> permutation(int size, Random& random) {
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    return order;
}

/// An order of rows that keeps each band together.
std::vector<int> shuffled_lines(int bands, int band_size, Random& random) {
    std::vector<int> lines;
    for (const int band : permutation(bands, random)) {
        for (const int line : permutation(band_size, random)) lines.push_back(band * band_size + line);
    }
    return lines;
}

}  // namespace

std::vector<Entry> read_all(const std::string& text, const Settings& settings) {
    return read_entries(*find_kind("sudoku"), text, settings);
}

Grid read_grid(const std::string& text, const Settings& settings) {
    const std::vector<Entry> entries = read_all(text, settings);
    for (const Entry& entry : entries) {
        if (!entry.puzzle) throw std::runtime_error(entry.error);
    }
    if (entries.size() != 1) throw std::runtime_error(std::to_string(entries.size()) + " puzzles were read");
    return dynamic_cast<const LatinGrid&>(*entries.front().puzzle).grid();
}

Assignment random_solution(Box box, Random& random) {
    const std::vector<int> labels = permutation(box.side(), random);
    const std::vector<int> columns = shuffled_lines(box.rows, box.columns, random);
    Assignment cells;
    for (const int row : shuffled_lines(box.columns, box.rows, random)) {
        for (const int column : columns) {
            cells.push_back(1 +
                            labels[(row % box.rows * box.columns + row / box.rows + column) % box.side()]);
        }
    }
    return cells;
}

Grid random_grid(Box box, int percent_given, Random& random) {
    Grid grid{box, Alphabet::odometer, as_ints(random_solution(box, random))};
    for (int& value : grid.givens) value = random.percent(percent_given) ? value : 0;
    return grid;
}

std::vector<int> values_of(const std::string& line) {
    std::vector<int> values;
    for (const char c : line) values.push_back(c == '.' ? 0 : c - '0');
    return values;
}

}  // namespace puzzlesat::test
