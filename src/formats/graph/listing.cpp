#include "formats/graph/listing.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::formats {

namespace {

/// An id may hold any character, and a name may not.
std::string name_for(std::string_view id) {
    return printable(composed(with_plain_spaces(printable(id))));
}

}  // namespace

void refuse_too_many_edges(const Location& where) {
    throw InputError(where, fmt::format("a graph may list at most {} edges", most_listed_edges));
}

int read_vertex_count(std::string_view word, const Location& where) {
    const int count = parse_integer(word).value_or(0);
    if (count >= 1 && count <= most_vertices) return count;
    throw InputError(
        where, fmt::format("a graph has from 1 to {} vertices; got {}", most_vertices, in_quotes(word)));
}

int read_vertex_number(std::string_view word, int vertex_count, const LineReader& input, std::size_t line) {
    const std::optional<int> number = parse_integer(word);
    if (!number) throw InputError(input.at(line), "expected a whole number; got " + in_quotes(word));
    if (*number >= 1 && *number <= vertex_count) return *number - 1;
    throw InputError(input.at(line),
                     fmt::format("there is no vertex {}: they run from 1 to {}", *number, vertex_count));
}

int LabelledVertices::mention(std::string_view id, std::size_t line) {
    const int vertex = ids_.number_of(name_for(id), line);
    if (vertex == std::ssize(labels_)) labels_.push_back(ids_[vertex]);
    return vertex;
}

int LabelledVertices::declare(std::string_view id, std::size_t line) {
    const int expected = ids_.count();
    if (mention(id, line) != expected)
        throw InputError(input_.at(line), "two nodes have the id " + in_quotes(id));
    return expected;
}

int LabelledVertices::find(std::string_view id, std::size_t line) const {
    if (const std::optional<int> vertex = ids_.find(name_for(id))) return *vertex;
    throw InputError(input_.at(line),
                     fmt::format("an edge names {}, which is the id of no node", in_quotes(id)));
}

void LabelledVertices::set_label(int vertex, std::string_view label) {
    if (printable(label) == label) labels_[vertex] = name_for(label);
}

void LabelledVertices::move_into(GraphListing& listing) && {
    VertexNames labels(input_);
    for (const std::string& label : labels_) labels.number_of(label, 0);
    listing.vertex_count = ids_.count();
    listing.names = std::move(labels.count() == ids_.count() ? labels : ids_).release();
}

}  // namespace puzzlesat::formats
