#include "puzzles/grid/geometry.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::puzzles {

std::string Box::to_string() const {
    return fmt::format("{}x{}", rows, columns);
}

std::optional<Box> make_box(int rows, int columns) {
    if (rows < 1 || columns < 1 || rows > largest_side / columns) return std::nullopt;
    return Box{rows, columns};
}

std::optional<Box> parse_box(std::string_view text) {
    const std::size_t times = text.find_first_of("xX");
    if (times == std::string_view::npos) return std::nullopt;
    return make_box(parse_integer(text.substr(0, times)).value_or(0),
                    parse_integer(text.substr(times + 1)).value_or(0));
}

Box squarest_box(int side) {
    int rows = 1;
    for (int candidate = 2; candidate * candidate <= side; ++candidate) {
        if (side % candidate == 0) rows = candidate;
    }
    return {rows, side / rows};
}

std::optional<int> side_of(std::size_t cell_count) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cell_count)));
    if (side == 0 || side * side != cell_count) return std::nullopt;
    return static_cast<int>(side);
}

std::string cell_name(int cell, int side) {
    return fmt::format("r{}c{}", cell / side + 1, cell % side + 1);
}

}  // namespace puzzlesat::puzzles
