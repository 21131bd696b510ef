// nauty's graph6 and sparse6: a graph on each line, six bits to a character. Vertices are called 0, 1 and so
// on.

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

namespace {

class SixBits {
public:
    explicit SixBits(std::string_view text) : text_(text) {}

    static bool can_read(std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '?' && c <= '~'; });
    }

    [[nodiscard]] std::int64_t left() const { return 6 * std::ssize(text_) - taken_; }

    /// The highest bit first; zeros past the end.
    std::int64_t take(int bits) {
        std::int64_t value = 0;
        for (; bits > 0; --bits, ++taken_)
            value = 2 * value + (left() > 0 ? (text_[taken_ / 6] - '?') >> (5 - taken_ % 6) & 1 : 0);
        return value;
    }

    /// One character, or three after a `~`, or six after two.
    std::int64_t take_order() {
        const int marks = text_.starts_with("~~") ? 2 : text_.starts_with('~') ? 1 : 0;
        take(6 * marks);
        return take(marks == 0 ? 6 : 18 * marks);
    }

private:
    std::string_view text_;
    std::int64_t taken_ = 0;
};

bool has_room_for_triangle(const SixBits& bits, std::int64_t order) {
    return order <= most_vertices && bits.left() == (order * (order - 1) / 2 + 5) / 6 * 6;
}

/// The upper triangle of the adjacency matrix, column by column.
void read_triangle(SixBits& bits, const LineReader& input, GraphListing& listing) {
    if (!has_room_for_triangle(bits, listing.vertex_count))
        throw InputError(input.here(), fmt::format("the line is not as long as graph6 is for {} vertices",
                                                   listing.vertex_count));
    DeadlinePacer pacer(input.deadline());
    for (int v = 1; v < listing.vertex_count; ++v, pacer.tick()) {
        for (int u = 0; u < v; ++u) {
            if (bits.take(1) == 1) listing.add_edge(u, v, input, input.line_number());
        }
    }
}

/// Each step is a bit that moves on to the next vertex, and a number: a later vertex to go to, or a
/// neighbour.
void read_steps(SixBits& bits, const LineReader& input, GraphListing& listing) {
    const int width = static_cast<int>(std::bit_width(static_cast<unsigned>(listing.vertex_count - 1)));
    DeadlinePacer pacer(input.deadline());
    for (int vertex = 0; bits.left() > width; pacer.tick()) {
        vertex += static_cast<int>(bits.take(1));
        const int other = static_cast<int>(bits.take(width));
        if (other > vertex) {
            vertex = other;
        } else if (vertex < listing.vertex_count) {
            listing.add_edge(other, vertex, input, input.line_number());
        }
        if (vertex < listing.vertex_count) continue;
        if (bits.left() >= 6)
            throw InputError(input.here(), "the line goes on after the last vertex of its graph");
        break;
    }
}

}  // namespace

bool is_graph6(std::string_view line) {
    if (line.starts_with(':')) return SixBits::can_read(line.substr(1));
    SixBits bits(line);
    return SixBits::can_read(line) && has_room_for_triangle(bits, bits.take_order());
}

GraphListing list_graph6(std::string_view line, const LineReader& input) {
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
        if (line.starts_with(header)) line.remove_prefix(header.size());
    }
    const bool is_sparse = line.starts_with(':');
    if (!SixBits::can_read(line.substr(is_sparse ? 1 : 0)))
        throw InputError(input.here(), in_quotes(line) + " is neither graph6 nor sparse6");
    SixBits bits(line.substr(is_sparse ? 1 : 0));
    GraphListing listing{is_sparse ? GraphFormat::sparse6 : GraphFormat::graph6, input.line_number()};
    listing.vertex_count = read_vertex_count(std::to_string(bits.take_order()), input.here());
    is_sparse ? read_steps(bits, input, listing) : read_triangle(bits, input, listing);
    DeadlinePacer pacer(input.deadline());
    for (int vertex = 0; vertex < listing.vertex_count; ++vertex, pacer.tick())
        listing.names.push_back(std::to_string(vertex));
    return listing;
}

}  // namespace puzzlesat::formats
