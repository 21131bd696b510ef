#include "specialists/chromatic/class_cover.hpp"

#include <algorithm>

#include "base/distinct.hpp"
#include "specialists/chromatic/lower_bounds.hpp"

namespace puzzlesat::specialists {

namespace {

constexpr std::size_t most_transversals = 300'000;

WideSet set_of_vertices(std::span<const int> vertices) {
    WideSet set;
    for (const int vertex : vertices) set.insert(vertex);
    return set;
}

WideSet image_of_set(const WideSet& set, const std::vector<int>& images) {
    WideSet image;
    set.for_each([&](int vertex) { image.insert(images[vertex]); });
    return image;
}

}  // namespace

std::unique_ptr<ClassCover> ClassCover::start(const Graph& graph, int colours, const Deadline& deadline) {
    constexpr std::int64_t effort_for_cliques = 20'000'000;
    const int size = graph.vertex_count();
    if (size == 0 || size > WideSet::capacity) return nullptr;
    // The argument holds for any of these cliques that cover the graph, so it needs not all of them.
    std::vector<WideSet> cliques;
    WideSet covered;
    visit_cliques(graph, colours, effort_for_cliques, deadline, [&](std::span<const int> clique) {
        covered = covered | cliques.emplace_back(set_of_vertices(clique.first(colours)));
        return std::ssize(cliques) < size ? colours : size + 1;
    });
    return covered.size() == size ? std::make_unique<ClassCover>(graph, colours, std::move(cliques))
                                  : nullptr;
}

ClassCover::ClassCover(const Graph& graph, int colours, std::vector<WideSet> cliques)
    : graph_(graph), colours_(colours), cliques_(std::move(cliques)) {
    WideSet all;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        closed_neighbours_.emplace_back(set_of_vertices(graph.neighbours(vertex))).insert(vertex);
        all.insert(vertex);
    }
    open({}, all, credit_);
}

void ClassCover::open(const WideSet& chosen, const WideSet& free, std::int64_t& effort) {
    effort -= 20 + 4 * std::ssize(cliques_);
    const WideSet* narrowest = nullptr;
    int fewest = WideSet::capacity + 1;
    for (const WideSet& clique : cliques_) {
        if (!(clique & chosen).empty()) continue;
        const int ways = (clique & free).size();
        if (ways == 0) return;
        if (ways < fewest) narrowest = &clique;
        fewest = std::min(fewest, ways);
    }
    if (narrowest == nullptr) return transversals_.push_back(chosen);
    prefixes_.push_back({chosen, free, *narrowest & free});
}

void ClassCover::list_transversals(std::int64_t& effort) {
    while (!prefixes_.empty() && effort > 0 && transversals_.size() <= most_transversals) {
        auto [chosen, free, untried] = prefixes_.back();
        const int vertex = untried.first();
        prefixes_.back().untried.flip(vertex);
        if (prefixes_.back().untried.empty()) prefixes_.pop_back();
        chosen.insert(vertex);
        open(chosen, free - closed_neighbours_[vertex], effort);
    }
}

std::optional<WideSet> ClassCover::orbits_of(const WideSet& transversal, const Quotient& quotient) {
    for (const Permutation& images : quotient.group) {
        const WideSet image = image_of_set(transversal, images);
        if (image != transversal && !(image & transversal).empty()) return std::nullopt;
    }
    return image_of_set(transversal, quotient.orbit_of);
}

Verdict ClassCover::search(Quotient& quotient, std::int64_t& effort) {
    if (!quotient.search) {
        quotient.orbit_of = quotient.group.front();
        for (const Permutation& images : quotient.group)
            std::ranges::transform(images, quotient.orbit_of, quotient.orbit_of.begin(), std::ranges::min);
        std::vector<WideSet> sets;
        for (const WideSet& transversal : transversals_) {
            if (const std::optional<WideSet> orbits = orbits_of(transversal, quotient))
                sets.push_back(*orbits);
        }
        effort -= 100 * std::ssize(transversals_) + 300 * std::ssize(sets);
        sort_distinct(sets);
        quotient.search.emplace(set_of_vertices(quotient.orbit_of), std::move(sets));
    }
    return quotient.search->run(effort);
}

void ClassCover::colour_by(const Quotient& quotient) {
    colouring_.assign(graph_.vertex_count(), 0);
    int colour = 0;
    for (const WideSet& orbits : quotient.search->chosen()) {
        const auto transversal = std::ranges::find_if(
            transversals_, [&](const WideSet& each) { return orbits_of(each, quotient) == orbits; });
        for (const Permutation& images : quotient.group) {
            const WideSet image = image_of_set(*transversal, images);
            if (colouring_[image.first()] != 0) continue;
            ++colour;
            image.for_each([&](int vertex) { colouring_[vertex] = colour; });
        }
    }
}

Verdict ClassCover::run(std::int64_t effort, const Deadline& deadline) {
    constexpr std::int64_t stint = 10'000'000;
    for (credit_ += effort; credit_ > 0 && transversals_.size() <= most_transversals; deadline.check()) {
        std::int64_t left = std::min(credit_, stint);
        credit_ -= left;
        if (!prefixes_.empty()) {
            list_transversals(left);
        } else if (quotients_.empty()) {
            for (PermutationGroup& group : small_symmetry_groups(graph_, colours_, deadline))
                quotients_.push_back({std::move(group)});
        } else {
            turn_ %= quotients_.size();
            const Verdict verdict = search(quotients_[turn_], left);
            if (verdict == Verdict::solved) colour_by(quotients_[turn_]);
            if (verdict == Verdict::solved ||
                (verdict == Verdict::unsatisfiable && turn_ + 1 == quotients_.size()))
                return verdict;
            if (verdict == Verdict::unknown) {
                ++turn_;
            } else {
                quotients_.erase(quotients_.begin() + static_cast<std::ptrdiff_t>(turn_));
            }
        }
        credit_ += left;
    }
    return Verdict::unknown;
}

}  // namespace puzzlesat::specialists
