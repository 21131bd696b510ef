#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "base/choices.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

/// The format that a file's first block shows beyond doubt.
std::optional<GraphFormat> graph_format_shown_by(std::string_view head);

std::optional<GraphFormat> graph_format_of_extension(std::string_view extension);

/// Each call gives the next graph of the input, which must outlive it. The format is the one that is named,
/// else the one that the content shows, else that of the extension. Throws InputError if that leaves two
/// readings.
using GraphSupply = std::function<std::optional<GraphListing>()>;
GraphSupply open_graphs(LineReader& input, std::optional<GraphFormat> named);

/// Adds what there is to say of it to the listing's warnings. Throws InputError if it has no vertex.
Graph graph_of(GraphListing& listing, bool ignores_loops, const LineReader& input);

/// Whether a line starts with a vertex and a colon. A vertex may have any name, even that of another format.
bool heads_a_list(std::string_view line);

}  // namespace puzzlesat::formats
