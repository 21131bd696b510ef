#include "solve/drafts.hpp"

#include <map>

#include "engines/engine.hpp"
#include "propagation/presolve.hpp"
#include "solve/run.hpp"

namespace puzzlesat::solve {

namespace {

/// Counts how often each value of each variable occurs in the solutions that it has seen.
class CandidateSurvey {
public:
    CandidateSurvey(const Puzzle& puzzle, const Config& config, const Resources& resources)
        : puzzle_(puzzle),
          config_(config),
          resources_(resources),
          model_(puzzle.model({Use::count, resources.deadline})),
          vars_(own_variables(puzzle)),
          sightings_(vars_.size()) {
        config_.engine = EngineType::sat;
        config_.bit_sets = true;
        config_.is_portfolio = false;
        domains_ =
            presolve(model_, takes_bit_sets(model_, config_) ? PresolveLevel::none : PresolveLevel::singles,
                     resources);
    }

    /// Whether it has seen every solution, with no more than so many.
    bool list_up_to(std::uint64_t most) {
        if (!domains_) return true;
        const std::uint64_t limit = takes_bit_sets(model_, config_) ? most : 2;
        return count_with(std::nullopt, limit + 1, [&](const Assignment& solution) { note(solution); }) <=
               limit;
    }

    /// Finds a solution for each value that none so far has, and rules out the others. Each search aims at
    /// rare values.
    void find_every_candidate() {
        const std::unique_ptr<Engine> engine = load_engine(model_, *domains_, config_, resources_);
        for (const Var x : vars_) {
            for (const Value value : domains_->values(x)) {
                if (sightings_[x.index].contains(value)) continue;
                for (const Var y : vars_) engine->hint(y, rarest_value(y));
                const Condition candidate{x, Relation::equal, value};
                const Verdict verdict = engine->solve({&candidate, 1}, {resources_.deadline, std::nullopt});
                if (verdict == Verdict::unknown) throw Stopped(resources_.deadline.reason());
                if (verdict == Verdict::solved) note(engine->solution());
                if (verdict == Verdict::unsatisfiable) engine->add_clause({{negation(candidate)}});
            }
        }
    }

    /// The number of solutions that have the candidate, up to the limit.
    std::uint64_t count_with(std::optional<Condition> candidate, std::uint64_t limit,
                             const std::function<void(const Assignment&)>& see = {}) const {
        Domains domains = *domains_;
        for (const Value value : candidate ? domains.values(candidate->var) : std::vector<Value>()) {
            if (value != candidate->value) domains.erase(candidate->var, static_cast<int>(value));
        }
        std::uint64_t count = 0;
        const auto visit = [&](const Assignment& solution) {
            if (see) see(solution);
            return ++count < limit;
        };
        if (load_engine(model_, std::move(domains), config_, resources_)
                ->enumerate(vars_, {resources_.deadline, std::nullopt}, visit) == Enumeration::out_of_budget)
            throw Stopped(resources_.deadline.reason());
        return count;
    }

    [[nodiscard]] std::optional<Domains> candidates() const {
        Domains domains;
        for (const std::map<Value, std::uint64_t>& seen : sightings_) {
            std::vector<int> values;
            values.reserve(seen.size());
            for (const auto& [value, times] : seen) values.push_back(static_cast<int>(value));
            if (values.empty()) return std::nullopt;
            domains.add(values);
        }
        return domains;
    }

    /// Those of the variables that have several, the rarest first.
    [[nodiscard]] std::vector<std::pair<std::uint64_t, Condition>> open_candidates() const {
        std::vector<std::pair<std::uint64_t, Condition>> open;
        for (const Var x : vars_) {
            for (const auto& [value, times] : sightings_[x.index]) {
                if (sightings_[x.index].size() > 1)
                    open.emplace_back(times, Condition{x, Relation::equal, value});
            }
        }
        std::ranges::stable_sort(open, {}, [](const auto& each) { return each.first; });
        return open;
    }

private:
    /// Only a solution that shows something new is checked.
    void note(const Assignment& solution) {
        bool is_news = false;
        for (const Var x : vars_) is_news = ++sightings_[x.index][solution[x.index]] == 1 || is_news;
        if (is_news) checked_solution(puzzle_, solution);
    }

    [[nodiscard]] Value rarest_value(Var x) const {
        const std::map<Value, std::uint64_t>& seen = sightings_[x.index];
        return std::ranges::min(domains_->values(x), {},
                                [&](Value value) { return seen.contains(value) ? seen.at(value) : 0; });
    }

    const Puzzle& puzzle_;
    Config config_;
    const Resources& resources_;
    Model model_;
    std::optional<Domains> domains_;
    std::vector<Var> vars_;
    std::vector<std::map<Value, std::uint64_t>> sightings_;
};

}  // namespace

std::optional<Domains> true_candidates(const Puzzle& puzzle, const Config& config,
                                       const Resources& resources) {
    constexpr std::uint64_t most_listed = 200;
    CandidateSurvey survey(puzzle, config, resources);
    if (!survey.list_up_to(most_listed)) survey.find_every_candidate();
    return survey.candidates();
}

/// A value that was seen in two solutions cannot make the draft unique.
Suggestions suggest_givens(const Puzzle& puzzle, const Config& config, const Resources& resources) {
    constexpr std::uint64_t most_listed = 50'000;
    constexpr std::uint64_t most_counted = 2000;
    constexpr int most_tried = 60;
    CandidateSurvey survey(puzzle, config, resources);
    const bool has_all = survey.list_up_to(most_listed);
    if (!has_all) survey.find_every_candidate();
    Suggestions best{.solutions_left = has_all ? most_listed : most_counted, .is_best = has_all};
    int tried = 0;
    const auto open = survey.open_candidates();
    for (const auto& [sightings, candidate] : open) {
        if (sightings > best.solutions_left || (!has_all && sightings > 1 && tried >= most_tried)) break;
        const std::uint64_t limit = ++tried > most_tried ? 1 : best.solutions_left;
        const std::uint64_t count = has_all ? sightings : survey.count_with(candidate, limit + 1);
        if (!has_all && count > limit) continue;
        if (count < best.solutions_left) best.givens.clear();
        best.solutions_left = count;
        best.givens.push_back(candidate);
    }
    best.is_lower_bound = best.givens.empty();
    best.is_best = has_all || best.solutions_left == 1;
    for (std::size_t i = 0; best.is_lower_bound && i < std::min<std::size_t>(open.size(), 5); ++i)
        best.givens.push_back(open[i].second);
    std::ranges::sort(best.givens, {}, [](const Condition& each) { return std::pair(each.var, each.value); });
    return best;
}

}  // namespace puzzlesat::solve
