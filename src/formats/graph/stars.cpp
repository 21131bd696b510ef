#include "formats/graph/stars.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::formats {

namespace {

/// Data frames write whole numbers as reals once a column has a gap.
std::string usual_spelling(const std::string& name) {
    const std::size_t point = name.find('.');
    const bool is_whole = point != std::string::npos && point + 1 < name.size() &&
                          name.find_first_not_of('0', point + 1) == std::string::npos &&
                          parse_integer<std::int64_t>(std::string_view(name).substr(0, point));
    return is_whole ? name.substr(0, point) : composed(name);
}

std::string loosest_spelling(const std::string& name) {
    const std::optional<std::int64_t> number = parse_integer<std::int64_t>(name);
    return number ? std::to_string(*number) : case_folded(name);
}

}  // namespace

void Stars::add(const Star& star, std::size_t line) {
    if (star.names.empty()) return;
    all.push_back({mentions_.size(), line, static_cast<int>(star.names.size()), star.is_list});
    for (const std::string& name : star.names) mentions_.push_back(names.number_of(name, line));
}

std::vector<bool> Stars::heads() const {
    std::vector<bool> is_head(names.count());
    for (const Numbered& star : all) {
        if (star.is_list) is_head[vertices(star).front()] = true;
    }
    return is_head;
}

void Stars::merge_spellings() {
    const std::vector<bool> is_head = heads();
    const int count = names.count();
    std::vector<int> usual(count);
    DeadlinePacer pacer(input_.deadline());
    for (int vertex = 0; vertex < count; ++vertex, pacer.tick()) {
        usual[vertex] = vertex;
        const std::string spelling = usual_spelling(names[vertex]);
        if (spelling == names[vertex]) continue;
        const std::optional<int> twin = names.find(spelling);
        if (is_head[vertex] && (!twin || (*twin < count && is_head[*twin]))) continue;
        usual[vertex] = names.number_of(spelling, 0);
    }
    for (int& vertex : mentions_) vertex = usual[vertex];
}

void Stars::refuse_look_alikes() const {
    const std::vector<bool> is_head = heads();
    std::vector<bool> is_mentioned(names.count());
    for (const int vertex : vertices_from(0)) is_mentioned[vertex] = true;
    std::unordered_map<std::string, int> first_with;  // Only those whose loosest spelling is another.
    DeadlinePacer pacer(input_.deadline());
    for (int vertex = 0; vertex < names.count(); ++vertex, pacer.tick()) {
        const std::string loosest = loosest_spelling(names[vertex]);
        if (loosest == names[vertex] || !is_mentioned[vertex]) continue;
        const std::optional<int> plain = names.find(loosest);
        const int twin =
            plain && is_mentioned[*plain] ? *plain : first_with.try_emplace(loosest, vertex).first->second;
        if (twin == vertex || (is_head[vertex] && is_head[twin])) continue;
        const auto later = std::ranges::find_if(all, [&](const Numbered& star) {
            return std::ranges::count(vertices(star), std::max(vertex, twin)) > 0;
        });
        throw InputError(input_.at(later->line),
                         fmt::format("the names {} and {} differ only in {}; spell them alike, or if they "
                                     "are two vertices pass --format edges",
                                     in_quotes(names[twin]), in_quotes(names[vertex]),
                                     parse_integer(loosest) ? "zeros" : "case"));
    }
}

void Stars::refuse_lists_as_names() const {
    std::vector<bool> is_first(names.count());
    for (const Numbered& star : all) is_first[vertices(star).front()] = true;
    const auto is_vertex = [&](std::string_view word) { return names.find(std::string(word)).has_value(); };
    for (const Numbered& star : all) {
        const std::string& name = names[vertices(star).back()];
        if (is_first[vertices(star).back()] || name.find_first_of(" ,;|") == std::string::npos) continue;
        const std::vector<std::string_view> words = split_words(name, " ,;|[]'");
        if (words.size() > 1 && std::ranges::count_if(words, is_vertex) > 1)
            throw InputError(input_.at(star.line),
                             fmt::format("{} is a list of neighbours, or one name; write 'vertex: "
                                         "neighbours' for the one, or pass --format edges for the other",
                                         in_quotes(name)));
    }
}

void Stars::list_into(GraphListing& listing) const {
    DeadlinePacer pacer(input_.deadline());
    std::vector<int> place(names.count(), -1);
    const auto add_vertex = [&](int vertex) {
        pacer.tick();
        if (place[vertex] >= 0) return;
        place[vertex] = listing.vertex_count++;
        listing.names.push_back(names[vertex]);
    };
    for (const Numbered& star : all) {
        if (star.is_list) add_vertex(vertices(star).front());
    }
    std::ranges::for_each(vertices_from(0), add_vertex);
    for (const Numbered& star : all) {
        pacer.tick();
        for (const int neighbour : vertices(star).subspan(1))
            listing.add_edge(place[vertices(star).front()], place[neighbour], input_, star.line);
    }
}

}  // namespace puzzlesat::formats
