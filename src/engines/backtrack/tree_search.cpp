#include "engines/backtrack/tree_search.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::engines {

TreeSearch::TreeSearch(const Model& model, Domains domains, const Config& config,
                       std::span<const Var> leading, const Hints& hints, Counters& counters,
                       const Deadline& deadline)
    : model_(model),
      options_(config.backtrack),
      hints_(hints),
      counters_(counters),
      tracer_(config.trace_limit ? std::optional(Tracer(domains, *config.trace_limit, config.records_events))
                                 : std::nullopt),
      propagator_(model, std::move(domains), options_.techniques, deadline),
      leading_(leading.begin(), leading.end()),
      random_(config.seed),
      may_restart_(options_.restarts),
      first_uncounted_change_(propagator_.unary_changes()) {
    if (tracer_ && config.records_events) {
        observer_ = [this](Revision revision, bool is_alive) {
            tracer_->record_revision(revision, is_alive, propagator_);
        };
        propagator_.set_observer(&observer_);
        record(SearchEvent::Type::start);
    }
    if (!config.follows_guidance || !model.guidance().leads_search()) return;
    brancher_.emplace(model, leading, config.seed);
    may_restart_ = false;
}

Verdict TreeSearch::next(const Budget& budget) {
    const std::uint64_t dead_ends_before = *counters_.dead_ends;
    try {
        while (task_ != Task::none) {
            if (task_ == Task::retreat) {
                retreat();
                if (budget.effort &&
                    std::cmp_greater(*counters_.dead_ends - dead_ends_before, *budget.effort))
                    break;
            } else if (task_ == Task::propagate) {
                propagate(budget.deadline);
            } else if (!branch(budget.deadline)) {
                return Verdict::solved;
            }
        }
    } catch (const Stopped&) {
        return Verdict::unknown;  // No task stops at a point from which it cannot be run again.
    }
    return task_ == Task::none ? Verdict::unsatisfiable : Verdict::unknown;
}

void TreeSearch::propagate(const Deadline& deadline) {
    const bool alive = propagator_.propagate(deadline);
    if (alive && !variables_) prepare_to_branch(deadline);
    *counters_.pruned += propagator_.store().removed_since(first_uncounted_change_);
    *counters_.revisions +=
        propagator_.revisions() - std::exchange(counted_revisions_, propagator_.revisions());
    task_ = alive ? Task::branch : Task::retreat;
    if (alive) {
        values_->note_fixpoint();
        return;
    }
    ++*counters_.dead_ends;
    ++dead_ends_in_run_;
    if (variables_) variables_->note_dead_end();
    for (const Var x : brancher_ ? propagator_.culprits() : std::span<const Var>()) brancher_->blame(x);
    if (tracer_) tracer_->note_dead_end();
    record(SearchEvent::Type::dead_end);
}

void TreeSearch::prepare_to_branch(const Deadline& deadline) {
    values_.emplace(options_.value_order, model_, propagator_, random_, deadline);
    propagator_.settle_root();
    // No branch makes more changes than there are candidates. Past this bound the arrays grow as they need
    // to.
    constexpr std::int64_t most_reserved = 1 << 20;
    const std::int64_t room = std::min(domains().candidate_count(), most_reserved);
    propagator_.reserve_trail(room);
    branch_.reserve(room);
    variables_.emplace(options_.var_order, propagator_, leading_);
}

/// False at a solution.
bool TreeSearch::branch(const Deadline& deadline) {
    if (may_restart_ && dead_ends_in_run_ / luby_.term() >= options_.restart_unit) restart();

    Brancher::Place place = branch_.empty() ? Brancher::Place() : branch_.back().place;
    if (const std::optional<Condition> guided =
            brancher_ ? brancher_->next(domains(), place) : std::nullopt) {
        decide(*guided, place);
        return true;
    }
    std::optional<Var> x = branch_.empty() ? std::nullopt : std::optional(branch_.back().decision.var);
    if (!x || is_node(branch_.back())) x = variables_->choose(brancher_ ? std::nullopt : x);
    if (x) {
        decide(values_->decide(*x, hints_.value_for(*x, domains()), deadline), place);
        return true;
    }

    if (tracer_) tracer_->note_solution();
    record(SearchEvent::Type::solution);
    may_restart_ = false;  // A restart would come upon this solution again.
    // Other values for the variables that do not lead would only repeat it.
    while (!branch_.empty() && !variables_->is_leading(branch_.back().decision.var)) drop_step();
    task_ = Task::retreat;
    return false;
}

void TreeSearch::check_node_limit() const {
    if (options_.node_limit && *counters_.nodes >= *options_.node_limit)
        throw Stopped("the node limit was reached");
}

void TreeSearch::decide(Condition decision, Brancher::Place place) {
    check_node_limit();
    if (tracer_) trace_decision(decision);
    branch_.push_back({decision, propagator_.mark(), place});
    if (decision.relation == Relation::equal) {
        propagator_.assign(decision.var, decision.value);
    } else {
        propagator_.enforce(decision);
    }
    first_uncounted_change_ = propagator_.store().changes();
    ++*counters_.nodes;
    record(SearchEvent::Type::decision, decision);
    task_ = Task::propagate;
}

/// Takes the opposite of the last decision that has one left.
void TreeSearch::retreat() {
    for (; !branch_.empty(); drop_step()) {
        Step& step = branch_.back();
        if (step.is_reversed) continue;
        if (is_node({negation(step.decision), {}})) check_node_limit();
        undo(step);
        if (domains().is_fixed(step.decision.var)) continue;

        step.decision = negation(step.decision);
        step.is_reversed = true;
        propagator_.enforce(step.decision);
        first_uncounted_change_ = propagator_.store().changes();
        if (tracer_) tracer_->ascend();
        if (tracer_ && is_node(step)) tracer_->descend(step.decision);
        record(SearchEvent::Type::retreat, step.decision);
        *counters_.nodes += is_node(step) ? 1 : 0;
        task_ = is_node(step) ? Task::propagate : Task::branch;
        return;
    }
    task_ = Task::none;
}

bool TreeSearch::is_node(const Step& step) const {
    return step.decision.relation != Relation::not_equal || options_.techniques.maintains_consistency();
}

void TreeSearch::undo(const Step& step) {
    propagator_.undo(step.before);
    values_->note_undo();
    variables_->note_undo();
}

void TreeSearch::drop_step() {
    if (tracer_ && is_node(branch_.back())) tracer_->ascend();
    branch_.pop_back();
}

/// What was excluded at the root stays so.
void TreeSearch::restart() {
    const auto first = std::ranges::find_if(branch_, [](const Step& step) { return !step.is_reversed; });
    if (first != branch_.end()) undo(*first);
    branch_.clear();
    dead_ends_in_run_ = 0;
    luby_.advance();
    variables_->shuffle_ties(random_);
    ++*counters_.restarts;
    if (tracer_) tracer_->restart();
    record(SearchEvent::Type::restart);
}

void TreeSearch::trace_decision(Condition decision) {
    if (!tracer_->is_full() && (branch_.empty() || branch_.back().decision.var != decision.var)) {
        std::vector<Value> tried;
        for (const Step& step : branch_) {
            if (step.decision.var == decision.var) tried.push_back(step.decision.value);
        }
        tracer_->note_pruned(decision.var, domains(), tried);
    }
    tracer_->descend(decision);
}

std::vector<Clause> TreeSearch::searched_part() const {
    if (task_ == Task::none) return {Clause{}};
    std::vector<Clause> clauses;
    Clause elsewhere;
    for (const Step& step : branch_) {
        if (!step.is_reversed) {
            elsewhere.conditions.push_back(negation(step.decision));
        } else {
            clauses.emplace_back(elsewhere).conditions.push_back(step.decision);
        }
    }
    if (task_ == Task::retreat) clauses.push_back(elsewhere);
    return clauses;
}

}  // namespace puzzlesat::engines
