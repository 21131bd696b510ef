#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/grid/making/grid_generator.hpp"
#include "puzzles/grid/value_reader.hpp"
#include "puzzles/latin/latin_square.hpp"

namespace puzzlesat {

namespace {

constexpr std::array latin_options{symbols_option, format_option, metadata_option};
constexpr std::array latin_generator_options{
    size_option,     mode_option,   givens_option,   symmetry_option,        difficulty_option,
    balanced_option, effort_option, attempts_option, written_symbols_option,
};

class LatinReader final : public PuzzleReader {
public:
    LatinReader(std::unique_ptr<LineReader> input, const GridRequest& request)
        : grids_(std::move(input), request) {}

    std::optional<Entry> next() override {
        std::optional<ValueGrid> grid = grids_.next();
        if (!grid) return std::nullopt;
        const RawGrid& raw = grid->raw;
        if (!raw.fault.empty()) {
            return Entry::faulty(grids_.at(raw.line),
                                 InputError(grids_.at(raw.fault_line), raw.fault).what());
        }
        return Entry{grids_.at(raw.line),
                     std::make_unique<LatinSquare>(raw.side, grid->alphabet, std::move(grid->cells),
                                                   std::move(grid->marks)),
                     {},
                     raw.warnings,
                     name_of(grid_formats, raw.format)};
    }

private:
    ValueReader grids_;
};

/// A number on the command line that cannot be the cells of a square.
std::optional<int> order_named_by(const Location& where) {
    const std::size_t digits = where.file.size();
    const bool may_be_cells = digits == 4 || digits == 9 || digits >= 16;
    return where.line == 0 && !may_be_cells ? parse_integer(where.file) : std::nullopt;
}

std::unique_ptr<PuzzleReader> read_latin_squares(std::unique_ptr<LineReader> input,
                                                 const KindSettings& settings) {
    const GridRequest request = puzzle_request(settings, Boxes::none);
    const std::optional<int> order = order_named_by(input->at(1));
    if (!order) return std::make_unique<LatinReader>(unfold_lines(std::move(input)), request);

    return make_reader(
        std::move(input),
        [side = *order, stated = request.options](LineReader& lines) -> std::optional<Entry> {
            if (!lines.next()) return std::nullopt;
            const Alphabet alphabet = stated.alphabet.value_or(Alphabet::decimal);
            if (side < 1 || side > largest_side || !can_spell(alphabet, side)) {
                throw InputError(
                    lines.here(),
                    fmt::format("the order must be from 1 to {}, and fit the symbols", largest_side));
            }
            return Entry{lines.here(),
                         std::make_unique<LatinSquare>(side, alphabet, std::vector<int>(side * side)),
                         {},
                         {}};
        });
}

std::unique_ptr<Generator> make_latin_generator(const KindSettings& settings,
                                                std::unique_ptr<LineReader> input) {
    constexpr GridFamily family{.puzzle_of = [](Grid grid) -> std::unique_ptr<const Puzzle> {
                                    return std::make_unique<LatinSquare>(grid.side(), grid.alphabet,
                                                                         std::move(grid.givens),
                                                                         std::move(grid.marks));
                                },
                                .boxes = Boxes::none};
    if (wants_shuffle(settings)) return make_shuffler(family, latin_kind(), settings, std::move(input));
    return make_grid_generator(family, {1, size_setting(settings, input.get(), 9, largest_side)}, settings);
}

}  // namespace

Kind latin_kind() {
    return {
        .name = "latin",
        .options = latin_options,
        .forms = board_forms,
        .recognises =
            [](std::string_view extension, std::string_view head) {
                return extension == ".pls" || first_content(head, "#%").starts_with("order ");
            },
        .is_inline =
            [](std::string_view argument) {
                return parse_integer(argument) || has_several_lines(argument) || is_inline_grid(argument, 4);
            },
        .solve_defaults = "--engine auto --walk reinforce",
        .count_defaults = "--engine backtrack",
        .has_all_different = true,
        .read_puzzles = read_latin_squares,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_grid_solutions(unfold_lines(std::move(input)), Boxes::none);
            },
        .generator_options = latin_generator_options,
        .make_generator = make_latin_generator,
        .study_defaults = "size=15 mode=random givens=auto",
    };
}

}  // namespace puzzlesat
