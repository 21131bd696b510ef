#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/common/svg.hpp"
#include "puzzles/wordsearch/word_search.hpp"

namespace puzzlesat {

namespace {

/// A bar in front keeps a row that starts with a blocked cell from being read as a comment.
bool needs_bar(const LetterGrid& grid) {
    for (int row = 0; row < grid.rows(); ++row) {
        if (is_remark(grid.cells.written[row * grid.columns])) return true;
    }
    return false;
}

/// The cells of a solution are in brackets, and on a terminal the others are dim.
std::string beside_path(const std::string& letter, bool is_on_path, bool colour) {
    if (is_on_path) return fmt::format("[{}]", letter);
    return colour ? fmt::format(" \x1b[2m{}\x1b[0m ", letter) : fmt::format(" {} ", letter);
}

}  // namespace

std::string WordSearch::word() const {
    return fmt::format("{}", fmt::join(word_.written, ""));
}

std::string WordSearch::path_of(const Assignment& solution) const {
    std::vector<std::string> names;
    for (const int cell : cells_of(solution)) names.push_back(grid_->square(cell).name());
    return fmt::format("{}\n", fmt::join(names, " "));
}

std::string WordSearch::as_rows(const Picture& picture) const {
    const std::vector<std::string>& letters = grid_->cells.written;
    std::vector<bool> on_path(letters.size());
    for (const int cell : picture.solution != nullptr ? cells_of(*picture.solution) : Assignment())
        on_path[cell] = true;
    int width = 1;
    for (const std::string& letter : letters) width = std::max(width, letter_width(letter));

    const bool has_bar = needs_bar(*grid_);
    std::string text;
    for (int cell = 0; cell < std::ssize(letters); ++cell) {
        if (has_bar && cell % grid_->columns == 0) text += "| ";
        text += picture.solution != nullptr ? beside_path(letters[cell], on_path[cell], picture.colour)
                                            : letters[cell];
        if ((cell + 1) % grid_->columns == 0) {
            text.erase(text.find_last_not_of(' ') + 1) += '\n';
        } else {
            text.append(width - letter_width(letters[cell]) + (picture.solution == nullptr ? 1 : 0), ' ');
        }
    }
    return text;
}

std::string WordSearch::as_svg(const Picture& picture) const {
    constexpr double font_size = 24;
    const int width = grid_->columns * svg_cell;
    const int height = grid_->rows() * svg_cell;
    std::string drawing =
        fmt::format("<rect width=\"{}\" height=\"{}\" fill=\"none\" stroke=\"black\"/>\n", width, height);
    if (picture.solution != nullptr) {
        std::string points;
        for (const int cell : cells_of(*picture.solution)) {
            points += fmt::format("{},{} ", svg_middle(grid_->square(cell).column),
                                  svg_middle(grid_->square(cell).row));
        }
        const Square start = grid_->square(cells_of(*picture.solution).front());
        drawing += fmt::format(
            R"(<polyline points="{}" fill="none" stroke="#ffe08a" stroke-width="28" stroke-linecap="round" stroke-linejoin="round"/>
<circle cx="{}" cy="{}" r="17" fill="#ffb84d"/>
)",
            points, svg_middle(start.column), svg_middle(start.row));
    }
    drawing += fmt::format("<g font-size=\"{}\">\n", font_size);
    for (int cell = 0; cell < grid_->cells.size(); ++cell) {
        const Square square = grid_->square(cell);
        drawing += svg_text(grid_->cells.written[cell], svg_middle(square.column), svg_middle(square.row),
                            font_size);
    }
    drawing += svg_text(word(), width / 2.0, height + svg_middle(0), font_size) + "</g>\n";
    return svg_page(width, height + svg_cell, picture.title, drawing);
}

std::string WordSearch::draw(const Picture& picture) const {
    if (picture.form == Form::svg) return as_svg(picture);
    if (picture.solution != nullptr)
        return path_of(*picture.solution) + (picture.form == Form::line ? "" : as_rows(picture));
    const std::string text = fmt::format("{}words: {}\n", as_rows(picture), word());
    return picture.form == Form::line ? fold_lines(text) : text;
}

void WordSearch::describe(Json& object) const {
    object["rows"] = grid_->rows();
    object["columns"] = grid_->columns;
    object["letters"] = grid_->cells.written;
    object["word"] = word();
}

void WordSearch::describe_solution(Json& object, const Assignment& solution) const {
    Json& path = object["solution"];
    for (const int cell : cells_of(solution))
        path.push_back({grid_->square(cell).row + 1, grid_->square(cell).column + 1});
    object["word"] = word();
}

}  // namespace puzzlesat
