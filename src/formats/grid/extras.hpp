#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/grid/grid_reader.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

// What stands beside a grid. Each objection says why something cannot be passed over. There is none where
// solutions are wanted, or where the request calls it metadata.

/// To a field beside a grid of this side, which is 0 if that is not known.
std::optional<std::string> objection_beside(const Field& field, int side, const GridRequest& request);

/// The same, unless the field is beside just one grid and states rules that can be added to that.
std::optional<std::string> read_beside(const Field& field, std::size_t line, std::span<RawGrid> grids,
                                       const GridRequest& request);

/// To a line that is no part of a grid.
std::optional<std::string> objection_to_text(const Line& line, const GridRequest& request);

/// To the words before and after a run of cells, in a grid of this side.
std::optional<std::string> objection_to_remarks(const Line& line, int side, const GridRequest& request);

/// To two grids that follow each other, if one numbers the regions or cages of the other.
std::optional<RawGrid> objection_to_pair(const RawGrid& first, const RawGrid& second);

enum class Overlap : std::uint8_t { none, samurai, unknown };

/// Whether a grid is rather several which overlap.
Overlap overlap_in(const RawGrid& grid);

}  // namespace puzzlesat::formats
