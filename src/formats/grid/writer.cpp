#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/grid/draw.hpp"
#include "formats/grid/header.hpp"
#include "formats/grid/value_reader.hpp"

namespace puzzlesat::formats {

namespace {

/// The alphabet, if a reader of `text` must be told it to get these values back. A sparse grid may need
/// that: `11` is 36 on the odometer, yet a grid with no letter in it is taken for decimal.
std::optional<Alphabet> alphabet_to_state(const Grid& grid, const std::string& text,
                                          const std::vector<int>& values, Alphabet alphabet) {
    if (text.find('*') != std::string::npos) return std::nullopt;  // Highlights are for people alone.
    if (values.size() <= 81 && spell(alphabet, 1) == "1") return std::nullopt;
    const auto read = ValueReader(LineReader::from_text(text, {}), {Wanted::puzzles, grid.boxes}).next();
    if (!read || !read->raw.fault.empty() || read->cells != values) return alphabet;

    // The other grids of a batch could tip the choice to any alphabet that fits.
    const AlphabetSurvey survey(read->raw);
    for (const auto& [other, name] : alphabets) {
        if (other != read->alphabet && survey.fitting()[static_cast<std::size_t>(other)] &&
            read_values(read->raw, survey, other).cells != values) {
            return alphabet;
        }
    }
    return std::nullopt;
}

/// Whether the picture is of pencil marks, the puzzle's own or those asked for.
bool shows_marks(const Grid& grid, const Picture& picture) {
    return picture.candidates != nullptr || (picture.solution == nullptr && !grid.marks.empty());
}

std::string draw_marks(const Grid& grid, const Picture& picture) {
    const Domains stated = stated_domains(grid);
    Picture marked = picture;
    if (marked.candidates == nullptr) marked.candidates = &stated;

    const bool is_usual = grid.side() >= smallest_boxed_side && grid.side() <= 9 &&
                          spell(grid.alphabet, 1) == "1" && picture.form != Form::archive;
    const bool box_is_clear =
        grid.boxes == Boxes::none || (grid.box.rows == grid.box.columns && grid.box.rows > 1);
    const auto box = box_is_clear ? std::nullopt : std::optional(grid.box);
    // Bare rows have no header, so the note parts them from the grid above.
    const auto alphabet =
        is_usual && picture.form != Form::grid ? std::nullopt : std::optional(grid.alphabet);
    if (picture.form == Form::line)
        return draw_groups(grid, *marked.candidates, ' ') + end_with_note(box, alphabet);
    const std::string note = write_note(box, alphabet);
    return (note.empty() ? note : note + '\n') + (picture.form == Form::text
                                                      ? draw_boxed(grid, marked)
                                                      : draw_groups(grid, *marked.candidates, '\n') + '\n');
}

std::string sudoku_line(const Grid& grid, const Picture& picture) {
    if (picture.solution != nullptr) return draw_line(grid, as_ints(*picture.solution)) + '\n';
    const std::string line = draw_line(grid, grid.givens);
    const Box box = grid.box;
    const bool box_is_clear = box.rows > 1 && box == squarest_box(box.side()) &&
                              (box.rows == box.columns || !find_clash(grid.givens, box));
    return line + end_with_note(box_is_clear ? std::nullopt : std::optional(box),
                                alphabet_to_state(grid, line, grid.givens, line_alphabet(grid)));
}

std::string sudoku_grid(const Grid& grid, const Picture& picture) {
    const std::vector<int> values = picture.solution != nullptr ? as_ints(*picture.solution) : grid.givens;
    const std::string header = fmt::format("{} {} {}", grid.side(), grid.box.rows, grid.box.columns);
    const std::string rows = draw_rows(grid, values);
    const auto alphabet = picture.form == Form::archive
                              ? grid.alphabet
                              : alphabet_to_state(grid, header + '\n' + rows, values, grid.alphabet);
    return header + end_with_note(std::nullopt, alphabet) + rows;
}

std::string sudoku_text(const Grid& grid, const Picture& picture) {
    std::string text = draw_boxed(grid, picture);
    if (picture.solution != nullptr || picture.colour) return text;
    const bool box_is_drawn = grid.box.rows > 1 && grid.box.columns > 1;
    const std::string note = write_note(box_is_drawn ? std::nullopt : std::optional(grid.box),
                                        alphabet_to_state(grid, text, grid.givens, grid.alphabet));
    return note.empty() ? text : note + '\n' + text;
}

}  // namespace

std::string draw_sudoku(const Grid& grid, const Picture& picture) {
    if (shows_marks(grid, picture)) return draw_marks(grid, picture);
    if (picture.form == Form::text) return sudoku_text(grid, picture);
    if (picture.form == Form::line) return sudoku_line(grid, picture);
    return sudoku_grid(grid, picture);
}

std::string draw_latin_square(const Grid& grid, const Picture& picture) {
    if (shows_marks(grid, picture)) return draw_marks(grid, picture);
    const bool is_bare = picture.solution == nullptr && !picture.colour;
    const std::vector<int> values = picture.solution != nullptr ? as_ints(*picture.solution) : grid.givens;
    const auto unclear = [&](const std::string& text, Alphabet alphabet) {
        return is_bare ? alphabet_to_state(grid, text, values, alphabet) : std::nullopt;
    };
    // A lone cell among others would be taken for a stray line.
    const auto box = is_bare && grid.side() == 1 ? std::optional(grid.box) : std::nullopt;
    if (picture.form == Form::line) {
        const std::string line = draw_line(grid, values);
        return line + end_with_note(box, unclear(line, line_alphabet(grid)));
    }
    if (picture.form == Form::text) {
        const std::string text = draw_boxed(grid, picture);
        const std::string note = write_note(box, unclear(text, grid.alphabet));
        return note.empty() ? text : note + '\n' + text;
    }

    const std::string rows = draw_rows(grid, values);
    if (grid.alphabet == Alphabet::from_zero) return fmt::format("order {}\n{}", grid.side(), rows);
    const std::string header = std::to_string(grid.side());
    const auto alphabet = picture.form == Form::archive
                              ? grid.alphabet
                              : alphabet_to_state(grid, header + '\n' + rows, values, grid.alphabet);
    return header + end_with_note(std::nullopt, alphabet) + rows;
}

void describe_grid(const Grid& grid, Json& object) {
    object["n"] = grid.width;
    if (grid.boxes == Boxes::present && grid.width == grid.side()) {
        object["box_rows"] = grid.box.rows;
        object["box_cols"] = grid.box.columns;
    }
    object["symbols"] = name_of(alphabets, grid.alphabet);
    object["givens"] = std::ssize(grid.givens) - std::ranges::count(grid.givens, 0);
    object["cells"] = grid.givens;
    if (grid.marks.empty()) return;
    const Domains domains = stated_domains(grid);
    for (int cell = 0; cell < domains.variable_count(); ++cell)
        object["candidates"].push_back(domains.values(Var{cell}));
}

}  // namespace puzzlesat::formats
