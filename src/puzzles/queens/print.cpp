#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/svg.hpp"
#include "puzzles/queens/queens.hpp"

namespace puzzlesat {

namespace {

/// There may be millions, so it is written in place.
std::string spaced_line(const Assignment& columns) {
    const std::size_t widest = std::to_string(std::ranges::max(columns)).size() + 1;
    std::string line(widest * columns.size(), ' ');
    char* end = line.data();
    for (const int column : columns) end = std::to_chars(end, end + widest, column).ptr + 1;
    line.resize(end - line.data());
    line.back() = '\n';
    return line;
}

}  // namespace

bool Queens::is_placed(Square square) const {
    return std::ranges::binary_search(placed_, square);
}

std::vector<Square> Queens::marked_squares(const Picture& picture) const {
    std::vector<Square> squares;
    for (const int premise : picture.marked_premises) squares.push_back(placed_[premise]);
    for (const Var row : picture.marked_variables)
        squares.push_back({row.index, (*picture.solution)[row.index] - 1});
    return squares;
}

std::string Queens::as_line(const Assignment* solution) const {
    if (solution != nullptr) return spaced_line(*solution);
    std::string line = std::to_string(size_);
    for (const Square queen : placed_) line += ' ' + queen.name();
    return line + '\n';
}

/// Beside a solution in `text`, placed queens are in brackets. Highlighted ones stand between stars.
std::string Queens::as_board(const Picture& picture) const {
    const bool marks = picture.solution != nullptr && picture.form == Form::text && !placed_.empty();
    const std::vector<Square> marked = marked_squares(picture);
    std::string page;
    for (int row = 0; row < size_; ++row) {
        std::string line(2 * size_ + 1, ' ');
        for (int column = 0; column < size_; ++column) {
            const bool placed = is_placed({row, column});
            const bool found = picture.solution != nullptr && (*picture.solution)[row] == column + 1;
            line[2 * column + 1] = placed || found ? 'Q' : '.';
            if (placed && marks) line.replace(2 * column, 3, "[Q]");
        }
        for (const Square queen : marked) {
            if (queen.row == row) line[2 * queen.column] = line[2 * queen.column + 2] = '*';
        }
        if (line.back() == ' ') line.pop_back();
        page += line.substr(marks || !marked.empty() ? 0 : 1) + '\n';
    }
    return page;
}

std::string Queens::as_svg(const Picture& picture) const {
    // The crown is a path, since not every font has the chess symbols.
    std::string drawing = fmt::format(
        R"svg(<defs><pattern id="board" width="{1}" height="{1}" patternUnits="userSpaceOnUse">
<path d="M{0} 0h{0}v{0}H0v{0}h{0}z" fill="#d5d9e0"/></pattern></defs>
<rect width="{2}" height="{2}" fill="url(#board)" stroke="black" stroke-width="2"/>
)svg",
        svg_cell, 2 * svg_cell, size_ * svg_cell);
    for (const auto [row, column] : marked_squares(picture)) drawing += svg_highlight(row, column);
    const auto add_crown = [&](Square square, std::string_view colour) {
        drawing +=
            fmt::format(
                R"(<path class="queen" d="M{} {}l-5-20 8 9 2-13 5 12 5-12 2 13 8-9-5 20z" fill="{}"/>)",
                square.column * svg_cell + 10, square.row * svg_cell + 32, colour) +
            '\n';
    };
    for (const Square queen : placed_) add_crown(queen, "black");
    for (int row = 0; picture.solution != nullptr && row < size_; ++row) {
        const Square queen{row, (*picture.solution)[row] - 1};
        if (!is_placed(queen)) add_crown(queen, "#1f5fbf");
    }
    return svg_page(size_ * svg_cell, size_ * svg_cell, picture.title, drawing);
}

std::string Queens::draw(const Picture& picture) const {
    constexpr int largest_readable = 100;
    constexpr int largest_drawn = 2000;
    if (picture.form == Form::line || picture.form == Form::archive ||
        (picture.form == Form::text && size_ > largest_readable)) {
        return as_line(picture.solution);
    }
    if (size_ > largest_drawn)
        throw Refusal(fmt::format("a board above {} is not drawn; use --output line", largest_drawn));
    if (picture.form == Form::svg) return as_svg(picture);
    const bool needs_gap =
        picture.form == Form::grid && picture.solution == nullptr;  // Before the next puzzle.
    return as_board(picture) + (needs_gap ? "\n" : "");
}

void Queens::describe(Json& object) const {
    object["n"] = size_;
    Json& squares = object["placed"] = Json::array();
    for (const auto [row, column] : placed_) squares.push_back({row + 1, column + 1});
}

}  // namespace puzzlesat
