#include "engines/belief/beliefs.hpp"

#include "engines/belief/belief_net.hpp"
#include "engines/belief/belief_schedule.hpp"

namespace puzzlesat::engines {

namespace {

// With more of either, the estimate would grow certain and turn into a search of its own.
constexpr int sweeps = 20;
constexpr float reinforcement = 0.03F;

constexpr double most_doubt =
    8e-3;  // The estimate is the mean over lanes with a fifth of this up to all of it.

/// For each candidate of the problem.
std::vector<float> propagate_beliefs(AmoGroups& problem, const Deadline& deadline) {
    BeliefNet net(problem, deadline);
    net.reset(deadline);
    BeliefNet::Tuning tuning{};
    for (int lane = 0; lane < BeliefNet::lanes; ++lane)
        tuning.stiffness[lane] = stiffness_for(problem, most_doubt / (1 + lane / 2.0), reinforcement);
    tuning.reinforcement.fill(reinforcement);
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        deadline.check();
        net.update(0, problem.open_count(), tuning, false);
    }
    return net.probabilities(reinforcement);
}

}  // namespace

bool are_beliefs_worthwhile(const Domains& domains) {
    constexpr std::int64_t fewest_candidates = 1000;
    constexpr std::int64_t widest_mean_domain = 10;
    std::int64_t open = 0;
    std::int64_t candidates = 0;
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.is_wide(Var{i})) return false;
        if (domains.is_fixed(Var{i})) continue;
        ++open;
        candidates += domains.size(Var{i});
    }
    return candidates >= fewest_candidates && candidates <= open * widest_mean_domain;
}

std::vector<float> estimate_beliefs(const Model& model, const Domains& domains, const Deadline& deadline) {
    Model groups(domains);
    for (const Constraint& constraint : model.constraints()) {
        if (std::holds_alternative<AllDifferent>(constraint.body) && !constraint.guard)
            groups.add(constraint);
    }
    AmoGroups problem(ConstraintGraph(groups, deadline), domains, deadline);
    const std::vector<float> probabilities =
        problem.is_hopeless() ? std::vector<float>{} : propagate_beliefs(problem, deadline);

    // The problem lacks the values that fixed variables hold.
    std::vector<float> beliefs;
    for (int open = 0; open < problem.open_count(); ++open) {
        int candidate = probabilities.empty() ? 0 : problem.first_candidate(open);
        const int end = probabilities.empty() ? 0 : candidate + problem.width(open);
        domains.for_each_narrow(problem.variable(open), [&](int value) {
            const bool is_left = candidate < end && problem.value(candidate) == value;
            beliefs.push_back(is_left ? probabilities[candidate++] : 0);
        });
    }
    return beliefs;
}

}  // namespace puzzlesat::engines
