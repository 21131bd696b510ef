#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/grid/latin_grids.hpp"
#include "formats/grid/value_reader.hpp"
#include "formats/reading.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/writers.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array latin_options{symbols_option, format_option, metadata_option, rule_option,
                                   ignore_drawings_option};

Grid latin_square(int side, Alphabet alphabet, std::vector<int> givens, Marks marks = {}) {
    return {{1, side}, alphabet, std::move(givens), Boxes::none, side, std::move(marks)};
}

class LatinReader final : public PuzzleReader {
public:
    LatinReader(std::unique_ptr<LineReader> input, const GridRequest& request)
        : grids_(std::move(input), request) {}

    std::optional<Entry> next() override {
        std::optional<ValueGrid> grid = grids_.next();
        if (!grid) return std::nullopt;
        RawGrid& raw = grid->raw;
        Entry entry{grids_.at(raw.line), nullptr, {}, raw.warnings, name_of(grid_formats, raw.format)};
        try {
            if (!raw.fault.empty()) throw InputError(grids_.at(raw.fault_line), raw.fault);
            const bool has_boxes = raw.stated.box.value_or(Box()).rows > 1 && !raw.rules.has("no-boxes");
            if (raw.rules.has("grid") || (has_boxes && raw.format >= GridFormat::variant))
                throw InputError(entry.where, "this puzzle has boxes, so it is of the kind sudoku");
            make_grid_puzzle(
                latin_square(raw.side, grid->alphabet, std::move(grid->cells), std::move(grid->marks)),
                std::move(raw.rules), entry);
        } catch (const InputError& error) {
            return Entry::faulty(entry.where, error.what());
        }
        return entry;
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
                                                 const Settings& settings) {
    const GridRequest request = puzzle_request(settings, Boxes::none);
    const std::optional<int> order = order_named_by(input->at(1));
    if (!order)
        return std::make_unique<LatinReader>(unfold_lines(std::move(input), Comments::trailing), request);

    return make_reader(std::move(input), [side = *order, request](LineReader& lines) -> std::optional<Entry> {
        if (!lines.next()) return std::nullopt;
        const Alphabet alphabet = request.options.alphabet.value_or(Alphabet::decimal);
        if (side < 1 || side > largest_side || !can_spell(alphabet, side)) {
            throw InputError(lines.here(), fmt::format("the order must be from 1 to {}, and fit the symbols",
                                                       largest_side));
        }
        Entry entry{lines.here(), nullptr};
        make_grid_puzzle(latin_square(side, alphabet, std::vector<int>(side * side)), request.rules, entry);
        return entry;
    });
}

}  // namespace

Format latin_format() {
    const Format::Reader reader{
        .puzzles = read_latin_squares,
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_grid_solutions(unfold_lines(std::move(input), Comments::trailing), Boxes::none);
            },
        .is_inline =
            [](std::string_view argument) {
                return parse_integer(argument) || has_several_lines(argument) || is_inline_grid(argument, 4);
            },
        .options = latin_options,
    };
    return {"latin",
            reader,
            {.draw = downcast<draw_grid_puzzle>,
             .describe = downcast<describe_grid_puzzle>,
             .paint = downcast<paint_grid_puzzle>,
             .paints_candidates = true,
             .forms = grid_forms},
            {}};
}

}  // namespace puzzlesat::formats
