#include "formats/variant/writers.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "formats/folding.hpp"
#include "formats/grid/draw.hpp"
#include "formats/grid/paint.hpp"
#include "formats/variant/fpuzzles.hpp"
#include "formats/variant/lz_string.hpp"
#include "formats/variant/readers.hpp"
#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::formats {

namespace {

/// That of a record with `rules`, so that a version which would pass them over refuses it.
constexpr int schema_with_rules = 2;

std::array<std::pair<const char*, std::string>, 3> about_fields(const Grid& grid) {
    const About about = grid.about ? *grid.about : About();
    return {{{"title", about.title}, {"author", about.author}, {"prose", about.prose}}};
}

/// A string of JSON, which no terminal acts on and no slash folds.
std::string as_quoted_text(const std::string& text) {
    const auto quote = [&](bool in_ascii) {
        return Json(text).dump(-1, ' ', in_ascii, Json::error_handler_t::replace);
    };
    std::string quoted = quote(false);
    if (printable(quoted) != quoted) quoted = quote(true);
    for (std::size_t at = quoted.find(" /"); at != std::string::npos; at = quoted.find(" /", at))
        quoted.insert(at + 1, "\\");
    return quoted;
}

/// Rows with nothing in the gaps, and a space more between boxes.
std::string draw_overlapping(const Board& board, const Picture& picture) {
    const Grid& grid = board.grid();
    Picture plain = picture;
    plain.colour = picture.form != Form::text || picture.colour;  // That leaves out the brackets.
    const std::vector<std::string> texts = cell_texts(grid, plain, marked_cells(grid, picture));
    const std::size_t room = std::ranges::max(texts, {}, &std::string::size).size();
    std::string page;
    for (int row = 0; row <= board.cells().back().row; ++row) {
        std::string line;
        for (const Place cell : run_from({row, 0}, {0, 1}, board.width())) {
            line += fmt::format("{:{}}{}", board.contains(cell) ? texts[board.index(cell)] : "", room,
                                (cell.column + 1) % grid.box.columns == 0 ? "  " : " ");
        }
        if (row > 0 && row % grid.box.rows == 0 && picture.form == Form::text) page += '\n';
        page += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    if (picture.form != Form::line) return page;
    return fmt::format("{}\n", fmt::join(split_words(page, " \n"), board.side() > 9 ? " " : ""));
}

std::string draw_cells(const Board& board, Picture picture) {
    const Grid& grid = board.grid();
    if (board.overlaps()) return draw_overlapping(board, picture);
    if (grid.boxes == Boxes::present) return draw_sudoku(grid, picture);
    if (picture.form == Form::grid && picture.solution != nullptr)
        return draw_rows(grid, as_ints(*picture.solution));
    return draw_latin_square(grid, picture);
}

/// The cells of the clues that are marked, beside those that are marked themselves.
std::vector<Var> highlighted_cells(const Board& board, const Picture& picture) {
    std::vector<Var> cells(picture.marked_variables.begin(), picture.marked_variables.end());
    const std::vector<int>& givens = board.grid().givens;
    auto premise = std::ssize(givens) - std::ranges::count(givens, 0);
    for (const Rule& rule : board.rules()) {
        if (!rule.is_clue() || !std::ranges::binary_search(picture.marked_premises, premise++)) continue;
        for (const Place cell : rule.cells) cells.push_back({board.index(cell)});
    }
    sort_distinct(cells);
    return cells;
}

std::string draw_variant(const Board& board, Picture picture) {
    const bool is_for_people_alone = picture.solution != nullptr || !picture.marked_premises.empty();
    const std::vector<Var> highlighted = highlighted_cells(board, picture);
    picture.marked_variables = highlighted;
    if (is_for_people_alone) return draw_cells(board, picture);
    std::string text = fmt::format("{} 1\n", variant_header);
    for (const auto& [name, value] : about_fields(board.grid())) {
        if (!value.empty()) text += fmt::format("{}: {}\n", name, as_quoted_text(value));
    }
    text += draw_cells(board, picture);
    for (const Rule& rule : board.rules()) text += rule.text() + '\n';
    if (picture.form != Form::text) text += "end\n";
    return picture.form == Form::line ? fold_lines(text) : text;
}

std::string draw_for_sudokupad(const Board& board, const Picture& picture) {
    const std::string json = as_fpuzzles(board, picture.solution);
    if (picture.form == Form::fpuzzles) return json + '\n';
    std::string link = "https://sudokupad.app/fpuzzles";
    for (const char c : lz_pack(json)) link += c == '/' ? "%2F" : c == '+' ? "%2B" : std::string(1, c);
    return link + '\n';
}

}  // namespace

std::string draw_grid_puzzle(const GridPuzzle& puzzle, const Picture& picture) {
    const auto* variant = puzzle.as<VariantGrid>();
    const Grid& grid = puzzle.grid();
    if (picture.form == Form::fpuzzles || picture.form == Form::link)
        return variant != nullptr ? draw_for_sudokupad(variant->board(), picture)
                                  : draw_for_sudokupad(Board(grid, {}), picture);
    if (variant != nullptr) return draw_variant(variant->board(), picture);
    return grid.boxes == Boxes::present ? draw_sudoku(grid, picture) : draw_latin_square(grid, picture);
}

Drawing paint_grid_puzzle(const GridPuzzle& puzzle, const Picture& picture) {
    const auto* variant = puzzle.as<VariantGrid>();
    Picture marked = picture;
    const std::vector<Var> cells =
        variant != nullptr ? highlighted_cells(variant->board(), picture) : std::vector<Var>();
    marked.marked_variables = cells;
    Drawing drawing =
        variant != nullptr ? paint_board(variant->board(), marked) : paint_grid(puzzle.grid(), picture);
    if (puzzle.grid().about)
        drawing.heading =
            fmt::format("{}", fmt::join(split_words(puzzle.grid().about->title, " \t\r\n"), " "));
    return drawing;
}

void describe_grid_puzzle(const GridPuzzle& puzzle, Json& object) {
    describe_grid(puzzle.grid(), object);
    for (const auto& [name, value] : about_fields(puzzle.grid())) {
        if (!value.empty()) object[name] = value;
    }
    const auto* variant = puzzle.as<VariantGrid>();
    if (variant == nullptr) return;
    object["schema"] = schema_with_rules;
    for (const Rule& rule : variant->board().rules()) {
        Json item{{"rule", rule.type->name}};
        if (rule.type->numbers.most == 1 && !rule.numbers.empty()) item["value"] = rule.number();
        if (rule.type->numbers.most > 1 && !rule.numbers.empty()) item["values"] = rule.numbers;
        for (const Place cell : rule.cells) item["cells"].push_back(cell.name());
        object["rules"].push_back(std::move(item));
    }
}

}  // namespace puzzlesat::formats
