#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/catalog.hpp"
#include "formats/drawing.hpp"
#include "formats/folding.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/queens/reader.hpp"
#include "formats/reading.hpp"
#include "puzzles/queens.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array queens_options{
    OptionSpec{"place", "SQUARES", "Queens that are already placed, such as r1c3,r4c1", "none", true},
    OptionSpec{"distinct", "", "Count solutions that are turned or mirrored images as one", "off"},
};

std::string queens_of_json(const Json& object) {
    std::string text = object.at("n").dump();
    for (const Json& square : object.at("placed"))
        text += fmt::format(" r{}c{}", square.at(0).dump(), square.at(1).dump());
    return text;
}

/// There may be millions, so it is written in place.
std::string spaced_line(const Assignment& columns) {
    const std::size_t widest = std::to_string(std::ranges::max(columns)).size() + 1;
    std::string line(widest * columns.size(), ' ');
    char* end = line.data();
    for (const Value column : columns) end = std::to_chars(end, end + widest, column).ptr + 1;
    line.resize(end - line.data());
    line.back() = '\n';
    return line;
}

bool is_placed(const Queens& queens, Place square) {
    return std::ranges::binary_search(queens.placed(), square);
}

std::vector<Place> marked_squares(const Queens& queens, const Picture& picture) {
    std::vector<Place> squares;
    for (const int premise : picture.marked_premises) squares.push_back(queens.placed()[premise]);
    for (const Var row : picture.marked_variables) squares.push_back(queen_in(*picture.solution, row.index));
    return squares;
}

std::string queens_line(const Queens& queens, const Assignment* solution) {
    if (solution != nullptr) return spaced_line(*solution);
    std::string line = std::to_string(queens.size());
    for (const Place queen : queens.placed()) line += ' ' + queen.name();
    return line + '\n';
}

/// Beside a solution in `text`, placed queens are in brackets. Highlighted ones stand between stars.
std::string queens_board(const Queens& queens, const Picture& picture) {
    const bool marks = picture.solution != nullptr && picture.form == Form::text && !queens.placed().empty();
    const std::vector<Place> marked = marked_squares(queens, picture);
    std::string page;
    for (int row = 0; row < queens.size(); ++row) {
        std::string line(2 * queens.size() + 1, ' ');
        for (int column = 0; column < queens.size(); ++column) {
            const bool placed = is_placed(queens, {row, column});
            const bool found = picture.solution != nullptr && (*picture.solution)[row] == column + 1;
            line[2 * column + 1] = placed || found ? 'Q' : '.';
            if (placed && marks) line.replace(2 * column, 3, "[Q]");
        }
        for (const Place queen : marked) {
            if (queen.row == row) line[2 * queen.column] = line[2 * queen.column + 2] = '*';
        }
        if (line.back() == ' ') line.pop_back();
        page += line.substr(marks || !marked.empty() ? 0 : 1) + '\n';
    }
    return page;
}

void refuse_huge_board(const Queens& queens) {
    constexpr int largest_drawn = 2000;
    if (queens.size() > largest_drawn)
        throw Refusal(fmt::format("a board above {} is not drawn; use --output line", largest_drawn));
}

/// A cross on each square that is no candidate, and a red one on each that the step removes.
void add_crosses(const Queens& queens, const Picture& picture, Drawing& drawing) {
    const auto add_cross = [&](int row, int column, const Drawing::Paint& pen, std::string_view role) {
        const Spot middle = middle_of_square(row, column);
        Drawing::Path cross;
        for (const Spot arm : {Spot(8, 8), Spot(8, -8)}) cross.through({middle - arm, middle + arm});
        drawing.add(Drawing::Shape{std::move(cross), pen, role});
    };
    for (int row = 0; row < queens.size(); ++row) {
        const bool is_open = picture.solution == nullptr || (*picture.solution)[row] == 0;
        for (int column = 0; is_open && column < queens.size(); ++column) {
            if (!picture.candidates->contains(Var{row}, column + 1))
                add_cross(row, column, {"", "#777777", 2}, "");
        }
    }
    if (picture.step == nullptr) return;
    for (const Var row : picture.step->cells) {
        const Drawing::Rectangle strip{Spot(0, row.index * square_side),
                                       Spot(drawing.size.real(), square_side)};
        drawing.add(Drawing::Shape{strip, {.fill = highlight_colour, .opacity = 0.4}, "pattern"});
    }
    for (const Condition& gone : picture.step->removed)
        add_cross(gone.var.index, static_cast<int>(gone.value) - 1, {"", "#c62828", 4}, "removed");
}

Drawing paint_queens(const Queens& queens, const Picture& picture) {
    refuse_huge_board(queens);
    const double length = queens.size() * square_side;
    Drawing drawing{{}, {length, length}};
    // The stripes of rows and those of columns wind in opposite ways, so they cancel where they cross.
    Drawing::Path stripes;
    for (int i = 1; i < queens.size(); i += 2) {
        stripes.rectangle(Spot(0, i * square_side), Spot(length, square_side));
        stripes.rectangle(Spot((i + 1) * square_side, 0), Spot(-square_side, length));
    }
    drawing.add(Drawing::Shape{std::move(stripes), {"#d5d9e0"}});
    drawing.add(
        Drawing::Shape{Drawing::Rectangle{{}, drawing.size}, {"", "#000000", 2, Drawing::Stroke::square}});
    for (const auto [row, column] : marked_squares(queens, picture)) drawing.add(filled_square(row, column));

    if (picture.candidates != nullptr) add_crosses(queens, picture, drawing);

    // The crown is a path, since not every font has the chess symbols.
    const auto add_crown = [&](Place square, const char* colour) {
        std::vector<Spot> crown{{-10, 12}, {-15, -8}, {-7, 1},  {-5, -12}, {0, 0},
                                {5, -12},  {7, 1},    {15, -8}, {10, 12}};
        for (Spot& corner : crown) corner += middle_of_square(square.row, square.column);
        drawing.add(Drawing::Shape{Drawing::Path().round(crown), {colour}, "queen"});
    };
    for (const Place queen : queens.placed()) add_crown(queen, "#000000");
    for (int row = 0; picture.solution != nullptr && row < queens.size(); ++row) {
        const Place queen = queen_in(*picture.solution, row);
        if (queen.column >= 0 && !is_placed(queens, queen)) add_crown(queen, answer_colour);
    }
    return drawing;
}

std::string draw_queens(const Queens& queens, const Picture& picture) {
    constexpr int largest_readable = 100;
    if (picture.form == Form::line || picture.form == Form::archive ||
        (picture.form == Form::text && queens.size() > largest_readable)) {
        return queens_line(queens, picture.solution);
    }
    refuse_huge_board(queens);
    const bool needs_gap =
        picture.form == Form::grid && picture.solution == nullptr;  // Before the next puzzle.
    return queens_board(queens, picture) + (needs_gap ? "\n" : "");
}

void describe_queens(const Queens& queens, Json& object) {
    object["n"] = queens.size();
    Json& squares = object["placed"] = Json::array();
    for (const auto [row, column] : queens.placed()) squares.push_back({row + 1, column + 1});
}

}  // namespace

Format queens_format() {
    const Format::Reader reader{
        .puzzles = read_queens_puzzles,
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(
                    unfold_lines(with_plain_characters(std::move(input)), Comments::trailing),
                    {read_queens_claim});
            },
        .is_inline =
            [](std::string_view argument) {
                return argument.find_first_not_of("0123456789rcQq._-,;[] /\n") == std::string_view::npos;
            },
        .options = queens_options,
        .trailing = {"place",
                     [](std::string_view argument) {
                         return Place::named(argument.substr(0, argument.find(','))).has_value();
                     }},
    };
    return {"queens",
            reader,
            {.draw = downcast<draw_queens>,
             .describe = downcast<describe_queens>,
             .paint = downcast<paint_queens>,
             .paints_candidates = true,
             .forms = board_forms},
            {.text_of_json = queens_of_json, .json_fields = "n placed"}};
}

}  // namespace puzzlesat::formats
