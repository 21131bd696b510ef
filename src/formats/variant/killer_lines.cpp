// Killer Sudoku on one line: the short form with pointers, and that of SumoCue and JSudoku.

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

constexpr int killer_cells = 81;
constexpr std::string_view killer_totals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
constexpr std::string_view killer_pointers = "`^'< >,v.";  // By where they point, row by row.

bool is_sumocue(std::string_view line) {
    return line.starts_with("3x3::k:") || line.starts_with("3x3:d:k:");
}

/// Each cell has the total times 256, plus the number of its cage. With a total of 0 it is in none.
RawGrid read_sumocue(std::string_view line, RawGrid grid) {
    std::vector<int> numbers;
    for (const std::string_view word : split_words(line.substr(line.find("k:") + 2), ": "))
        numbers.push_back(whole_number(word, grid.line));
    if (numbers.size() != killer_cells)
        throw VariantError(grid.line,
                           fmt::format("the killer has {}, and needs 81", counted(numbers.size(), "cell")));
    std::vector<int> cages;
    cages.reserve(numbers.size());
    for (const int number : numbers) cages.push_back(number < 256 ? -1 : number % 256);
    for (Places& cells : cells_by_label(cages, 9)) {
        const auto total_at = [&](Place cell) { return numbers[cell.row * 9 + cell.column] / 256; };
        const int total = total_at(cells[0]);
        if (std::ranges::count(cells, total, total_at) != std::ssize(cells))
            throw VariantError(grid.line, "the cage at " + cells[0].name() + " has two totals");
        if (total != 0) grid.rules.add(make_rule("cage", std::move(cells), {total}), grid.line);
    }
    if (line.starts_with("3x3:d")) grid.rules.add_once("diagonal", grid.line);
    return grid;
}

/// The cell with the total, where the pointers from this one end.
int head_of_cage(std::string_view line, Place start, std::size_t number) {
    Place cell = start;
    for (int steps = 0;
         steps < killer_cells && std::min(cell.row, cell.column) >= 0 && std::max(cell.row, cell.column) < 9;
         ++steps) {
        const char mark = line[cell.row * 9 + cell.column];
        if (killer_totals.find(mark) != std::string_view::npos) return cell.row * 9 + cell.column;
        const std::size_t way = killer_pointers.find(mark);
        if (way == std::string_view::npos)
            throw VariantError(number, fmt::format("{} at {} is neither a total nor a pointer",
                                                   in_quotes({&mark, 1}), cell.name()));
        cell = cell + Place{static_cast<int>(way) / 3 - 1, static_cast<int>(way) % 3 - 1};
    }
    throw VariantError(number, "the pointers from " + start.name() + " lead to no total");
}

}  // namespace

bool is_killer_line(std::string_view line) {
    const auto is_pointer = [](char c) { return c == '<' || c == '>' || c == '^' || c == '`' || c == '\''; };
    return is_sumocue(line) ||
           (line.size() == killer_cells && line.find(' ') == std::string_view::npos &&
            std::ranges::count_if(line, is_pointer) > 9 && line.find("</") == std::string_view::npos);
}

RawGrid read_killer_line(std::string_view line, std::size_t number) {
    RawGrid grid = blank_grid(9, number, GridFormat::killer);
    add_usual_boxes(grid);
    if (is_sumocue(line)) return read_sumocue(line, std::move(grid));
    std::vector<int> heads;
    for (const Place cell : rectangle_at({}, 9, 9)) heads.push_back(head_of_cage(line, cell, number));
    for (Places& cells : cells_by_label(heads, 9)) {
        const auto total =
            static_cast<int>(killer_totals.find(line[heads[cells[0].row * 9 + cells[0].column]]));
        grid.rules.add(
            make_rule("cage", std::move(cells), total == 0 ? std::vector<int>() : std::vector{total}),
            number);
    }
    return grid;
}

}  // namespace puzzlesat::formats
