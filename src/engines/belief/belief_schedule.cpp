#include "engines/belief/belief_schedule.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlesat::engines {

namespace {

constexpr double doubt = 0.007;  // The probability that a settled variable's other values keep together.
constexpr double formed = 0.85;  // The certainty from which beliefs last without a boost.
constexpr double boost_step = 0.002;

constexpr int cycle = 500;
constexpr double rise_in_cycle = 0.1;
constexpr double calm_step = 0.04;
constexpr double least_calm = -0.4;
constexpr double most_calm = 0.3;

}  // namespace

// At a solution, each of a rival value's slots scales its odds by `1 - stiffness`, and reinforcement r raises
// the product to the power 1 / (1 - r). With r as the calm, this keeps the rivals at `doubt`.
BeliefSchedule::BeliefSchedule(const AmoGroups& problem) {
    const double candidates = std::max(problem.candidate_count(), 1);
    const double slots_each = std::max(problem.member_count() / candidates, 1.0);
    const double rivals = std::max(candidates / std::max(problem.open_count(), 1) - 1, 1.0);
    log_factor_ = std::log(doubt / rivals) / slots_each;
}

BeliefNet::Tuning BeliefSchedule::next(double certainty, std::int64_t conflicts) {
    boost_ = std::clamp(boost_ + (certainty < formed ? boost_step : -boost_step), 0.0, 1.0);
    fewest_in_cycle_ = std::min(fewest_in_cycle_, conflicts);
    if (++sweeps_ == cycle) end_cycle();

    const double calm = calm_ + rise_in_cycle * sweeps_ / cycle;
    const double stiffness = (1 - std::exp(log_factor_ * (1 - calm))) * (1 + BeliefNet::slack);
    const double reinforcement = std::min(std::max(calm, 0.0) + boost_, 1.1);
    return {static_cast<float>(stiffness), static_cast<float>(reinforcement)};
}

void BeliefSchedule::end_cycle() {
    fewest_ever_ = std::min(fewest_ever_, fewest_in_cycle_);
    const bool came_close = fewest_in_cycle_ <= fewest_ever_ + fewest_ever_ / 4 + 4;
    stuck_cycles_ = came_close && calm_ == least_calm ? stuck_cycles_ + 1 : 0;
    calm_ = std::clamp(calm_ + (came_close ? -calm_step : calm_step), least_calm, most_calm);
    fewest_in_cycle_ = std::numeric_limits<std::int64_t>::max();
    sweeps_ = 0;
}

}  // namespace puzzlesat::engines
