#include "puzzles/sudoku/readers.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "puzzles/grid/value_reader.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

namespace {

class SudokuReader final : public PuzzleReader {
public:
    SudokuReader(std::unique_ptr<LineReader> input, const Stated& options, std::optional<GridFormat> format)
        : grids_(std::move(input), options, Boxes::present, format), box_option_(options.box) {}

    std::optional<Entry> next() override {
        std::optional<ValueGrid> grid = grids_.next();
        if (!grid) return std::nullopt;
        Entry entry;
        entry.where = grids_.at(grid->raw.line);
        entry.warnings = std::move(grid->raw.warnings);
        entry.format = name_of(grid_formats, grid->raw.format);
        try {
            if (!grid->raw.fault.empty()) throw InputError(grids_.at(grid->raw.fault_line), grid->raw.fault);

            const Box box = choose_box(*grid, entry);
            entry.puzzle = std::make_unique<Sudoku>(Grid{box, grid->alphabet, std::move(grid->cells),
                                                         Boxes::present, box.side(), std::move(grid->marks)});
        } catch (const InputError& error) {
            entry.error = error.what();
        }
        return entry;
    }

private:
    Box choose_box(const ValueGrid& grid, Entry& entry) {
        const int side = grid.raw.side;
        const std::optional<Box> in_file = grid.raw.stated.box;
        if (box_option_) {
            if (box_option_->side() != side) {
                throw InputError(entry.where,
                                 fmt::format("the grid is {0}x{0}, but --box {1} makes it {2}x{2}", side,
                                             box_option_->to_string(), box_option_->side()));
            }
            if (in_file && in_file != box_option_) {
                entry.warnings.push_back(
                    fmt::format("--box overrides the file's boxes of {}", in_file->to_string()));
            }
            return *box_option_;
        }
        if (in_file) return *in_file;

        const Box box = default_box(grid.cells, side);
        if (box.rows == 1) {
            throw InputError(entry.where,
                             fmt::format("a {0}x{0} grid cannot be cut into boxes, so it is no Sudoku; to "
                                         "solve it as a Latin square, name the kind latin",
                                         side));
        }
        if (box.rows > box.columns) {
            entry.warnings.push_back(
                fmt::format("the givens clash in boxes of {}, so boxes of {} (rows x columns) are used",
                            box.transposed().to_string(), box.to_string()));
        } else if (box.rows < box.columns && sides_told_.insert(side).second) {
            entry.warnings.push_back(fmt::format(
                "no box is stated, so boxes of {} (rows x columns) are used; --box chooses another",
                box.to_string()));
        }
        return box;
    }

    ValueReader grids_;
    std::optional<Box> box_option_;
    std::set<int> sides_told_;  ///< The default box is announced once for each side.
};

}  // namespace

std::unique_ptr<PuzzleReader> read_sudokus(std::unique_ptr<LineReader> input, const Stated& options,
                                           std::optional<GridFormat> format) {
    return std::make_unique<SudokuReader>(std::move(input), options, format);
}

}  // namespace puzzlesat
