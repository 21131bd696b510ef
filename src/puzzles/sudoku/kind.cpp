#include "puzzles/sudoku/kind.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/grid/making/grid_generator.hpp"
#include "puzzles/sudoku/readers.hpp"

namespace puzzlesat {

namespace {

constexpr std::array sudoku_options{
    KindOption{"box", "PxQ", "A box has P rows and Q columns", "as the file says, else the squarest", true},
    symbols_option,
    format_option,
    metadata_option,
};

constexpr std::array sudoku_generator_options{
    KindOption{"box", "PxQ", "A box has P rows and Q columns", "3x3, or the squarest for --size"},
    size_option,
    mode_option,
    givens_option,
    symmetry_option,
    difficulty_option,
    balanced_option,
    effort_option,
    attempts_option,
    written_symbols_option,
};

}  // namespace

std::optional<Box> box_setting(const KindSettings& settings) {
    const auto text = settings.find("box");
    if (text == settings.end()) return std::nullopt;
    if (const std::optional<Box> box = parse_box(text->second)) return box;
    throw UserError(fmt::format("--box: expected PxQ, such as 2x3, with P times Q at most {}; got {}",
                                largest_side, in_quotes(text->second)));
}

Kind sudoku_kind() {
    return {
        .name = "sudoku",
        .options = sudoku_options,
        .forms = board_forms,
        .is_inline = [](std::string_view argument) { return is_inline_grid(argument, 12); },
        .solve_defaults = "--engine auto --walk reinforce",
        .has_all_different = true,
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& settings) {
                GridRequest request = puzzle_request(settings, Boxes::present);
                if (const std::optional<Box> box = box_setting(settings)) request.options.set_box(*box);
                return read_sudokus(std::move(input), request);
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_grid_solutions(std::move(input), Boxes::present);
            },
        .generator_options = sudoku_generator_options,
        .make_generator = make_sudoku_generator,
        .study_defaults = "size=9 mode=random givens=auto",
    };
}

}  // namespace puzzlesat
