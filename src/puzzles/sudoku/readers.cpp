#include "puzzles/sudoku/readers.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "puzzles/grid/completion.hpp"
#include "puzzles/grid/value_reader.hpp"
#include "puzzles/sudoku/nines/bundle.hpp"
#include "puzzles/sudoku/nines/kernel.hpp"
#include "puzzles/sudoku/sudoku.hpp"

namespace puzzlesat {

namespace {

class SudokuReader final : public PuzzleReader {
public:
    SudokuReader(std::unique_ptr<LineReader> input, const GridRequest& request)
        : grids_(std::move(input), request), box_option_(request.options.box) {}

    std::optional<Entry> next() override { return held_ ? std::exchange(held_, std::nullopt) : read(); }

    std::unique_ptr<Bundle> next_bundle() override {
        auto bundle = std::make_unique<NineBundle>(grids_.at(0).file);
        const auto add_line = [&](std::string_view line, std::size_t number) {
            if (bundle->is_full()) return false;
            NineCells givens;
            for (std::size_t cell = 0; cell < givens.size(); ++cell)
                givens[cell] = static_cast<std::uint8_t>(std::max(line[cell], '0') - '0');
            bundle->add(givens, number);
            return true;
        };
        while (!held_) {
            try {
                if (box_option_.value_or(classic_box) == classic_box) grids_.take_plain_nines(add_line);
                if (bundle->is_full() || (bundle->size() > 0 && !grids_.never_waits())) break;
                held_ = read();
            } catch (const Stopped&) {
                if (bundle->size() == 0) throw;
                break;
            } catch (const InputError&) {
                break;  // The next read throws it again.
            }
            if (!held_ || !bundle->add(*held_)) break;
            held_.reset();
        }
        return bundle->size() > 0 ? std::move(bundle) : nullptr;
    }

private:
    std::optional<Entry> read() {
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

        const Box box = squarest_box(side);
        if (box.rows == 1) {
            throw InputError(entry.where,
                             fmt::format("a {0}x{0} grid cannot be cut into boxes, so it is no Sudoku; to "
                                         "solve it as a Latin square, name the kind latin",
                                         side));
        }
        const Box turned = box.transposed();
        if (box != turned && find_clash(grid.cells, box) && !find_clash(grid.cells, turned)) {
            // A typo can make the givens fit the other shape, but seldom a proper puzzle of it.
            const bool is_proper = has_one_solution(
                {turned, grid.alphabet, grid.cells, Boxes::present, side, grid.marks}, grids_.deadline());
            entry.warnings.push_back(
                is_proper
                    ? fmt::format("the givens clash in boxes of {}, so boxes of {} (rows x columns) are used",
                                  box.to_string(), turned.to_string())
                    : fmt::format("the givens clash in boxes of {0} (rows x columns), which are kept because "
                                  "boxes of "
                                  "{1} do not give just one solution; if they are meant, pass --box {1}",
                                  box.to_string(), turned.to_string()));
            return is_proper ? turned : box;
        }
        if (box != turned && sides_told_.insert(side).second) {
            entry.warnings.push_back(fmt::format(
                "no box is stated, so boxes of {} (rows x columns) are used; --box chooses another",
                box.to_string()));
        }
        return box;
    }

    ValueReader grids_;
    std::optional<Box> box_option_;
    std::optional<Entry> held_;  ///< Read for a bundle, and not fit for it.
    std::set<int> sides_told_;   ///< The default box is announced once for each side.
};

}  // namespace

std::unique_ptr<PuzzleReader> read_sudokus(std::unique_ptr<LineReader> input, const GridRequest& request) {
    return std::make_unique<SudokuReader>(std::move(input), request);
}

}  // namespace puzzlesat
