#include "formats/graph/vertex_names.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::formats {

namespace {

std::uint32_t hash_of_name(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

}  // namespace

std::size_t VertexNames::slot_of(std::string_view name, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].number >= 0 && (slots_[at].hash != hash || names_[slots_[at].number] != name))
        at = (at + 1) & mask;
    return at;
}

std::optional<int> VertexNames::find(std::string_view name) const {
    const int number = slots_[slot_of(name, hash_of_name(name))].number;
    return number < 0 ? std::nullopt : std::optional(number);
}

int VertexNames::number_of(std::string_view name, std::size_t line) {
    const std::uint32_t hash = hash_of_name(name);
    const std::size_t at = slot_of(name, hash);
    if (slots_[at].number >= 0) return slots_[at].number;
    // Broken bytes round an invisible character can close up into another when that is dropped.
    if (printable(name) != name || with_plain_spaces(name) != name)
        throw InputError(input_.at(line), in_quotes(name) + " is not printable UTF-8");
    if (count() == most_vertices)
        throw InputError(input_.at(line), fmt::format("a graph has from 1 to {} vertices", most_vertices));
    slots_[at] = {hash, count()};
    names_.emplace_back(name);
    if (2 * names_.size() > slots_.size()) grow();
    return count() - 1;
}

void VertexNames::grow() {
    const std::size_t mask = 2 * slots_.size() - 1;
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(mask + 1))) {
        if (slot.number < 0) continue;
        std::size_t at = slot.hash & mask;
        while (slots_[at].number >= 0) at = (at + 1) & mask;
        slots_[at] = slot;
    }
}

}  // namespace puzzlesat::formats
