#include "specialists/human_steps/link_graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"

namespace puzzlesat::specialists::human {

namespace {

std::uint64_t scrambled(std::uint64_t colour) {
    return Random(colour).next();
}

/// The numbers from 0, by rising key.
template <class Key>
std::vector<int> order_by(int count, Key key) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, key);
    return order;
}

}  // namespace

LinkGraph::LinkGraph(const UnitMap& map, std::vector<Candidate> candidates, std::span<const Value> solution)
    : map_(&map), solution_(solution), candidates_(std::move(candidates)) {
    std::vector<std::pair<int, int>> memberships;  // A group and a node.
    memberships.reserve(4 * candidates_.size());
    for (int node = 0; node < node_count(); ++node) {
        if (node == 0 || candidates_[node].cell != candidates_[node - 1].cell) groups_.push_back({-1, true});
        memberships.emplace_back(group_count() - 1, node);
    }
    std::vector<int> group_at(map.unit_count() * map.side(), -1);
    for (int node = 0; node < node_count(); ++node) {
        for (const UnitMap::Seat seat : map.seats(candidates_[node].cell)) {
            int& index = group_at[seat.unit * map.side() + candidates_[node].digit];
            if (index < 0) {
                index = group_count();
                groups_.push_back({seat.unit, map.is_house(seat.unit)});
            }
            memberships.emplace_back(index, node);
        }
    }
    members_ = FlatLists<int>(group_count(), [&](auto add) {
        for (const auto& [index, node] : memberships) add(index, node);
    });
    index_groups();
}

void LinkGraph::index_groups() {
    groups_of_ = FlatLists<int>(node_count(), [&](auto add) {
        for (int index = 0; index < group_count(); ++index) {
            for (const int node : members(index)) add(node, index);
        }
    });
}

/// Each takes on the colours of its neighbours, for a few rounds.
void LinkGraph::refine(Colouring& colours) const {
    constexpr int rounds = 5;
    for (int round = 0; round < rounds; ++round) {
        for (int index = 0; index < group_count(); ++index) {
            std::uint64_t sum = 3 * colours.groups[index];
            for (const int node : members(index)) sum += colours.nodes[node];
            colours.groups[index] = scrambled(sum);
        }
        for (int node = 0; node < node_count(); ++node) {
            std::uint64_t sum = 5 * colours.nodes[node];
            for (const int index : groups_of(node)) sum += colours.groups[index];
            colours.nodes[node] = scrambled(sum);
        }
    }
}

/// Colour refinement. Nodes that it cannot tell apart are taken for symmetric, so any one may be set apart.
void LinkGraph::renumber_canonically() {
    Colouring colours;
    for (int node = 0; node < node_count(); ++node) colours.nodes.push_back(scrambled(is_true(node) ? 1 : 0));
    for (const Group each : groups_)
        colours.groups.push_back(each.is_cell()                    ? 0
                                 : !each.is_exact                  ? 1
                                 : map_->unit(each.unit).is_line() ? 2
                                                                   : 3);
    const auto colour_of = [&](int node) { return colours.nodes[node]; };
    std::vector<int> nodes;
    for (bool has_tie = true; has_tie;) {
        refine(colours);
        nodes = order_by(node_count(), colour_of);
        const auto tie = std::ranges::adjacent_find(nodes, {}, colour_of);
        has_tie = tie != nodes.end();
        if (has_tie) ++colours.nodes[*tie];
    }
    const std::vector<int> groups = order_by(group_count(), [&](int index) {
        return std::pair(!groups_[index].is_cell(), colours.groups[index]);
    });

    const LinkGraph old = *this;
    std::vector<int> new_index(group_count());
    for (int index = 0; index < group_count(); ++index) {
        groups_[index] = old.group(groups[index]);
        new_index[groups[index]] = index;
    }
    for (int node = 0; node < node_count(); ++node) candidates_[node] = old.candidate(nodes[node]);
    members_ = FlatLists<int>(group_count(), [&](auto add) {
        for (int node = 0; node < node_count(); ++node) {
            for (const int index : old.groups_of(nodes[node])) add(new_index[index], node);
        }
    });
    index_groups();
}

}  // namespace puzzlesat::specialists::human
