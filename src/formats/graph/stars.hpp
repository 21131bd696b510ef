#pragma once

#include <span>
#include <vector>

#include "formats/graph/edge_line.hpp"
#include "formats/graph/listing.hpp"

namespace puzzlesat::formats {

/// The lines of an edge list, with their names as numbers.
class Stars {
public:
    struct Numbered {
        std::size_t first;  ///< Among the mentions.
        std::size_t line;
        int size;
        bool is_list;
    };

    explicit Stars(const LineReader& input) : names(input), input_(input) {}

    void add(const Star& star, std::size_t line);

    [[nodiscard]] std::span<const int> vertices(const Numbered& star) const {
        return std::span(mentions_).subspan(star.first, star.size);
    }

    /// Those of all stars from this one on.
    [[nodiscard]] std::span<const int> vertices_from(std::size_t star) const {
        return std::span(mentions_).subspan(star < all.size() ? all[star].first : mentions_.size());
    }

    /// For each name, whether it heads a list.
    [[nodiscard]] std::vector<bool> heads() const;

    /// Makes one vertex of names that differ only in how accents are encoded, or as `3` and `3.0` do. Two
    /// that each head a list stay two.
    void merge_spellings();

    /// Throws InputError for two others that differ only in case or in leading zeros.
    void refuse_look_alikes() const;

    /// Throws InputError for a name such as `b c` that heads no line, if `b` and `c` are vertices.
    void refuse_lists_as_names() const;

    /// The vertices are in the order in which they come, those at the head of a list first.
    void list_into(GraphListing& listing) const;

    VertexNames names;
    std::vector<Numbered> all;

private:
    const LineReader& input_;
    std::vector<int> mentions_;
};

}  // namespace puzzlesat::formats
