#include "engines/team/incumbent.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace puzzlesat::engines {

Incumbent::Incumbent(const Model& model, std::optional<Value> known_cost, const ImprovementVisitor& visit,
                     const BoundsVisitor& on_bounds)
    : model_(model),
      visit_(visit),
      on_bounds_(on_bounds),
      state_{known_cost, model.objective() ? model.domains().min(*model.objective()) : 0, nullptr},
      published_(known_cost) {
    note_change();
}

Incumbent::State Incumbent::state() const {
    const std::scoped_lock lock(mutex_);
    return state_;
}

bool Incumbent::offer(const Assignment& solution, const void* finder) {
    const Value cost = model_.objective() ? solution[model_.objective()->index] : 0;
    const std::scoped_lock lock(mutex_);
    if (state_.best && cost >= *state_.best) return false;
    if (cost < state_.least) throw InternalError("a solution's cost lies below the lower bound");
    state_ = {
        cost, state_.least,
        std::make_shared<const Assignment>(solution.begin(), solution.begin() + model_.variable_count()),
        finder};
    if (!may_delay_ || since_visit_.seconds() >= 10 * seconds_of_visit_) visit_best();
    note_change();
    return true;
}

void Incumbent::raise(Value least) {
    const std::scoped_lock lock(mutex_);
    if (least <= state_.least) return;
    state_.least = least;
    note_change();
}

void Incumbent::publish() {
    const std::scoped_lock lock(mutex_);
    if (published_ == state_.best) return;
    visit_best();
    note_change();
}

void Incumbent::visit_best() {
    seconds_of_visit_ = 0;
    state_.best = timed(seconds_of_visit_, [&] { return visit_(*state_.solution); });
    published_ = state_.best;
    since_visit_ = {};
    if (*state_.best < state_.least) throw InternalError("a solution's cost lies below the lower bound");
}

void Incumbent::note_change() {
    const Value end = state_.best.value_or(IntegerSet::endless);
    state_.least = std::min(state_.least, end);
    if (state_.least == end) is_closed_ = true;
    if (on_bounds_ && !is_closed_) on_bounds_(state_.best, state_.least);
}

}  // namespace puzzlesat::engines
