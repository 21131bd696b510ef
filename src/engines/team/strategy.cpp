#include "engines/team/strategy.hpp"

namespace puzzlesat::engines {

std::unique_ptr<learning::LearningEngine> Strategy::load_learner(std::uint64_t seed) const {
    const Domains& domains = contest_.model.domains();
    auto learner =
        std::make_unique<learning::LearningEngine>(contest_.model, seed, contest_.resources.deadline);
    for (const auto [weight, x] : contest_.objective.terms)
        learner->lean(x, weight > 0 ? domains.min(x) : domains.max(x));
    for (const WeightedTerm& total : contest_.objective.totals) learner->derive(total);
    return learner;
}

void Strategy::add_effort_to(SearchReport& report) {
    SearchReport own;
    if (engine() != nullptr) own.counters = engine()->counters();
    report.add_effort_of(own);
}

void Strategy::offer(const Assignment& solution) {
    const std::optional<Value> before = contest_.incumbent.state().best;
    if (contest_.incumbent.offer(solution, this) && before)
        gain_.improvement += static_cast<double>(*before - solution[contest_.model.objective()->index]);
}

void Strategy::raise(Value least) {
    const Incumbent::State before = contest_.incumbent.state();
    if (least <= before.least) return;
    if (before.best > before.least)
        gain_.share_of_gap +=
            static_cast<double>(least - before.least) / static_cast<double>(*before.best - before.least);
    contest_.incumbent.raise(least);
}

}  // namespace puzzlesat::engines
