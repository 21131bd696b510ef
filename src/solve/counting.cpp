#include "solve/counting.hpp"

#include <algorithm>

#include "engines/counting/counter.hpp"
#include "model/decomposition.hpp"

namespace puzzlesat::solve {

namespace {

/// Gives the counter its turns, between the solutions that an engine visits.
class CounterTurns {
public:
    CounterTurns(const Model& model, const Puzzle& puzzle, const Weights* weights, const Resources& resources)
        : model_(model), puzzle_(puzzle), weights_(weights), resources_(resources) {}
    CounterTurns(const CounterTurns&) = delete;
    CounterTurns& operator=(const CounterTurns&) = delete;
    ~CounterTurns() {
        if (seconds_spent_ > 0.1) resources_.executor.dispose(std::move(state_));
    }

    /// While the solutions are few, each is visited and checked. Where they come slowly, fewer are few.
    [[nodiscard]] bool are_due(std::uint64_t visited) const {
        return visited > 1000 || (visited > 100 && watch_.seconds() > head_start);
    }

    /// After one short turn, and a head start for the engine, the counter gets two thirds of the time. Throws
    /// Stopped.
    void take_turn() {
        constexpr double shortest_turn = 0.02;
        const double due = 2 * (watch_.seconds() - seconds_spent_ - head_start) - seconds_spent_;
        if (has_failed_ || (state_ && due < shortest_turn)) return;
        try {
            timed(seconds_spent_, [&] {
                if (!state_) start();
                total = state_->counter->run(std::max(due, shortest_turn), resources_.deadline);
            });
        } catch (const Refusal&) {
            has_failed_ = true;  // Its decomposition would be too large.
        }
    }

    std::optional<ComponentCounter::Total> total;

private:
    static constexpr double head_start = 0.25;

    struct State {
        std::optional<Model> plain;
        std::optional<ComponentCounter> counter;
    };

    void start() {
        state_ = std::make_shared<State>();
        if (!model_.globals().empty()) state_->plain = decomposed(model_, resources_.deadline);
        state_->counter.emplace(state_->plain ? *state_->plain : model_, counted_variables(puzzle_), weights_,
                                resources_.deadline);
    }

    const Model& model_;
    const Puzzle& puzzle_;
    const Weights* weights_;
    const Resources& resources_;
    Stopwatch watch_;
    double seconds_spent_ = 0;
    bool has_failed_ = false;
    std::shared_ptr<State> state_;
};

}  // namespace

SearchReport enumerate(const Plan& plan, const Puzzle& puzzle, const Model& model, int orbit,
                       const Resources& resources, const RunHooks& hooks, Result& result) {
    const auto* classes = puzzle.as<HasRepresentatives>();
    const auto* weighted = puzzle.as<HasWeights>();
    const std::optional<Weights> weights =
        weighted != nullptr && plan.use == Use::count ? weighted->weights() : std::nullopt;
    const bool takes_turns = plan.config.components && !hooks.on_solution && classes == nullptr;

    CounterTurns turns(model, puzzle, weights ? &*weights : nullptr, resources);
    std::uint64_t found = 0;
    BigCount weight;
    const auto visit = [&](const Assignment& values) {
        const Assignment solution = checked_solution(puzzle, values);
        if (classes != nullptr && !classes->is_representative(solution)) return true;
        found = std::min(found + orbit, plan.limit.value_or(found + orbit));
        if (weights) weight += weights->numerator_of(solution);
        if (takes_turns && turns.are_due(found / orbit)) turns.take_turn();
        return (!hooks.on_solution || hooks.on_solution(solution)) && found != plan.limit && !turns.total;
    };
    SearchReport report = search(model, counted_variables(puzzle), plan.config, resources, visit, hooks.load);
    if (plan.use != Use::count) return report;

    BigCount solutions(found);
    if (turns.total) {
        solutions = turns.total->solutions * BigCount(orbit);
        weight = turns.total->weight;
        if (solutions < BigCount(found))
            throw InternalError("the count by components is below the solutions seen");
        report.end = Enumeration::exhausted;
    }
    result.count = {solutions.to_string(), report.end == Enumeration::exhausted, std::nullopt,
                    turns.total.has_value()};
    if (weights && result.count->complete) result.count->weighted = {weight, weights->denominator};
    return report;
}

}  // namespace puzzlesat::solve
