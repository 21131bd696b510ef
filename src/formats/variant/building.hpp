#pragma once

#include <map>

#include "formats/format.hpp"
#include "formats/grid/raw_grid.hpp"

namespace puzzlesat::formats {

// How the readers of variants put a grid together. These throw VariantError.

/// What `read` gives, or the fault in its place.
template <class Read>
RawGrid or_fault(const Read& read) {
    try {
        return read();
    } catch (const VariantError& error) {
        return RawGrid::faulty(error.line, error.what());
    }
}

RawGrid blank_grid(int side, std::size_t line, GridFormat format);

/// The squarest boxes, or none if the side is a prime.
void add_usual_boxes(RawGrid& grid);

/// Leaves a cell these values. A single one is a given.
void set_values(RawGrid& grid, Place cell, const std::vector<int>& values, std::size_t line);

/// The cells that bear each label, in the order of their first cells. There is a label for each cell, row by
/// row.
template <class Labels>
std::vector<Places> cells_by_label(const Labels& labels, int side) {
    std::map<std::ranges::range_value_t<Labels>, std::size_t> numbers;
    std::vector<Places> groups;
    for (int cell = 0; cell < side * side; ++cell) {
        const auto [known, is_new] = numbers.try_emplace(labels[cell], groups.size());
        if (is_new) groups.emplace_back();
        groups[known->second].push_back({cell / side, cell % side});
    }
    return groups;
}

/// A jigsaw's regions, in place of boxes. There must be one for each digit, all of one size.
void add_regions(RawGrid& grid, std::vector<Places> regions, std::size_t line);

/// Whether a grid of symbols marks such regions, with many cells like their neighbours.
bool is_region_map(std::span<const Symbol> cells, int side);

void add_region_map(RawGrid& grid, std::span<const Symbol> cells, std::size_t line);

/// The row or column that a clue outside the grid stands beside, from that side.
Places line_beside(Place clue, int side, std::size_t line);

/// From a cell to the grid's edge.
Places ray_from(Place first, Place step, int side);

/// Throws unless the text is a whole number.
int whole_number(std::string_view text, std::size_t line);

/// What stands between each two marks, also where that is nothing.
std::vector<std::string_view> parts_between(std::string_view text, char mark);

std::string with_replaced(std::string_view text, std::string_view part, std::string_view replacement);

/// With each `%XX` made a byte.
std::string percent_decoded(std::string_view text);

/// A LatinGrid, unless there are rules. Throws InputError if those do not fit.
void make_grid_puzzle(Grid grid, StatedRules stated, Entry& entry);

}  // namespace puzzlesat::formats
