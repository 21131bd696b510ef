// The global constraints on tasks and rectangles.

#include <algorithm>
#include <utility>

#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

/// Beyond this many, a choice for each pair of tasks costs more than it gains.
constexpr std::size_t most_tasks_by_pairs = 200;

void require_natural(Poster& poster, Term x) {
    poster.clause({that(x, Relation::greater, -1)});
}

bool may_precede(const Poster& poster, const Task& first, const Task& second) {
    return Int128{poster.min(first.start)} + poster.min(first.duration) <= poster.max(second.start);
}

bool must_precede(const Poster& poster, const Task& first, const Task& second) {
    return Int128{poster.max(first.start)} + poster.max(first.duration) <= poster.min(second.start);
}

/// In one of the pairs the first task ends before the second starts, or else one of the conditions holds.
void post_some_precedence(Poster& poster, std::vector<std::pair<Task, Task>> pairs,
                          std::vector<Condition> ways) {
    poster.spend(100);
    if (std::ranges::any_of(pairs,
                            [&](const auto& each) { return must_precede(poster, each.first, each.second); }))
        return;
    std::erase_if(pairs, [&](const auto& each) { return !may_precede(poster, each.first, each.second); });
    const bool is_either_or = ways.empty() && pairs.size() == 2;
    for (const auto& [first, second] : pairs) {
        ways.push_back(is_either_or && !ways.empty() ? negation(ways.back()) : poster.new_truth());
        poster.linear({{1, first.start}, {1, first.duration}, {-1, second.start}}, Comparison::at_most, 0,
                      ways.back());
    }
    if (!is_either_or) poster.clause(std::move(ways));
}

void post_disjunctive(Poster& poster, std::vector<Task> tasks, bool is_strict) {
    const auto may_vanish = [&](const Task& task) { return poster.min(task.duration) <= 0; };
    if (tasks.size() > most_tasks_by_pairs && (!is_strict || std::ranges::none_of(tasks, may_vanish)))
        return poster.add_global(Cumulative{std::move(tasks), poster.constant(1)});
    for (std::size_t j = 0; j < tasks.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) {
            std::vector<Condition> vanishes;
            for (const Task& task : {tasks[i], tasks[j]}) {
                if (!is_strict && may_vanish(task))
                    vanishes.push_back(that(task.duration, Relation::at_most, 0));
            }
            post_some_precedence(poster, {{tasks[i], tasks[j]}, {tasks[j], tasks[i]}}, std::move(vanishes));
        }
    }
    if (tasks.size() > 2) poster.add_global(Disjunctive{std::move(tasks)});
}

void post_cumulative(Poster& poster, std::vector<Task> tasks, Term capacity) {
    if (tasks.empty()) return;
    require_natural(poster, capacity);
    for (const Task& task : tasks) {
        require_natural(poster, task.demand);
        poster.linear({{1, task.demand}, {-1, capacity}}, Comparison::at_most, 0,
                      that(task.duration, Relation::greater, 0));
    }
    poster.add_global(Cumulative{std::move(tasks), capacity});
}

/// Rectangles that do not overlap are tasks along one axis, which share the room along the other.
void post_projection(Poster& poster, std::span<const Task> along, std::span<const Task> across) {
    Cumulative projection{{}, {}, true};
    Int128 low = largest_value;
    Int128 high = -largest_value;
    for (std::size_t i = 0; i < along.size(); ++i) {
        if (poster.min(along[i].duration) < 0 || poster.min(across[i].duration) < 0) return;
        projection.tasks.push_back({along[i].start, along[i].duration, across[i].duration});
        low = std::min<Int128>(low, poster.min(across[i].start));
        high = std::max(high, Int128{poster.max(across[i].start)} + poster.max(across[i].duration));
    }
    if (along.size() < 3 || high - low > Domains::largest_narrow) return;
    projection.capacity = poster.constant(static_cast<Value>(high - low));
    poster.add_global(std::move(projection));
}

void post_diffn(Poster& poster, std::span<const Task> x, std::span<const Task> y) {
    for (std::size_t j = 0; j < x.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i)
            post_some_precedence(poster, {{x[i], x[j]}, {x[j], x[i]}, {y[i], y[j]}, {y[j], y[i]}}, {});
    }
    post_projection(poster, x, y);
    post_projection(poster, y, x);
}

}  // namespace

void post_scheduling(Poster& poster, const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    const auto tasks_from = [&](std::size_t starts, std::size_t durations) {
        std::vector<Task> tasks(call.array(0).size());
        for (std::size_t i = 0; i < tasks.size(); ++i)
            tasks[i] = {poster.term(call.array(starts)[i]), poster.term(call.array(durations)[i]),
                        meaning == Meaning::cumulative ? poster.term(call.array(2)[i]) : poster.constant(1)};
        return tasks;
    };
    if (meaning == Meaning::diffn) {
        const std::vector<Task> x = tasks_from(0, 2);
        return post_diffn(poster, x, tasks_from(1, 3));
    }
    std::vector<Task> tasks = tasks_from(0, 1);
    for (const Task& task : tasks) require_natural(poster, task.duration);
    if (meaning == Meaning::cumulative)
        return post_cumulative(poster, std::move(tasks), poster.term(call.operand(3)));
    post_disjunctive(poster, std::move(tasks), meaning == Meaning::disjunctive_strict);
}

}  // namespace puzzlesat::frontends::flatzinc
