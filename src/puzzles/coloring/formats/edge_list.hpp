#pragma once

#include <optional>
#include <vector>

#include "puzzles/coloring/formats/edge_line.hpp"
#include "puzzles/coloring/formats/listing.hpp"

namespace puzzlesat {

/// The formats `edges`, `counted` and `adjlist`. Throws InputError where the lines have two readings: with no
/// format, between those three; and unless the user named it, also as to a header or a name.
GraphListing list_named_edges(std::vector<KeptLine> lines, std::optional<GraphFormat> format, bool is_named,
                              const LineReader& input);

}  // namespace puzzlesat
