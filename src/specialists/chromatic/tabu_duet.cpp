#include <algorithm>
#include <array>
#include <utility>

#include "specialists/chromatic/colour_walk.hpp"
#include "specialists/chromatic/tabu_search.hpp"

namespace puzzlesat::specialists {

namespace {

/// Each generation crosses two parents both ways and improves both children by tabu search. So that the two
/// do not grow alike, the best of an earlier cycle of generations returns in place of one.
class TabuDuet final : public ColourWalk {
public:
    explicit TabuDuet(const WalkStart& start)
        : colours_(start.colours),
          vertex_count_(start.graph.vertex_count()),
          random_(start.seed),
          search_(start.graph, start.colours, random_),
          steps_for_a_child_(first_steps_by_vertex * std::int64_t{vertex_count_}) {
        begin_anew();
        for (int vertex = 0; vertex < vertex_count_; ++vertex)
            children_[0][vertex] = start.partial[vertex] - 1;
        search_.start_from(children_[0]);
    }

    std::optional<Colouring> run(std::int64_t effort, const Deadline& deadline) override {
        for (DeadlinePacer pacer(deadline); search_.best().conflicts > 0; pacer.tick()) {
            if (effort <= 0) return std::nullopt;
            effort -= search_.steps() < steps_for_a_child_ ? search_.step() : start_next_child();
        }
        Colouring found = search_.best().colours;
        for (int& colour : found) ++colour;
        return found;
    }

private:
    static constexpr int first_steps_by_vertex = 10;

    std::int64_t start_next_child() {
        if (search_.best().conflicts < cycle_best_.conflicts) cycle_best_ = search_.best();
        children_[child_] = search_.best().colours;
        child_ = 1 - child_;
        if (child_ == 0) breed();
        return search_.start_from(children_[child_]);
    }

    void breed() {
        constexpr int generations_in_a_cycle = 10;
        if (++generation_ % generations_in_a_cycle == 0)
            children_[0] = std::exchange(returning_, std::exchange(cycle_best_, {}).colours);
        if (are_alike(children_[0], children_[1])) {
            steps_for_a_child_ += steps_for_a_child_ / 2;
            return begin_anew();
        }
        children_ = {cross(children_[0], children_[1]), cross(children_[1], children_[0])};
    }

    void begin_anew() {
        children_ = {random_colours(), random_colours()};
        returning_ = random_colours();
        cycle_best_ = {};
        generation_ = 0;
    }

    Colouring random_colours() {
        Colouring colours(vertex_count_);
        for (int& colour : colours) colour = static_cast<int>(random_.below(colours_));
        return colours;
    }

    /// The parents take turns to hand down their largest class of the vertices left (Galinier and Hao 1999).
    Colouring cross(const Colouring& first, const Colouring& second) {
        Colouring child(vertex_count_, -1);
        for (int colour = 0; colour < colours_; ++colour) {
            const Colouring& parent = colour % 2 == 0 ? first : second;
            std::vector<int> sizes(colours_);
            for (int vertex = 0; vertex < vertex_count_; ++vertex)
                sizes[parent[vertex]] += child[vertex] < 0 ? 1 : 0;
            const auto turn = static_cast<int>(random_.below(colours_));
            std::ranges::rotate(sizes, sizes.begin() + turn);
            const auto largest = (std::ranges::max_element(sizes) - sizes.begin() + turn) % colours_;
            for (int vertex = 0; vertex < vertex_count_; ++vertex) {
                if (child[vertex] < 0 && parent[vertex] == largest) child[vertex] = colour;
            }
        }
        for (int& colour : child) {
            if (colour < 0) colour = static_cast<int>(random_.below(colours_));
        }
        return child;
    }

    /// Whether nearly every class of one lies within a class of the other.
    [[nodiscard]] bool are_alike(const Colouring& first, const Colouring& second) const {
        const FlatLists<int> classes(colours_, [&](auto add) {
            for (int vertex = 0; vertex < vertex_count_; ++vertex) add(first[vertex], second[vertex]);
        });
        int shared = 0;
        for (int colour = 0; colour < colours_; ++colour) {
            std::vector<int> overlaps(colours_);
            for (const int other : classes[colour]) ++overlaps[other];
            shared += std::ranges::max(overlaps);
        }
        return shared >= vertex_count_ - vertex_count_ / 100;
    }

    int colours_;
    int vertex_count_;
    Random random_;
    TabuSearch search_;
    std::int64_t steps_for_a_child_;
    std::array<Colouring, 2> children_;
    int child_ = 0;  ///< The one that is being improved.
    int generation_ = 0;
    Attempt cycle_best_;
    Colouring returning_;
};

}  // namespace

std::unique_ptr<ColourWalk> start_tabu_duet(const WalkStart& start) {
    constexpr std::int64_t most_candidates = 20'000'000;
    if (std::int64_t{start.colours} * start.graph.vertex_count() > most_candidates) return nullptr;
    for (int vertex = 0; vertex < start.graph.vertex_count(); ++vertex) {
        if (start.graph.degree(vertex) > TabuSearch::most_degree) return nullptr;
    }
    return std::make_unique<TabuDuet>(start);
}

}  // namespace puzzlesat::specialists
