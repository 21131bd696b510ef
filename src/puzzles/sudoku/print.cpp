#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/grid/header.hpp"
#include "puzzles/grid/value_reader.hpp"
#include "puzzles/sudoku/rules.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

namespace {

/// Whether reading `text` gives these values. A sparse grid may not: `11` is 36 on the odometer, yet a
/// grid with no letter in it is taken for decimal.
bool reads_back(const std::string& text, const std::vector<int>& values) {
    const auto grid = ValueReader(LineReader::from_text(text, {}), {}).next();
    return grid && grid->raw.fault.empty() && grid->cells == values;
}

/// The alphabet, if a reader must be told it.
std::optional<Alphabet> alphabet_to_state(const std::string& text, const std::vector<int>& values,
                                          Alphabet alphabet) {
    const bool plain_digits =
        alphabet != Alphabet::hex && alphabet != Alphabet::letters && values.size() <= 81;
    return plain_digits || reads_back(text, values) ? std::nullopt : std::optional(alphabet);
}

std::string ending_in(const std::string& note) {
    return note.empty() ? "\n" : ' ' + note + '\n';
}

std::string as_line(const Grid& grid, const Picture& picture) {
    if (picture.solution != nullptr) return draw_line(grid, *picture.solution) + '\n';
    const std::string line = draw_line(grid, grid.givens);
    const bool box_is_clear = grid.box.rows > 1 && default_box(grid.givens, grid.side()) == grid.box;
    return line + ending_in(write_note(box_is_clear ? std::nullopt : std::optional(grid.box),
                                       alphabet_to_state(line, grid.givens, line_alphabet(grid))));
}

std::string as_grid(const Grid& grid, const Picture& picture) {
    const std::vector<int>& values = picture.solution != nullptr ? *picture.solution : grid.givens;
    const std::string header = fmt::format("{} {} {}", grid.side(), grid.box.rows, grid.box.columns);
    const std::string rows = draw_rows(grid, values);
    const auto alphabet = picture.form == Form::archive
                              ? grid.alphabet
                              : alphabet_to_state(header + '\n' + rows, values, grid.alphabet);
    return header + ending_in(write_note(std::nullopt, alphabet)) + rows;
}

std::string as_text(const Grid& grid, const Picture& picture) {
    std::string text = draw_boxed(grid, picture);
    if (picture.solution != nullptr || picture.candidates != nullptr || picture.colour) return text;
    const bool box_is_drawn = grid.box.rows > 1 && grid.box.columns > 1;
    const std::string note = write_note(box_is_drawn ? std::nullopt : std::optional(grid.box),
                                        alphabet_to_state(text, grid.givens, grid.alphabet));
    return note.empty() ? text : note + '\n' + text;
}

}  // namespace

std::string Sudoku::draw(const Picture& picture) const {
    switch (picture.form) {
        case Form::text:
            return as_text(grid_, picture);
        case Form::line:
            return as_line(grid_, picture);
        case Form::grid:
        case Form::archive:
            return as_grid(grid_, picture);
        case Form::svg:
            return draw_svg(grid_, picture);
    }
    throw InternalError("unknown form");
}

void Sudoku::describe(Json& object) const {
    object["n"] = grid_.side();
    object["box_rows"] = grid_.box.rows;
    object["box_cols"] = grid_.box.columns;
    object["symbols"] = name_of(alphabets, grid_.alphabet);
    object["givens"] = std::ssize(grid_.givens) - std::ranges::count(grid_.givens, 0);
    object["cells"] = grid_.givens;
}

}  // namespace puzzlesat
