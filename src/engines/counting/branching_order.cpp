#include "engines/counting/branching_order.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace puzzlesat::engines {

namespace {

constexpr std::size_t widest_cut = 100;

/// Two open variables are neighbours if they share a constraint. Nothing if one has too many of them.
std::optional<std::vector<std::set<int>>> primal_graph(const ConstraintGraph& graph, const Domains& domains,
                                                       DeadlinePacer& pacer) {
    std::vector<std::set<int>> neighbours(domains.variable_count());
    std::vector<int> open;
    std::size_t room = 3'000'000;
    const auto join = [&](const auto& members, auto variable_of) {
        pacer.tick();
        open.clear();
        for (const auto& member : members) {
            if (!domains.is_fixed(variable_of(member))) open.push_back(variable_of(member).index);
        }
        if (open.size() > widest_cut || open.size() * open.size() > room) return false;
        room -= open.size() * open.size();
        for (const int one : open) {
            neighbours[one].insert(open.begin(), open.end());
            neighbours[one].erase(one);
        }
        return true;
    };
    const auto of_term = [](Term term) { return term.var; };
    bool fits = std::ranges::all_of(graph.groups(),
                                    [&](std::span<const Term> group) { return join(group, of_term); });
    for (int index = 0; fits && index < std::ssize(graph.general()); ++index)
        fits = join(graph.scope(index), std::identity());
    for (Var x; fits && x.index < domains.variable_count(); ++x.index) {
        for (const Term other : graph.differences(x))
            fits = fits && join(std::array{Term{x}, other}, of_term);
    }
    return fits ? std::optional(std::move(neighbours)) : std::nullopt;
}

}  // namespace

std::vector<int> ranks_for_cutting(const ConstraintGraph& graph, const Domains& domains,
                                   const Deadline& deadline) {
    DeadlinePacer pacer(deadline);
    std::optional<std::vector<std::set<int>>> neighbours = primal_graph(graph, domains, pacer);
    if (!neighbours) return {};

    // Of equals, the one that has waited longest goes first, and the end of a path is no better than its
    // middle. So a path is cut in halves, and not nibbled from one end.
    using Turn = std::tuple<std::size_t, int, int>;
    std::vector<Turn> turns(domains.variable_count());
    std::set<Turn> waiting;
    int clock = 0;
    const auto enqueue = [&](int variable) {
        waiting.insert(
            turns[variable] = {std::max<std::size_t>((*neighbours)[variable].size(), 2), ++clock, variable});
    };
    for (Var x; x.index < domains.variable_count(); ++x.index) {
        if (!domains.is_fixed(x)) enqueue(x.index);
    }
    const std::size_t widest = std::min(widest_cut, waiting.size() / 3);
    std::vector<int> ranks(domains.variable_count());
    for (int rank = 0; !waiting.empty(); ++rank, pacer.tick()) {
        const int variable = std::get<2>(waiting.extract(waiting.begin()).value());
        const std::set<int> around = std::move((*neighbours)[variable]);
        if (around.size() > widest) return {};
        ranks[variable] = rank;
        for (const int other : around) {
            waiting.erase(turns[other]);
            (*neighbours)[other].insert(around.begin(), around.end());
            (*neighbours)[other].erase(other);
            (*neighbours)[other].erase(variable);
            enqueue(other);
        }
    }
    return ranks;
}

}  // namespace puzzlesat::engines
