#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "engines/backtrack/tracer.hpp"
#include "engines/growing_model.hpp"
#include "engines/loaders.hpp"
#include "engines/local/min_conflicts.hpp"
#include "engines/local/walker.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::engines {

namespace {

/// The solutions that enumerations have visited, each cut down to the variables that were asked for.
class Visited {
public:
    void add(std::span<const Var> vars, const Assignment& values) {
        constexpr std::uint64_t bytes_of_an_entry = 96;
        if (!claim_.grow(bytes_of_an_entry + vars.size() * sizeof(Value))) throw Stopped("out of memory");
        parts_[{vars.begin(), vars.end()}].insert(part(vars, values));
    }

    [[nodiscard]] bool contains(const Assignment& values) const {
        return std::ranges::any_of(
            parts_, [&](const auto& entry) { return entry.second.contains(part(entry.first, values)); });
    }

private:
    static std::vector<Value> part(std::span<const Var> vars, const Assignment& values) {
        std::vector<Value> result;
        result.reserve(vars.size());
        for (const Var x : vars) result.push_back(values[x.index]);
        return result;
    }

    std::map<std::vector<Var>, std::set<std::vector<Value>>> parts_;
    MemoryClaim claim_;
};

class LocalEngine final : public Engine {
public:
    LocalEngine(const Model& model, Domains domains, const Config& config)
        : model_(model), domains_(std::move(domains)), options_(config.local), random_(config.seed) {
        if (config.records_events) tracer_.emplace(domains_, config.trace_limit.value(), true);
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        return find(assumptions, last_step(budget), budget.deadline) ? Verdict::solved : Verdict::unknown;
    }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        for (const std::uint64_t last = last_step(budget); find({}, last, budget.deadline);) {
            visited_.add(vars, solution_);
            if (!visit(solution_)) return Enumeration::stopped_by_visitor;
        }
        return Enumeration::out_of_budget;
    }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return assumptions_; }

    void add_clause(const Clause& clause) override {
        walk_.reset();
        model_.add({clause});
    }

    void hint(Var x, Value value) override {
        hints_.set(x, value);
        started_ = false;
    }

    [[nodiscard]] Counters counters() const override {
        Counters counters = counters_;
        counters.unresolved = fewest_ever_;
        return counters;
    }
    [[nodiscard]] std::string stop_reason() const override { return stop_reason_; }
    [[nodiscard]] const SearchTree* tree() const override { return tracer_ ? &tracer_->tree() : nullptr; }

private:
    [[nodiscard]] std::uint64_t last_step(const Budget& budget) const {
        const std::uint64_t most = std::numeric_limits<std::uint64_t>::max() - *counters_.steps;
        const std::uint64_t allowed =
            budget.effort ? std::max(*budget.effort, 0) : options_.max_steps.value_or(most);
        return *counters_.steps + std::min(allowed, most);
    }

    bool find(std::span<const Condition> assumptions, std::uint64_t last, const Deadline& deadline) {
        stop_reason_ = "local search has no move left, and it cannot prove anything";
        try {
            if ((!walk_ || !std::ranges::equal(assumptions, assumptions_)) && !prepare(assumptions, deadline))
                return false;
            return walk_to_solution(last, deadline);
        } catch (const Stopped& stop) {
            stop_reason_ = stop.what();
            return false;
        }
    }

    bool prepare(std::span<const Condition> assumptions, const Deadline& deadline) {
        walk_.reset();
        assumptions_ = std::vector(assumptions.begin(), assumptions.end());
        graph_.emplace(model_.get(), deadline);
        std::optional<Domains> domains = assuming(domains_, assumptions_);
        if (!domains) return false;
        DomainStore store(std::move(*domains));
        if (!enforce_unary(graph_->unary(), store)) return false;
        walk_ = make_walk(std::move(store).release(), deadline);
        started_ = false;
        return walk_ != nullptr;
    }

    /// Nothing if the fixed variables alone rule out a solution.
    std::unique_ptr<Walker> make_walk(Domains domains, const Deadline& deadline) {
        if (!needs_amo_groups(options_.walk)) {
            return std::make_unique<MinConflicts>(*graph_, std::move(domains), options_, random_, deadline);
        }
        if (!graph_->general().empty()) {
            throw Refusal(
                fmt::format("--walk {} takes only AllDifferent and NotEqual constraints, and this puzzle has "
                            "others; use min-conflicts",
                            name_of(walks, options_.walk)));
        }
        for (int i = 0; i < domains.variable_count(); ++i) {
            if (domains.is_wide(Var{i}))
                throw Refusal(fmt::format(
                    "--walk {} takes no variable with values so large or far apart; use min-conflicts",
                    name_of(walks, options_.walk)));
        }
        groups_.emplace(*graph_, std::move(domains), deadline);
        if (groups_->is_hopeless()) return nullptr;
        return options_.walk == Walk::heat_bath ? make_heat_bath(*groups_, random_)
                                                : make_reinforced_walk(*groups_, random_, deadline);
    }

    bool walk_to_solution(std::uint64_t last, const Deadline& deadline) {
        if (!started_) start(hints_, deadline);
        DeadlinePacer pacer(deadline);
        for (std::uint64_t& steps = *counters_.steps;
             walk_->conflicts() > 0 || visited_.contains(walk_->values());) {
            const bool starts_again = walk_->conflicts() == 0 || is_stale();
            if (starts_again ? walk_->movable_count() == 0 : !walk_->can_step()) return false;
            if (steps >= last) {
                stop_reason_ = "the step limit was reached";
                return false;
            }
            pacer.tick();
            if (starts_again) {
                // A restart costs a step for each variable, so that the limit bounds the time.
                steps += std::min<std::uint64_t>(walk_->movable_count(), last - steps);
                ++*counters_.restarts;
                start({}, deadline);
            } else {
                const std::uint64_t taken = walk_->advance(last - steps);
                steps += taken;
                stale_steps_ = walk_->conflicts() < fewest_conflicts_ ? 0 : stale_steps_ + taken;
                note_conflicts();
                trace(SearchEvent::Type::move);
            }
        }
        solution_ = walk_->values();
        trace(SearchEvent::Type::solution);
        return true;
    }

    void start(const Hints& hints, const Deadline& deadline) {
        started_ = false;
        walk_->start(hints, deadline);
        started_ = true;
        fewest_conflicts_ = walk_->conflicts();
        stale_steps_ = 0;
        note_conflicts();
        trace(*counters_.steps == 0 ? SearchEvent::Type::start : SearchEvent::Type::restart);
    }

    /// A walk's tree is one branch.
    void trace(SearchEvent::Type type) {
        if (!tracer_ || !tracer_->takes_events()) return;
        SearchEvent event = dynamic_cast<const MinConflicts&>(*walk_).event(type);
        if (type == SearchEvent::Type::move) tracer_->descend(event.condition);
        if (type == SearchEvent::Type::restart) tracer_->restart();
        if (type == SearchEvent::Type::solution) tracer_->note_solution();
        tracer_->record(std::move(event));
    }

    void note_conflicts() {
        fewest_conflicts_ = std::min(fewest_conflicts_, walk_->conflicts());
        fewest_ever_ = std::min(fewest_ever_.value_or(fewest_conflicts_), fewest_conflicts_);
    }

    [[nodiscard]] bool is_stale() const {
        return options_.restart_after != 0 && stale_steps_ >= options_.restart_after;
    }

    GrowingModel model_;
    Domains domains_;
    LocalOptions options_;
    Random random_;
    Hints hints_;
    Counters counters_ = Counters::zero(EngineType::local);

    std::vector<Condition> assumptions_;
    std::optional<ConstraintGraph> graph_;
    std::optional<AmoGroups> groups_;
    std::unique_ptr<Walker> walk_;
    bool started_ = false;
    std::optional<std::int64_t> fewest_ever_;
    std::int64_t fewest_conflicts_ = 0;  ///< Since the last start.
    std::uint64_t stale_steps_ = 0;      ///< Since the last new low.
    std::optional<Tracer> tracer_;
    Visited visited_;
    Assignment solution_;
    std::string stop_reason_;
};

}  // namespace

std::unique_ptr<Engine> load_local_engine(const Model& model, Domains domains, const Config& config) {
    return std::make_unique<LocalEngine>(model, std::move(domains), config);
}

}  // namespace puzzlesat::engines
