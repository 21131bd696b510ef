#include "engines/belief/belief_schedule.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlesat::engines {

namespace {

// In the first and the last lane.
constexpr double calmest_doubt = 4e-3;
constexpr double most_restless_doubt = 1e-4;

// Beliefs take more reinforcement to form than to keep, so it rises while a lane is less certain than
// `formed`.
constexpr float most_reinforcement = 1.1F;
constexpr float formed = 0.8F;
constexpr double slowest_rise = 0.002;  // In one sweep.
constexpr double fastest_rise = 0.03;

constexpr std::array mortal_lanes{2, 6};
constexpr int shortest_life = 256;  // Sweeps.

double share_of(int lane) {
    return lane / (BeliefNet::lanes - 1.0);
}

double mean_factors(const AmoGroups& problem) {
    return std::max(problem.member_count() / std::max<double>(problem.candidate_count(), 1), 1.0);
}

/// The candidates of a Latin square have two factors. A hard one is solved about twice as fast with half of
/// what suits a Sudoku.
float least_reinforcement_for(const AmoGroups& problem) {
    return mean_factors(problem) > 2 ? 0.12F : 0.06F;
}

}  // namespace

// At a solution, each of a rival option's factors scales its odds by `1 - stiffness`, and reinforcement r
// raises the product to the power 1 / (1 - r).
float stiffness_for(const AmoGroups& problem, double doubt, double reinforcement) {
    const double candidates = std::max(problem.candidate_count(), 1);
    const double rivals = std::max(candidates / std::max(problem.open_count(), 1) - 1, 1.0);
    const double scale = std::pow(doubt / rivals, (1 - reinforcement) / mean_factors(problem));
    return static_cast<float>((1 - scale) * (1 + BeliefNet::slack));
}

BeliefSchedule::BeliefSchedule(const AmoGroups& problem)
    : least_reinforcement_(least_reinforcement_for(problem)) {
    for (int lane = 0; lane < BeliefNet::lanes; ++lane) {
        const double doubt = calmest_doubt * std::pow(most_restless_doubt / calmest_doubt, share_of(lane));
        tuning_.stiffness[lane] = stiffness_for(problem, doubt, least_reinforcement_);
    }
    tuning_.reinforcement.fill(least_reinforcement_);
}

void BeliefSchedule::advance(int sweeps, const BeliefNet::Outlook& outlook, BeliefNet& net) {
    for (int lane = 0; lane < BeliefNet::lanes; ++lane) {
        const auto rise = static_cast<float>(sweeps * std::lerp(slowest_rise, fastest_rise, share_of(lane)));
        float& reinforcement = tuning_.reinforcement[lane];
        reinforcement = std::clamp(reinforcement + (outlook.certainty[lane] < formed ? rise : -rise),
                                   least_reinforcement_, most_reinforcement);
    }
    age_ += sweeps;
    if (age_ < shortest_life * lives_.term()) return;
    age_ = 0;
    lives_.advance();
    for (const int lane : mortal_lanes) {
        net.reset_lane(lane);
        tuning_.reinforcement[lane] = least_reinforcement_;
    }
}

}  // namespace puzzlesat::engines
