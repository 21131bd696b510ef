#include "model/decomposition.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/errors.hpp"
#include "model/builder.hpp"

namespace puzzlesat::model {

namespace {

class Decomposer {
public:
    explicit Decomposer(ModelBuilder& out) : out_(out) {}

    void operator()(const Element& element) {
        for (const Value place : out_.values(element.index)) {
            const Condition guard = that(element.index, equal, place);
            if (place < 1 || place > std::ssize(element.items)) {
                out_.clause({negation(guard)});
            } else {
                out_.linear({{1, element.items[place - 1]}, {-1, element.result}}, Comparison::equal, 0,
                            guard);
            }
        }
    }

    /// It lies beyond all items, and no further than one of them.
    void operator()(const Extremum& extremum) {
        constexpr Value few_values = 1000;
        const int sign = extremum.is_greatest ? 1 : -1;
        const auto reaches = [&](Term x, Value value) {
            return sign > 0 ? that(x, greater, value - 1) : that(x, at_most, value);
        };
        for (const Term item : extremum.items)
            out_.linear({{sign, item}, {-sign, extremum.result}}, Comparison::at_most, 0, out_.always());
        if (out_.size(extremum.result) > few_values) {
            std::vector<Condition> chosen;
            for (const Term item : extremum.items) {
                chosen.push_back(out_.new_truth());
                out_.linear({{sign, extremum.result}, {-sign, item}}, Comparison::at_most, 0, chosen.back());
            }
            return out_.clause(std::move(chosen));
        }
        for (const Value value : out_.values(extremum.result)) {
            std::vector<Condition> clause{negation(reaches(extremum.result, value))};
            for (const Term item : extremum.items) clause.push_back(reaches(item, value));
            out_.clause(std::move(clause));
        }
    }

    /// A sum for each time is the stronger under clause learning (Schutt, Feydy, Stuckey and Wallace 2009).
    /// Where those would be too many or too large, there is one for each task's start.
    void operator()(const Cumulative& cumulative) {
        constexpr Int128 longest_horizon = 8192;
        constexpr Int128 most_times_of_tasks = 1'000'000;
        constexpr Int128 most_values_of_loads = 4'000'000;
        std::vector<Task> tasks = cumulative.tasks;
        std::erase_if(tasks, [&](const Task& task) {
            return out_.max(task.duration) == 0 || out_.max(task.demand) == 0;
        });
        if (cumulative.is_implied || tasks.empty()) return;
        Value first = out_.min(tasks.front().start);
        Value end = first;
        Int128 times_of_tasks = 0;
        Int128 values_of_loads = 0;
        for (const Task& task : tasks) {
            first = std::min(first, out_.min(task.start));
            end = std::max(end, latest_end(task));
            const Int128 times = std::min(Int128{latest_end(task)} - out_.min(task.start), longest_horizon);
            times_of_tasks += times;
            if (out_.size(task.demand) > 1) values_of_loads += times * out_.max(task.demand);
        }
        if (Int128{end} - first > longest_horizon || times_of_tasks > most_times_of_tasks ||
            values_of_loads > most_values_of_loads || end > Domains::largest_narrow)
            return limit_at_starts(tasks, cumulative.capacity);
        std::vector<Term> ends;
        ends.reserve(tasks.size());
        for (const Task& task : tasks) ends.push_back(end_of(task));
        for (Value time = first; time < end; ++time) limit_at(time, tasks, ends, cumulative.capacity);
    }

    void operator()(const Disjunctive& /*implied*/) {}

    /// Places rise along each arc, except into one root. So every cycle has that root.
    void operator()(const Circuit& circuit) {
        const std::vector<Term>& next = circuit.successors;
        const Value count = std::ssize(next);
        std::vector<Term> places;
        std::vector<ModelBuilder::Scaled> roots;
        const Value sure_root = first_visited(next);
        for (Value node = 0; node < count; ++node) {
            places.push_back(out_.new_variable(0, node == sure_root ? 0 : count - 1));
            roots.push_back(
                {1, sure_root < count ? out_.constant(node == sure_root ? 1 : 0) : out_.new_variable(0, 1)});
        }
        out_.linear(roots, Comparison::at_most, 1, out_.always());
        for (Value from = 0; from < count; ++from) {
            for (const Value to : out_.values(next[from])) {
                if (to == from || to == sure_root || to < 0 || to >= count) continue;
                Condition rises = that(next[from], equal, to);
                if (sure_root == count) {
                    const Condition is_taken = std::exchange(rises, out_.new_truth());
                    out_.clause({negation(is_taken), that(roots[to].term, equal, 1), rises});
                }
                out_.linear({{1, places[from]}, {-1, places[to]}}, Comparison::at_most, -1, rises);
            }
        }
    }

private:
    using enum Relation;

    /// The number of nodes, if each may be its own successor.
    [[nodiscard]] Value first_visited(std::span<const Term> next) const {
        Value node = 0;
        while (node < std::ssize(next) && out_.contains(next[node], node)) ++node;
        return node;
    }

    [[nodiscard]] Value latest_end(const Task& task) const {
        return out_.max(task.start) + out_.max(task.duration);
    }

    Term end_of(const Task& task) {
        if (out_.size(task.duration) == 1)
            return {task.start.var, task.start.offset + static_cast<int>(out_.min(task.duration))};
        const Term end = out_.new_variable(out_.min(task.start) + out_.min(task.duration), latest_end(task));
        out_.linear({{1, task.start}, {1, task.duration}, {-1, end}}, Comparison::at_most, 0, out_.always());
        return end;
    }

    /// At least the task's demand, unless one of the conditions holds.
    ModelBuilder::Scaled load_of(const Task& task, std::vector<Condition> idle) {
        // The coefficients of one sum must stay below 2^62 together.
        constexpr Value largest_coefficient = Value{1} << 40U;
        const Term is_running = out_.new_variable(0, 1);
        idle.push_back(that(is_running, equal, 1));
        out_.clause(std::move(idle));
        if (out_.size(task.demand) == 1 && out_.min(task.demand) <= largest_coefficient)
            return {out_.min(task.demand), is_running};
        const Term load = out_.new_variable(0, out_.max(task.demand));
        out_.linear({{1, task.demand}, {-1, load}}, Comparison::at_most, 0, that(is_running, equal, 1));
        return {1, load};
    }

    void limit_at(Value time, std::span<const Task> tasks, std::span<const Term> ends, Term capacity) {
        const auto may_run = [&](const Task& task) {
            return out_.min(task.start) <= time && time < latest_end(task);
        };
        Int128 most = 0;
        for (const Task& task : tasks) most += may_run(task) ? out_.max(task.demand) : 0;
        if (most <= out_.min(capacity)) return;
        std::vector<ModelBuilder::Scaled> loads{{-1, capacity}};
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            if (may_run(tasks[i]))
                loads.push_back(
                    load_of(tasks[i], {that(tasks[i].start, greater, time), that(ends[i], at_most, time),
                                       that(tasks[i].duration, at_most, 0)}));
        }
        out_.linear(loads, Comparison::at_most, 0, out_.always());
    }

    void limit_at_starts(std::span<const Task> tasks, Term capacity) {
        for (const Task& task : tasks) {
            std::vector<ModelBuilder::Scaled> loads{{-1, capacity}, {1, task.demand}};
            for (const Task& other : tasks) {
                if (&other == &task || out_.min(other.start) > out_.max(task.start) ||
                    latest_end(other) <= out_.min(task.start))
                    continue;
                const Condition is_to_come = out_.new_truth();
                const Condition is_over = out_.new_truth();
                out_.linear({{1, task.start}, {-1, other.start}}, Comparison::at_most, -1, is_to_come);
                out_.linear({{1, other.start}, {1, other.duration}, {-1, task.start}}, Comparison::at_most, 0,
                            is_over);
                loads.push_back(load_of(other, {is_to_come, is_over}));
            }
            out_.linear(loads, Comparison::at_most, 0, that(task.duration, greater, 0));
        }
    }

    ModelBuilder& out_;
};

}  // namespace

Model decomposed(Model model, const Deadline& deadline) {
    const std::vector<Global> globals = model.take_globals();
    if (globals.empty()) return model;
    ModelBuilder builder(model, deadline);
    try {
        for (const Global& global : globals) std::visit(Decomposer(builder), global);
    } catch (const UserError& error) {
        throw Refusal(std::string("a global constraint cannot be decomposed: ") + error.what());
    }
    return model;
}

}  // namespace puzzlesat::model
