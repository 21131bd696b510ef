#include <fmt/format.h>

#include "puzzles/grid/header.hpp"
#include "puzzles/latin/latin_square.hpp"

namespace puzzlesat {

std::string LatinSquare::draw(const Picture& picture) const {
    if (shows_marks(picture)) return draw_marks(picture);
    if (picture.form == Form::svg) return draw_svg(grid(), picture);
    const bool is_bare = picture.solution == nullptr && !picture.colour;
    const std::vector<int>& values = picture.solution != nullptr ? *picture.solution : grid().givens;
    const auto unclear = [&](const std::string& text, Alphabet alphabet) {
        return is_bare ? alphabet_to_state(text, values, alphabet) : std::nullopt;
    };
    // A lone cell among others would be taken for a stray line.
    const auto box = is_bare && grid().side() == 1 ? std::optional(grid().box) : std::nullopt;
    if (picture.form == Form::line) {
        const std::string line = draw_line(grid(), values);
        return line + end_with_note(box, unclear(line, line_alphabet(grid())));
    }
    if (picture.form == Form::text) {
        const std::string text = draw_boxed(grid(), picture);
        const std::string note = write_note(box, unclear(text, grid().alphabet));
        return note.empty() ? text : note + '\n' + text;
    }

    const std::string rows = draw_rows(grid(), values);
    if (grid().alphabet == Alphabet::from_zero) return fmt::format("order {}\n{}", grid().side(), rows);
    const std::string header = std::to_string(grid().side());
    const auto alphabet = picture.form == Form::archive
                              ? grid().alphabet
                              : alphabet_to_state(header + '\n' + rows, values, grid().alphabet);
    return header + end_with_note(std::nullopt, alphabet) + rows;
}

}  // namespace puzzlesat
