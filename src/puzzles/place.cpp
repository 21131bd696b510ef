#include "puzzles/place.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::puzzles {

std::string Place::name() const {
    return fmt::format("r{}c{}", row + 1, column + 1);
}

std::optional<Place> Place::named(std::string_view word) {
    const std::size_t middle = word.find_first_of("cC");
    if (word.empty() || to_upper(word.front()) != 'R' || middle == std::string_view::npos)
        return std::nullopt;
    const std::optional<int> row = parse_integer(word.substr(1, middle - 1));
    const std::optional<int> column = parse_integer(word.substr(middle + 1));
    return row >= 0 && column >= 0 ? std::optional(Place{*row - 1, *column - 1}) : std::nullopt;
}

}  // namespace puzzlesat::puzzles
