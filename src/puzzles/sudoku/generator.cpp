#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/grid/making/grid_generator.hpp"
#include "puzzles/sudoku/kind.hpp"
#include "puzzles/sudoku/nines/digger.hpp"
#include "puzzles/sudoku/nines/kernel.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

namespace {

constexpr GridFamily sudoku_family{
    .kernel_for = [](Box box) { return box == classic_box ? Digger(dig_nines) : nullptr; },
    .puzzle_of = [](Grid grid) -> std::unique_ptr<const Puzzle> {
        return std::make_unique<Sudoku>(std::move(grid));
    },
};

/// `N p q M`: the side, the rows and columns of a box, and the number of givens.
void read_parameters(LineReader& input, KindSettings& settings) {
    constexpr std::string_view expected =
        "expected the four numbers N p q M; to vary a puzzle, pass --mode shuffle";
    input.use_plain_characters();
    std::vector<int> numbers;
    Location where = input.at(0);
    while (const auto line = next_content(input)) {
        where = input.here();
        for (const std::string_view word : split_words(*line, " \t,")) {
            const std::optional<int> number = parse_integer(word);
            if (!number || numbers.size() == 4) throw InputError(where, std::string(expected));
            numbers.push_back(*number);
        }
    }
    if (numbers.size() < 4) throw InputError(where, std::string(expected));
    const std::optional<Box> box = make_box(numbers[1], numbers[2]);
    if (!box || box->side() != numbers[0])
        throw InputError(where, fmt::format("N must be p times q, and from 1 to {}", largest_side));
    if (numbers[3] < 0 || numbers[3] > numbers[0] * numbers[0])
        throw InputError(where,
                         fmt::format("M must be from 0 to {}, the number of cells", numbers[0] * numbers[0]));
    if (settings.contains("box") || settings.contains("size") || settings.contains("givens"))
        throw InputError(where, "this states the box and the givens, so no option may");
    settings["box"] = box->to_string();
    settings["givens"] = std::to_string(numbers[3]);
    settings.try_emplace("mode", "random");
}

Box box_to_generate(const KindSettings& settings, const LineReader* size_argument) {
    const std::optional<Box> stated = box_setting(settings);
    const int side = size_setting(settings, size_argument, stated.value_or(classic_box).side(), largest_side);
    const Box box = stated.value_or(squarest_box(side));
    if (box.side() != side)
        throw UserError(fmt::format("--box {} does not make a side of {}", box.to_string(), side));
    if (!stated && box.rows == 1)
        throw UserError(
            fmt::format("a {0}x{0} grid cannot be cut into boxes; try: generate latin {0}", side));
    return box;
}

}  // namespace

std::unique_ptr<Generator> make_sudoku_generator(const KindSettings& settings,
                                                 std::unique_ptr<LineReader> input) {
    if (wants_shuffle(settings))
        return make_shuffler(sudoku_family, sudoku_kind(), settings, std::move(input));
    KindSettings whole = settings;
    if (input && (input->is_numbered() || !parse_integer(input->at(1).file)))
        read_parameters(*std::exchange(input, nullptr), whole);
    return make_grid_generator(sudoku_family, box_to_generate(whole, input.get()), whole);
}

}  // namespace puzzlesat
