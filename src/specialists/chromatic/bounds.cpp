#include "specialists/chromatic/bounds.hpp"

#include <array>
#include <memory>
#include <numeric>
#include <utility>

#include "base/random.hpp"
#include "platform/executor.hpp"
#include "puzzles/graph/coloring.hpp"
#include "specialists/catalog.hpp"
#include "specialists/chromatic/class_cover.hpp"
#include "specialists/chromatic/colour_walk.hpp"
#include "specialists/chromatic/core.hpp"
#include "specialists/chromatic/lower_bounds.hpp"
#include "specialists/chromatic/order_solver.hpp"

namespace puzzlesat::specialists {

namespace {

/// The largest classes of a colouring, renumbered from 1. The other vertices get 0.
Colouring largest_classes(Colouring colouring, int count) {
    std::vector<int> sizes(std::ranges::max(colouring) + 1);
    for (const int colour : colouring) ++sizes[colour];
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int colour) { return -sizes[colour]; });
    std::vector<int> renumbered(sizes.size());
    for (int place = 0; place < std::min<std::ptrdiff_t>(count, std::ssize(order)); ++place)
        renumbered[order[place]] = place + 1;
    for (int& colour : colouring) colour = renumbered[colour];
    return colouring;
}

/// SAT and the cover by classes push the lower bound up, and the walks push the upper bound down. They take
/// turns that are measured in steps and not by the clock, so that a run can be repeated.
class GapCloser {
public:
    GapCloser(const Graph& graph, ColourBounds& bounds, const ColourQuestion& question,
              const Resources& resources)
        : graph_(graph),
          bounds_(bounds),
          question_(question),
          resources_(resources),
          random_(question.seed) {}

    void run() {
        constexpr std::int64_t shortest_turn = 200'000;
        constexpr std::int64_t longest_turn = 100'000'000;
        for (std::int64_t turn = shortest_turn; is_open();) {
            deadline_.check();
            if (!core_ || core_colours_ != enough()) {
                reduce();
            } else if (!look_for_cliques(turn) && !take_turns(turn)) {
                turn = std::min(2 * turn, longest_turn);
            }
        }
    }

private:
    /// A colouring with so many colours ends the search.
    [[nodiscard]] int enough() const { return question_.colours.value_or(bounds_.lower); }
    [[nodiscard]] bool is_open() const { return bounds_.lower <= enough() && bounds_.upper() > enough(); }

    void reduce() {
        sat_.reset();
        classes_.reset();
        has_tried_classes_ = false;
        core_colours_ = enough();
        auto core = std::make_unique<Core>(graph_, core_colours_, deadline_);
        if (core_ && core->keeps_the_same_as(*core_)) return;
        walks_ = {};
        core_ = std::move(core);
        const Graph& graph = core_->graph();
        offer(colour_by_saturation(graph, deadline_));
        if (!is_open()) return;
        clique_ = find_clique(graph, deadline_);
        is_clique_largest_ = false;
        raise(static_cast<int>(clique_.size()));
        if (is_open()) raise(mycielski_bound(graph, deadline_));
    }

    /// It starts over each time, so it waits until it can have twice the effort. True if it found a larger
    /// one.
    bool look_for_cliques(std::int64_t turn) {
        spent_ += turn;
        if (is_clique_largest_ || spent_ / 4 < 2 * clique_effort_) return false;
        clique_effort_ = spent_ / 4;
        const int before = static_cast<int>(clique_.size());
        is_clique_largest_ = visit_cliques(core_->graph(), before + 1, clique_effort_, deadline_,
                                           [&](std::span<const int> clique) {
                                               clique_.assign(clique.begin(), clique.end());
                                               raise(static_cast<int>(clique.size()));
                                               return static_cast<int>(clique.size()) + 1;
                                           });
        return std::ssize(clique_) > before;
    }

    /// True if a bound has moved.
    bool take_turns(std::int64_t effort) {
        const int colours = question_.colours.value_or(bounds_.upper() - 1);
        if (std::exchange(walk_colours_, colours) != colours || !walks_[0]) start_walks();
        std::array<std::optional<Colouring>, 4> found;
        std::array verdicts{Verdict::unknown, Verdict::unknown};
        resources_.executor.for_each(found.size(), [&](std::size_t index) {
            if (index < 2) verdicts[index] = index == 0 ? ask_sat(effort) : ask_classes(effort);
            if (index >= 2 && walks_[index - 2]) found[index] = walks_[index - 2]->run(effort, deadline_);
            return true;
        });
        if (verdicts[0] == Verdict::solved) found[0] = sat_->colouring();
        if (verdicts[1] == Verdict::solved) found[1] = classes_->colouring();
        if (std::ranges::count(verdicts, Verdict::unsatisfiable) > 0) raise(core_colours_ + 1);
        for (const std::optional<Colouring>& colouring : found) {
            if (colouring) offer(*colouring);
        }
        return std::ranges::count(verdicts, Verdict::unknown) < 2 || bounds_.upper() <= colours;
    }

    void start_walks() {
        const WalkStart start{core_->graph(), walk_colours_,
                              largest_classes(core_->part_of(bounds_.best), walk_colours_), random_.next()};
        walks_ = {start_eviction_walk(start), start_tabu_duet(start)};
    }

    /// A large formula is built only once the walks have had as long as that takes.
    Verdict ask_sat(std::int64_t effort) {
        if (!sat_ && spent_ < OrderSolver::effort_to_load(core_->graph(), core_colours_))
            return Verdict::unknown;
        if (!sat_) sat_.emplace(core_->graph(), core_colours_, clique_, question_.seed, resources_);
        return sat_->run(effort, deadline_);
    }

    /// It starts once the question has proved to be no easy one.
    Verdict ask_classes(std::int64_t effort) {
        constexpr std::int64_t patience = 20'000'000;
        if (spent_ > patience && std::ssize(clique_) == core_colours_ &&
            !std::exchange(has_tried_classes_, true))
            classes_ = ClassCover::start(core_->graph(), core_colours_, deadline_);
        return classes_ ? classes_->run(effort, deadline_) : Verdict::unknown;
    }

    void raise(int lower) { bounds_.lower = std::max(bounds_.lower, lower); }

    void offer(const Colouring& core_colouring) {
        Colouring whole = core_->extended(core_colouring);
        if (std::ranges::max(whole) < bounds_.upper()) bounds_.best = std::move(whole);
    }

    const Graph& graph_;
    ColourBounds& bounds_;
    const ColourQuestion& question_;
    const Resources& resources_;
    const Deadline& deadline_ = resources_.deadline;
    Random random_;
    std::int64_t spent_ = 0;  ///< By each method, in about nanoseconds.

    std::unique_ptr<Core> core_;
    int core_colours_ = 0;
    std::vector<int> clique_;  ///< In the core.
    bool is_clique_largest_ = false;
    std::int64_t clique_effort_ = 0;
    std::optional<OrderSolver> sat_;
    std::unique_ptr<ClassCover> classes_;
    bool has_tried_classes_ = false;
    std::array<std::unique_ptr<ColourWalk>, 2> walks_;
    int walk_colours_ = 0;
};

bool can_bound(const Coloring& puzzle, const Goal& goal) {
    return goal.use == Use::solve && puzzle.graph().loops().empty();
}

std::optional<Answer> bound_colours(const Coloring& puzzle, const Goal& goal, const Resources& resources) {
    const std::optional<int> colours = puzzle.colours();
    ColourBounds bounds{puzzle.greedy_colouring(resources.deadline)};
    if (colours && bounds.upper() <= *colours) return Answer{"dsatur", as_assignment(bounds.best)};
    bounds.lower = static_cast<int>(puzzle.clique(resources.deadline).size());
    bounds = close_gap(puzzle.graph(), std::move(bounds), {colours, goal.seed}, resources);
    Answer answer{.name = "bounds", .stop_reason = std::move(bounds.stop_reason)};
    if (!colours) answer.lower_bound = bounds.lower;
    if (!colours || bounds.upper() <= *colours) answer.solution = as_assignment(bounds.best);
    return answer;
}

}  // namespace

const Specialist chromatic_bounds{downcast<can_bound>, downcast<bound_colours>};

ColourBounds close_gap(const Graph& graph, ColourBounds known, const ColourQuestion& question,
                       const Resources& resources) {
    try {
        GapCloser(graph, known, question, resources).run();
    } catch (const Stopped& stop) {
        known.stop_reason = stop.what();
    }
    return known;
}

}  // namespace puzzlesat::specialists
