#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/grid/extras.hpp"
#include "formats/grid/grid_reader.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

// Each of these returns null if the window's first lines are not of its form. If the request names the form,
// they look less closely.

/// A JSON document, or one value on each line.
std::unique_ptr<GridReader> open_json(LineWindow& window, const GridRequest& request);

/// OpenSudoku, and other XML that has grids in elements or attributes named for them.
std::unique_ptr<GridReader> open_xml(LineWindow& window, const GridRequest& request);

/// SadMan's `[Puzzle]` among other sections.
std::unique_ptr<GridReader> open_sections(LineWindow& window, const GridRequest& request);

/// MiniZinc data.
std::unique_ptr<GridReader> open_dzn(LineWindow& window, const GridRequest& request);

/// CSV with a header and a column of one-line grids.
std::unique_ptr<GridReader> open_table(LineWindow& window, const GridRequest& request);

// What those share.

using RawGrids = std::vector<RawGrid>;

void append(RawGrids& grids, RawGrids more);

/// Gives the grids of each call of `read_more`, marked with the format, until that returns nothing.
using GridSupply = std::function<std::optional<RawGrids>(std::optional<int> expected_side)>;
std::unique_ptr<GridReader> read_in_parts(GridFormat format, GridSupply read_more);

/// A reader whose whole file is one fault.
std::unique_ptr<GridReader> refuse_file(std::size_t line, std::string cause);

/// The position of the first line that passes `test`, among the titles at the top of the window.
std::optional<std::size_t> find_below_titles(LineWindow& window,
                                             const std::function<bool(std::size_t)>& test);

/// Drops so many lines, unless one states a rule: then it gives a reader that refuses the file.
std::unique_ptr<GridReader> drop_titles(LineWindow& window, std::size_t count, const GridRequest& request);

/// The rest of the input. Throws InputError if it is too long to hold.
Passage take_rest(LineWindow& window);

/// The grids in plain text that is part of some other form.
RawGrids grids_in_text(const Passage& passage, const GridRequest& request, std::optional<int> expected_side);

/// A line of exactly these cells, with spaces between them.
Line line_of_cells(std::string_view cells, std::size_t number);

/// The grids in a list whose items are all rows or all whole grids.
RawGrids grids_in_list(std::vector<Line> items, const GridRequest& request, std::optional<int> expected_side);

/// The keys of fields that hold such grids, the surest first.
std::span<const std::string_view> keys_of(Wanted wanted);
bool is_key_of(Wanted wanted, std::string_view key);

}  // namespace puzzlesat::formats
