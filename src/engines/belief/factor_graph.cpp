#include "engines/belief/factor_graph.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace puzzlesat::engines {

namespace {

constexpr int none = -1;

/// The slots of each layer that could stand for the variables: it fills as many slots, with all the
/// candidates.
std::vector<std::vector<int>> covering_layers(const AmoGroups& problem) {
    std::map<int, std::vector<int>> layers;
    for (int slot = 0; slot < problem.slot_count(); ++slot) {
        if (problem.slot(slot).is_exact) layers[problem.slot(slot).layer].push_back(slot);
    }
    std::vector<std::vector<int>> covering;
    for (auto& [layer, slots] : layers) {
        std::int64_t members = 0;
        for (const int slot : slots) members += std::ssize(problem.members(slot));
        if (std::ssize(slots) == problem.open_count() && members == problem.candidate_count())
            covering.push_back(std::move(slots));
    }
    return covering;
}

/// How many edges are saved if these slots are the choices, as judged by a sample of them.
std::int64_t edges_shared(const AmoGroups& problem, std::span<const int> slots) {
    constexpr std::size_t sample = 32;
    std::int64_t shared = 0;
    std::vector<int> met;
    for (std::size_t i = 0; i < slots.size(); i += 1 + slots.size() / sample) {
        met.clear();
        for (const int candidate : problem.members(slots[i]))
            std::ranges::remove_copy(problem.slots_of(candidate), std::back_inserter(met), slots[i]);
        std::ranges::sort(met);
        shared += std::ssize(std::ranges::unique(met));
    }
    return shared;
}

/// Nothing if the variables make as good choices.
std::vector<int> best_layer(const AmoGroups& problem) {
    std::vector<int> best;
    std::int64_t most_shared = 0;
    for (std::vector<int>& slots : covering_layers(problem)) {
        const std::int64_t shared = edges_shared(problem, slots);
        if (shared > most_shared) best = std::move(slots);
        most_shared = std::max(most_shared, shared);
    }
    return best;
}

/// A *group* here is a slot, or an open variable numbered after the slots.
class GraphBuilder {
public:
    GraphBuilder(FactorGraph& graph, const AmoGroups& problem)
        : graph_(graph), problem_(problem), uses_(problem.slot_count() + problem.open_count()) {}

    void add_variable(int open) {
        for (int rank = 0; rank < problem_.width(open); ++rank)
            add_option(problem_.first_candidate(open) + rank, none, none);
        close_choice();
    }

    void add_slot(int slot, std::span<const int> owners) {
        for (const int candidate : problem_.members(slot))
            add_option(candidate, slot, problem_.slot_count() + owners[candidate]);
        close_choice();
    }

private:
    struct Use {
        int factor = none;
        int last_edge = none;
    };

    void add_option(int candidate, int own_slot, int group_in_its_place) {
        for (const int slot : problem_.slots_of(candidate))
            link(slot == own_slot ? group_in_its_place : slot);
        const auto count = static_cast<int>(problem_.slots_of(candidate).size());
        graph_.links_each = graph_.candidates.empty() || graph_.links_each == count ? count : 0;
        graph_.candidates.push_back(candidate);
        graph_.first_links.push_back(static_cast<int>(graph_.links.size()));
    }

    void link(int group) {
        Use& use = uses_[group];
        if (use.factor == none) {
            use.factor = static_cast<int>(graph_.odds_of_none.size());
            const bool is_exact = group >= problem_.slot_count() || problem_.slot(group).is_exact;
            graph_.odds_of_none.push_back(is_exact ? 0 : 1);
        }
        const int first_edge = graph_.choices.back().first_edge;
        if (use.last_edge < first_edge) {
            use.last_edge = static_cast<int>(graph_.factors.size());
            graph_.factors.push_back(use.factor);
        }
        graph_.links.push_back(use.last_edge - first_edge);
    }

    void close_choice() {
        const FactorGraph::Choice start = graph_.choices.back();
        const FactorGraph::Choice end{static_cast<int>(graph_.candidates.size()),
                                      static_cast<int>(graph_.factors.size())};
        graph_.choices.push_back(end);
        graph_.most_options = std::max(graph_.most_options, end.first_option - start.first_option);
        graph_.most_edges = std::max(graph_.most_edges, end.first_edge - start.first_edge);
    }

    FactorGraph& graph_;
    const AmoGroups& problem_;
    std::vector<Use> uses_;
};

}  // namespace

FactorGraph::FactorGraph(AmoGroups& problem, const Deadline& deadline) {
    problem.claim((std::uint64_t{3} * problem.candidate_count() + std::uint64_t{2} * problem.member_count()) *
                  sizeof(int));
    candidates.reserve(problem.candidate_count());
    first_links.reserve(problem.candidate_count() + 1);
    links.reserve(problem.member_count());
    factors.reserve(problem.member_count());

    GraphBuilder builder(*this, problem);
    DeadlinePacer pacer(deadline);
    const std::vector<int> slots = best_layer(problem);
    std::vector<int> owners;
    owners.reserve(slots.empty() ? 0 : problem.candidate_count());
    for (int open = 0; open < problem.open_count(); ++open) {
        pacer.tick();
        if (slots.empty()) {
            builder.add_variable(open);
        } else {
            owners.insert(owners.end(), problem.width(open), open);
        }
    }
    for (const int slot : slots) {
        pacer.tick();
        builder.add_slot(slot, owners);
    }
}

}  // namespace puzzlesat::engines
