// Inputs in which each puzzle is followed by its solution, as QQWing writes them.

#include <algorithm>
#include <exception>
#include <utility>

#include "formats/grid/grid_reader.hpp"

namespace puzzlesat::formats {

namespace {

int open_cells(const RawGrid& grid) {
    return static_cast<int>(
        std::ranges::count_if(grid.cells, [&](Symbol cell) { return looks_blank(cell, grid.side); }));
}

bool completes(const RawGrid& solution, const RawGrid& puzzle) {
    const auto agree = [&](Symbol given, Symbol found) {
        return given == found || looks_blank(given, puzzle.side);
    };
    return solution.fault.empty() && !solution.stands_alone && open_cells(solution) == 0 &&
           std::ranges::equal(puzzle.cells, solution.cells, agree);
}

class PairedReader final : public GridReader {
public:
    PairedReader(std::unique_ptr<GridReader> grids, const GridRequest& request, bool may_read_ahead)
        : grids_(std::move(grids)),
          wanted_(request.wanted),
          may_read_ahead_(may_read_ahead || wanted_ == Wanted::solutions),
          is_paired_(request.format == GridFormat::qqwing),
          has_warned_(is_paired_) {}

    std::optional<RawGrid> next(std::optional<int> side) override {
        std::optional<RawGrid> grid = read(side);
        if (const auto puzzle = std::exchange(last_puzzle_, std::nullopt);
            puzzle && grid && completes(*grid, *puzzle)) {
            is_paired_ = true;
            grid = read(side);
        }
        if (!grid) return grid;
        if (may_have_solution(*grid)) look_for_solution(*grid, side);
        is_first_ = false;
        if (!is_paired_) return grid;
        if (!std::exchange(has_warned_, true)) {
            grid->warnings.push_back(
                "a full grid that completes the one above it is skipped as its solution; to keep it, pass "
                "--format " +
                std::string(name_of(grid_formats, grid->format)));
        }
        grid->format = GridFormat::qqwing;
        return grid;
    }

    [[nodiscard]] bool is_below_classic_line() const override {
        return !is_first_ && !is_paired_ && !held_ && !last_puzzle_ && !fault_ &&
               grids_->is_below_classic_line();
    }

private:
    /// The first two grids tell whether there are pairs. A small or nearly empty one may agree by chance.
    [[nodiscard]] bool may_have_solution(const RawGrid& grid) const {
        if (!grid.fault.empty() || !(is_paired_ || is_first_) || grid.format >= GridFormat::variant)
            return false;
        const int open = open_cells(grid);
        return open > 0 && (is_paired_ || (grid.side >= 9 && std::ssize(grid.cells) - open >= grid.side));
    }

    void look_for_solution(RawGrid& grid, std::optional<int> side) {
        if (!may_read_ahead_) {
            last_puzzle_ = grid;
            return;
        }
        try {
            held_ = grids_->next(side);
        } catch (const InputError&) {
            fault_ = std::current_exception();
        }
        if (!held_ || !completes(*held_, grid)) return;
        is_paired_ = true;
        if (wanted_ == Wanted::solutions) grid = std::move(*held_);
        held_.reset();
    }

    std::optional<RawGrid> read(std::optional<int> side) {
        if (fault_) std::rethrow_exception(fault_);
        return held_ ? std::exchange(held_, std::nullopt) : grids_->next(side);
    }

    std::unique_ptr<GridReader> grids_;
    Wanted wanted_;
    bool may_read_ahead_;
    bool is_paired_;
    bool has_warned_;
    bool is_first_ = true;
    std::optional<RawGrid> held_;         ///< Read ahead.
    std::exception_ptr fault_;            ///< Met while reading ahead.
    std::optional<RawGrid> last_puzzle_;  ///< Given out, though its solution may yet come.
};

}  // namespace

std::unique_ptr<GridReader> drop_unwanted_halves(std::unique_ptr<GridReader> grids,
                                                 const GridRequest& request, bool may_read_ahead) {
    return std::make_unique<PairedReader>(std::move(grids), request, may_read_ahead);
}

}  // namespace puzzlesat::formats
