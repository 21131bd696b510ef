#pragma once

#include <optional>
#include <span>
#include <vector>

#include "formats/graph/edge_line.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

/// A header that names the columns of an edge list, such as `id,source,target`.
struct EdgeTable {
    std::size_t height;  ///< Its lines, with the title above it.
    char delimiter;      ///< A space if there is none.
    std::vector<std::string> header;
    std::size_t source;
    std::size_t target;

    /// Throws InputError, also if another column could change the answer.
    [[nodiscard]] Star read_row(std::string_view line, const Location& where) const;
};

/// The one near the top of these lines, none of which is blank. Names that are also vertices make no header.
std::optional<EdgeTable> find_edge_table(std::span<const KeptLine> lines);

/// The formats `edges`, `counted` and `adjlist`. Throws InputError where the lines have two readings: with no
/// format, between those three; and unless the user named it, also as to a header or a name.
GraphListing list_named_edges(std::vector<KeptLine> lines, std::optional<GraphFormat> format, bool is_named,
                              const LineReader& input);

}  // namespace puzzlesat::formats
