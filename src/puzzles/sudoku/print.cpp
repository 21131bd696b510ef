#include <fmt/format.h>

#include "puzzles/grid/header.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

std::string Sudoku::as_line(const Picture& picture) const {
    if (picture.solution != nullptr) return draw_line(grid(), *picture.solution) + '\n';
    const std::string line = draw_line(grid(), grid().givens);
    const Box box = grid().box;
    const bool box_is_clear = box.rows > 1 && box == squarest_box(box.side()) &&
                              (box.rows == box.columns || !find_clash(grid().givens, box));
    return line + end_with_note(box_is_clear ? std::nullopt : std::optional(box),
                                alphabet_to_state(line, grid().givens, line_alphabet(grid())));
}

std::string Sudoku::as_grid(const Picture& picture) const {
    const std::vector<int>& values = picture.solution != nullptr ? *picture.solution : grid().givens;
    const std::string header = fmt::format("{} {} {}", grid().side(), grid().box.rows, grid().box.columns);
    const std::string rows = draw_rows(grid(), values);
    const auto alphabet = picture.form == Form::archive
                              ? grid().alphabet
                              : alphabet_to_state(header + '\n' + rows, values, grid().alphabet);
    return header + end_with_note(std::nullopt, alphabet) + rows;
}

std::string Sudoku::as_text(const Picture& picture) const {
    std::string text = draw_boxed(grid(), picture);
    if (picture.solution != nullptr || picture.colour) return text;
    const bool box_is_drawn = grid().box.rows > 1 && grid().box.columns > 1;
    const std::string note = write_note(box_is_drawn ? std::nullopt : std::optional(grid().box),
                                        alphabet_to_state(text, grid().givens, grid().alphabet));
    return note.empty() ? text : note + '\n' + text;
}

std::string Sudoku::draw(const Picture& picture) const {
    if (shows_marks(picture)) return draw_marks(picture);
    if (picture.form == Form::text) return as_text(picture);
    if (picture.form == Form::line) return as_line(picture);
    return picture.form == Form::svg ? draw_svg(grid(), picture) : as_grid(picture);
}

}  // namespace puzzlesat
