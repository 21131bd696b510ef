#include "puzzles/sudoku/kind.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "puzzles/grid/line.hpp"
#include "puzzles/sudoku/readers.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::array sudoku_options{
    KindOption{"box", "PxQ", "A box has P rows and Q columns", "as the file says, else the squarest"},
    KindOption{"symbols", "NAME", "The alphabet: odometer, decimal, hex, letters or base36",
               "as the file shows"},
};

Stated parse_settings(const KindSettings& settings) {
    Stated stated;
    if (const auto text = settings.find("box"); text != settings.end()) {
        const auto box = parse_box(text->second);
        if (!box) {
            throw UserError(fmt::format("--box: expected PxQ, such as 2x3, with P times Q at most {}; got {}",
                                        largest_side, in_quotes(text->second)));
        }
        stated.set_box(*box);
    }
    if (const auto text = settings.find("symbols"); text != settings.end()) {
        stated.alphabet = value_named(alphabets, text->second);
        if (!stated.alphabet) {
            throw UserError(fmt::format("--symbols: expected one of {}; got {}",
                                        fmt::join(names_in(alphabets), ", "), in_quotes(text->second)));
        }
    }
    return stated;
}

/// A mistyped puzzle should be told apart from a missing file, so this is lenient about the length.
bool is_inline(std::string_view argument) {
    constexpr int fewest_cells = 12;
    const bool like_a_path = argument.find('/') != std::string_view::npos || argument.ends_with(".txt");
    const Line line = scan_line(argument.substr(0, argument.find('\n')), 1);
    return !like_a_path && line.may_be_row() &&
           (line.width() >= fewest_cells || argument.find('\n') != std::string_view::npos);
}

}  // namespace

Kind sudoku_kind() {
    return {
        .name = "sudoku",
        .options = sudoku_options,
        .is_inline = is_inline,
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& settings) {
                return read_sudokus(std::move(input), parse_settings(settings));
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input, const KindSettings& /*settings*/) {
                return read_sudoku_solutions(std::move(input));
            },
    };
}

}  // namespace puzzlesat
