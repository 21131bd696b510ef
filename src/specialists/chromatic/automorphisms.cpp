#include "specialists/chromatic/automorphisms.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "base/random.hpp"

namespace puzzlesat::specialists {

namespace {

/// Individualises a vertex and each possible image of it, and refines both labellings, until no two vertices
/// share a label (McKay 1981).
class AutomorphismFinder {
public:
    AutomorphismFinder(const Graph& graph, const Deadline& deadline) : graph_(graph), deadline_(deadline) {}

    std::vector<Permutation> run() && {
        const Labels labels = refined(Labels(graph_.vertex_count()));
        extend(labels, labels);
        return std::move(found_);
    }

private:
    using Labels = std::vector<std::uint64_t>;

    static constexpr std::size_t most_found = 32;

    static Labels sorted(Labels labels) {
        std::ranges::sort(labels);
        return labels;
    }

    /// Each label takes in those of the neighbours, while that tells more vertices apart.
    Labels refined(Labels labels) {
        deadline_.check();
        for (std::size_t kinds = 0;;) {
            Labels next(labels.size());
            for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
                std::uint64_t sum = 0;
                for (const int neighbour : graph_.neighbours(vertex)) sum += labels[neighbour];
                next[vertex] = hash_of(std::array{labels[vertex], sum});
            }
            work_left_ -= 2 * std::ssize(graph_.edges()) + 100 * std::ssize(labels);
            labels = std::move(next);
            const std::size_t now = std::set(labels.begin(), labels.end()).size();
            if (std::exchange(kinds, now) >= now) return labels;
        }
    }

    Labels with_one_apart(Labels labels, int vertex) {
        ++labels[vertex];
        return refined(std::move(labels));
    }

    void extend(const Labels& from, const Labels& to) {
        const Labels in_order = sorted(from);
        if (in_order != sorted(to)) return;
        const auto shared = std::ranges::adjacent_find(in_order);
        if (shared == in_order.end()) return keep_if_automorphism(from, to);
        const Labels finer =
            with_one_apart(from, static_cast<int>(std::ranges::find(from, *shared) - from.begin()));
        for (int image = 0; image < graph_.vertex_count() && found_.size() < most_found && work_left_ > 0;
             ++image) {
            if (to[image] == *shared) extend(finer, with_one_apart(to, image));
        }
    }

    void keep_if_automorphism(const Labels& from, const Labels& to) {
        Permutation images;
        for (const std::uint64_t label : from)
            images.push_back(static_cast<int>(std::ranges::find(to, label) - to.begin()));
        const auto is_kept = [&](Graph::Edge edge) {
            return graph_.has_edge(images[edge.first], images[edge.second]);
        };
        if (std::ranges::all_of(graph_.edges(), is_kept)) found_.push_back(std::move(images));
    }

    const Graph& graph_;
    const Deadline& deadline_;
    std::int64_t work_left_ = 20'000'000;
    std::vector<Permutation> found_;
};

/// In order. Empty if it has more members than that.
PermutationGroup generated_by(const std::array<Permutation, 2>& generators, std::size_t largest_order) {
    PermutationGroup group(1, Permutation(generators[0].size()));
    std::iota(group[0].begin(), group[0].end(), 0);
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const Permutation& generator : generators) {
            Permutation product = group[next];
            for (int& image : product) image = generator[image];
            if (std::ranges::count(group, product) == 0) group.push_back(std::move(product));
        }
        if (group.size() > largest_order) return {};
    }
    std::ranges::sort(group);
    return group;
}

}  // namespace

std::vector<PermutationGroup> small_symmetry_groups(const Graph& graph, std::size_t largest_order,
                                                    const Deadline& deadline) {
    constexpr std::size_t most_groups = 12;
    const std::vector<Permutation> found = AutomorphismFinder(graph, deadline).run();
    std::set<PermutationGroup> distinct;
    for (std::size_t j = 0; j < found.size(); ++j) {
        for (std::size_t i = 0; i <= j; ++i)
            distinct.insert(generated_by({found[i], found[j]}, largest_order));
    }
    std::vector<PermutationGroup> groups;
    std::ranges::copy_if(distinct, std::back_inserter(groups),
                         [](const PermutationGroup& each) { return each.size() > 1; });
    std::ranges::stable_sort(groups, std::greater(), &PermutationGroup::size);
    groups.resize(std::min(groups.size(), most_groups));
    Permutation& identity = groups.emplace_back().emplace_back(graph.vertex_count());
    std::iota(identity.begin(), identity.end(), 0);
    return groups;
}

}  // namespace puzzlesat::specialists
