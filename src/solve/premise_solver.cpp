#include "solve/premise_solver.hpp"

#include <numeric>
#include <set>
#include <utility>

#include "engines/search.hpp"

namespace puzzlesat::solve {

namespace {

/// Null unless the premise is one condition, as a given is.
const Condition* sole_condition(std::span<const Constraint> premise) {
    const auto* clause =
        premise.size() == 1 && !premise[0].guard ? std::get_if<Clause>(&premise[0].body) : nullptr;
    return clause != nullptr && clause->conditions.size() == 1 ? clause->conditions.data() : nullptr;
}

}  // namespace

// One incremental solver takes the premises as assumptions, and its failed ones are a core. On a large grid
// that solver is slow, as it gets no presolve and no walk. So where there is a portfolio, that takes over the
// questions that the solver does not answer soon, and all of them if the empty grid's formula is too large.

PremiseSolver::PremiseSolver(Model model, const Premises& premises, const Config& config,
                             const Resources& resources)
    : model_(std::move(model)), config_(config), resources_(resources) {
    for (int i = 0; i < std::ssize(premises.names); ++i)
        starts_.push_back(premises.ends.empty() ? i + 1 : premises.ends[i]);
    constexpr int most_candidates = 5000;
    if (!config.is_portfolio || model_.domains().candidate_count() <= most_candidates) load_incremental();
}

PremiseSet PremiseSolver::all() const {
    PremiseSet premises(starts_.size() - 1);
    std::iota(premises.begin(), premises.end(), 0);
    return premises;
}

Model PremiseSolver::background() const {
    Model model(model_.domains());
    for (const Constraint& constraint : std::span(model_.constraints()).subspan(starts_.back()))
        model.add(constraint);
    return model;
}

std::span<const Constraint> PremiseSolver::constraints_of(int premise) const {
    return std::span(model_.constraints()).subspan(starts_[premise], starts_[premise + 1] - starts_[premise]);
}

void PremiseSolver::load_incremental() {
    guarded_ = background();
    for (const int premise : all()) {
        if (const Condition* condition = sole_condition(constraints_of(premise))) {
            switches_.push_back(*condition);
            continue;
        }
        switches_.push_back({guarded_.add_variable(0, 1), Relation::equal, 1});
        for (const auto& [body, own_guard] : constraints_of(premise)) {
            Condition guard = switches_.back();
            if (own_guard) {
                guard.var = guarded_.add_variable(0, 1);
                guarded_.add({Clause{{negation(switches_.back()), negation(*own_guard), guard}}});
            }
            guarded_.add({body, guard});
        }
    }
    Config sat = config_;
    sat.engine = EngineType::sat;
    sat.is_portfolio = false;
    sat.bit_sets = false;
    if (std::optional<Domains> domains = presolve(guarded_, PresolveLevel::singles, resources_))
        engine_ = load_engine(guarded_, std::move(*domains), sat, resources_);
}

bool PremiseSolver::solve(PremiseSet& premises, std::span<const int> dropped) {
    resources_.deadline.check();
    const Verdict verdict = engine_ ? solve_incrementally(premises) : Verdict::unknown;
    return verdict == Verdict::unknown ? solve_afresh(premises, dropped) : verdict == Verdict::solved;
}

Verdict PremiseSolver::solve_incrementally(PremiseSet& premises) {
    constexpr int patience = 3000;
    const bool has_second_way = config_.is_portfolio || config_.bit_sets;
    std::vector<Condition> assumptions;
    for (const int premise : premises) assumptions.push_back(switches_[premise]);
    const Verdict verdict = engine_->solve(
        assumptions,
        {resources_.deadline,
         has_second_way ? std::optional(config_.bit_sets ? patience / 10 : patience) : std::nullopt});
    if (verdict != Verdict::unsatisfiable) return verdict;

    std::set<Condition> failed;
    for (const Condition& assumption : engine_->failed_assumptions()) failed.insert(assumption);
    std::erase_if(premises, [&](int premise) { return !failed.contains(switches_[premise]); });
    return verdict;
}

bool PremiseSolver::solve_afresh(const PremiseSet& premises, std::span<const int> dropped) const {
    resources_.deadline.check();
    Model model = background();
    for (const int premise : premises) {
        for (const Constraint& constraint : constraints_of(premise)) model.add(constraint);
    }
    // Presolve gains much from knowing that a solution must contradict the given that was dropped.
    const Condition* given = dropped.size() == 1 ? sole_condition(constraints_of(dropped[0])) : nullptr;
    if (given != nullptr) model.add({Clause{{negation(*given)}}});
    const SearchReport report =
        search(model, {}, config_, resources_, [](const Assignment& /*values*/) { return false; });
    if (report.verdict() == Verdict::unknown) throw Stopped(report.stop_reason);
    return report.verdict() == Verdict::solved;
}

}  // namespace puzzlesat::solve
