#pragma once

#include <optional>
#include <vector>

#include "formats/graph/edge_line.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

/// The formats `edges`, `counted` and `adjlist`. Throws InputError where the lines have two readings: with no
/// format, between those three; and unless the user named it, also as to a header or a name.
GraphListing list_named_edges(std::vector<KeptLine> lines, std::optional<GraphFormat> format, bool is_named,
                              const LineReader& input);

}  // namespace puzzlesat::formats
