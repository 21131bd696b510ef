#include "puzzles/grid/grid_reader.hpp"

#include <fmt/format.h>

namespace puzzlesat {

std::optional<RawGrid> GridSource::next(std::optional<int> expected_side) {
    for (const auto open : {open_foreign_form, open_json_lines, open_table}) {
        if (!reader_) reader_ = open(window_, wanted_);
    }
    if (!reader_) reader_ = open_plain_text(window_, boxes_);
    std::optional<RawGrid> grid = reader_->next(expected_side);
    if (!grid || !grid->fault.empty()) return grid;
    if (grid->side > largest_side) {
        return RawGrid::faulty(grid->line, fmt::format("the grid is {0}x{0}, and the limit is {1}x{1}",
                                                       grid->side, largest_side));
    }
    if (const auto side = grid->stated.side; side && side != grid->side) {
        return RawGrid::faulty(
            grid->line, fmt::format("the grid is {0}x{0}, but is stated to be {1}x{1}", grid->side, *side));
    }
    return grid;
}

}  // namespace puzzlesat
