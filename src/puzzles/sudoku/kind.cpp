#include "puzzles/sudoku/kind.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "puzzles/common/reading.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/sudoku/readers.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::array sudoku_options{
    KindOption{"box", "PxQ", "A box has P rows and Q columns", "as the file says, else the squarest", true},
    symbols_option,
    format_option,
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
    stated.alphabet = symbols_setting(settings);
    return stated;
}

}  // namespace

Kind sudoku_kind() {
    return {
        .name = "sudoku",
        .options = sudoku_options,
        .forms = board_forms,
        .is_inline = [](std::string_view argument) { return is_inline_grid(argument, 12); },
        .solve_defaults = "--engine auto --walk reinforce",
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& settings) {
                return read_sudokus(std::move(input), parse_settings(settings),
                                    grid_format_setting(settings));
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_grid_solutions(std::move(input), Boxes::present);
            },
    };
}

}  // namespace puzzlesat
