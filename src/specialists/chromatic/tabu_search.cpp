#include "specialists/chromatic/tabu_search.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace puzzlesat::specialists {

TabuSearch::TabuSearch(const Graph& graph, int colours, Random& random)
    : graph_(graph),
      colours_(colours),
      width_((colours + lanes - 1) / lanes * lanes),
      random_(random),
      costs_(static_cast<std::size_t>(graph.vertex_count()) * width_),
      bars_ending_(longest_bar) {}

std::int64_t TabuSearch::start_from(const Colouring& colours) {
    now_ = {colours, 0};
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
        std::fill_n(costs_of(vertex), width_, bar);
        std::fill_n(costs_of(vertex), colours_, 0);
    }
    const auto count = [&](int vertex) {
        const int colour = now_.colours[vertex];
        now_.conflicts += costs_of(vertex)[colour];
        costs_of(vertex)[colour] += bar;
        for (const int neighbour : graph_.neighbours(vertex)) ++costs_of(neighbour)[colour];
    };
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
        if (colours[vertex] >= 0) count(vertex);
    }
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
        if (colours[vertex] >= 0) continue;
        const Cost* const costs = costs_of(vertex);
        now_.colours[vertex] = static_cast<int>(std::min_element(costs, costs + colours_) - costs);
        count(vertex);
    }

    in_conflict_.clear();
    place_.assign(graph_.vertex_count(), -1);
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex)
        note_conflict(vertex, costs_of(vertex)[now_.colours[vertex]] > bar);
    for (std::vector<Move>& moves : bars_ending_) moves.clear();
    best_ = now_;
    steps_ = 0;
    return 3 * std::ssize(graph_.edges()) + 20 * std::ssize(colours) + std::ssize(costs_) / lanes;
}

std::int64_t TabuSearch::step() {
    std::vector<Move>& ended = bars_ending_[++steps_ % longest_bar];
    for (const auto [vertex, colour] : ended) costs_of(vertex)[colour] -= bar;
    ended.clear();

    const std::int64_t effort = 60 + std::ssize(in_conflict_) * (5 + width_ / lanes);
    Move move{};
    if (!choose(move)) return effort;
    const std::size_t tenure = std::min(1 + random_.below(10) + in_conflict_.size() * 3 / 5, longest_bar - 1);
    bars_ending_[(steps_ + tenure) % longest_bar].push_back({move.vertex, now_.colours[move.vertex]});
    recolour(move);
    assert((now_.conflicts == 0) == in_conflict_.empty());
    if (now_.conflicts <= best_.conflicts) best_ = now_;
    return effort + graph_.degree(move.vertex);
}

bool TabuSearch::choose(Move& move) {
    int best_change = std::numeric_limits<int>::max();
    ties_.clear();
    for (const int vertex : in_conflict_) {
        const Cost* const costs = costs_of(vertex);
        Cost least = bar;
        for (int colour = 0; colour < width_ / lanes * lanes; ++colour)
            least = std::min(least, costs[colour]);
        const int change = least - (costs[now_.colours[vertex]] - bar);
        if (change > best_change || least == bar) continue;
        if (change < best_change) ties_.clear();
        best_change = change;
        ties_.push_back(vertex);
    }
    if (ties_.empty()) return false;

    move.vertex = ties_[random_.below(ties_.size())];
    const Cost* const costs = costs_of(move.vertex);
    const int least = best_change + costs[now_.colours[move.vertex]] - bar;
    ties_.resize(colours_ + 1);
    std::size_t count = 0;
    for (int colour = 0; colour < colours_; ++colour) {
        ties_[count] = colour;
        count += costs[colour] == least ? 1 : 0;
    }
    move.colour = ties_[random_.below(count)];
    return true;
}

/// The old colour keeps its `bar`, now as a move that is barred.
void TabuSearch::recolour(Move move) {
    const int from = std::exchange(now_.colours[move.vertex], move.colour);
    const int to = move.colour;
    Cost* const own = costs_of(move.vertex);
    now_.conflicts += own[to] - (own[from] - bar);
    note_conflict(move.vertex, own[to] > 0);
    own[to] += bar;
    for (const int neighbour : graph_.neighbours(move.vertex)) {
        Cost* const costs = costs_of(neighbour);
        --costs[from];
        ++costs[to];
        const int colour = now_.colours[neighbour];
        if (colour == from || colour == to) note_conflict(neighbour, costs[colour] > bar);
    }
}

void TabuSearch::note_conflict(int vertex, bool is_in_conflict) {
    if (is_in_conflict == (place_[vertex] >= 0)) return;
    if (is_in_conflict) {
        place_[vertex] = static_cast<int>(in_conflict_.size());
        in_conflict_.push_back(vertex);
        return;
    }
    in_conflict_[place_[vertex]] = in_conflict_.back();
    place_[in_conflict_.back()] = place_[vertex];
    place_[vertex] = -1;
    in_conflict_.pop_back();
}

}  // namespace puzzlesat::specialists
