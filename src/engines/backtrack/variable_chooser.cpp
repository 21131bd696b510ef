#include "engines/backtrack/variable_chooser.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::engines {

namespace {

// A variable's weight starts at a share of its degree, so that a few dead ends outweigh the model's shape.
// Each dead end counts for a little more than the one before it.
constexpr double weight_of_a_neighbour = 0.01;
constexpr double growth_of_blame = 1.005;
constexpr double largest_blame = 1e100;

}  // namespace

VariableChooser::VariableChooser(VarOrder order, const Propagator& propagator, std::span<const Var> leading,
                                 std::size_t most_scanned)
    : order_(order),
      propagator_(propagator),
      rank_(propagator.domains().variable_count()),
      open_terms_(propagator.graph().groups().size()) {
    const int count = propagator.domains().variable_count();
    std::vector<bool> leads(count);
    for (const Var x : leading) leads[x.index] = true;
    for (int i = 0; i < count; ++i) sequence_.push_back(Var{i});
    const auto others = std::ranges::stable_partition(sequence_, [&](Var x) { return leads[x.index]; });
    leading_count_ = static_cast<int>(others.begin() - sequence_.begin());
    for (int i = 0; i < count; ++i) rank_[sequence_[i].index] = i;

    if (order == VarOrder::wdeg) {
        count_open_terms();
        weights_.resize(count);
        for (const Var x : propagator.assigned().open())
            weights_[x.index] = weight_of_a_neighbour * (degree(x) + 1);
    }
    if (order != VarOrder::as_declared && propagator.assigned().open().size() > most_scanned) {
        ranking_.emplace(Ranking{ScoreTree(leading_count_), ScoreTree(count - leading_count_)});
        if (order == VarOrder::degree || order == VarOrder::mrv_degree)
            ranking_->degrees.emplace(propagator.graph(), count);
        rank_all_anew();
    }
}

double VariableChooser::tightness(Var x) const {
    const double size = propagator_.domains().size(x);
    if (!ranking_->degrees) return order_ == VarOrder::wdeg ? size / weights_[x.index] : size;
    constexpr double above_any_degree = 0x1p31;
    return (order_ == VarOrder::degree ? 0 : size * above_any_degree) - ranking_->degrees->of(x);
}

void VariableChooser::rank_anew(Var x) {
    const double score = propagator_.assigned().contains(x) ? ScoreTree::absent : tightness(x);
    const int rank = rank_[x.index];
    is_leading(x) ? ranking_->leading.set(rank, score) : ranking_->others.set(rank - leading_count_, score);
}

void VariableChooser::rank_all_anew() {
    if (ranking_) ranking_->stale = sequence_;
}

void VariableChooser::note_undo() {
    if (!ranking_) return;
    Propagator::Mark& unchanged = ranking_->unchanged;
    unchanged = {std::min(unchanged.changes, propagator_.mark().changes),
                 std::min(unchanged.assigned, propagator_.mark().assigned)};
}

/// Scores have changed only for the variables that were undone, those that were changed since, and the stale.
void VariableChooser::catch_up() {
    Ranking& ranking = *ranking_;
    const Propagator::Mark now = propagator_.mark();
    const Propagator::Mark unchanged = std::exchange(ranking.unchanged, now);
    for (; std::ssize(ranking.assigned) > unchanged.assigned; ranking.assigned.pop_back()) {
        const Var x = ranking.stale.emplace_back(ranking.assigned.back());
        if (ranking.degrees) ranking.degrees->open(x);
    }
    while (std::ssize(ranking.assigned) < now.assigned) {
        const Var x = propagator_.assigned()[static_cast<int>(ranking.assigned.size())];
        ranking.assigned.push_back(x);
        ranking.stale.push_back(x);
        if (ranking.degrees) ranking.degrees->close(x);
    }
    if (ranking.degrees) ranking.degrees->move_changed_to(ranking.stale);
    for (const Var x : ranking.stale) rank_anew(x);
    ranking.stale.clear();

    std::vector<Var>& changed = ranking.changed;
    for (; changed.size() > unchanged.changes; changed.pop_back()) rank_anew(changed.back());
    while (changed.size() < now.changes)
        rank_anew(changed.emplace_back(propagator_.store().change(changed.size()).var));
}

std::optional<Var> VariableChooser::tightest() {
    catch_up();
    if (!ranking_->leading.empty()) return sequence_[ranking_->leading.lowest()];
    if (!ranking_->others.empty()) return sequence_[leading_count_ + ranking_->others.lowest()];
    return std::nullopt;
}

template <class Score>
std::optional<Var> VariableChooser::lowest(Score score) const {
    for (const bool only_leading : {true, false}) {
        std::optional<Var> best;
        decltype(score(Var{})) best_score{};
        for (const Var x : propagator_.assigned().open()) {
            if (only_leading && !is_leading(x)) continue;
            const auto own = score(x);
            if (best && (own > best_score || (own == best_score && rank_[x.index] > rank_[best->index])))
                continue;
            best = x;
            best_score = own;
        }
        if (best) return best;
    }
    return std::nullopt;
}

std::optional<Var> VariableChooser::choose(std::optional<Var> previous) {
    if (ranking_) return tightest();
    const Domains& domains = propagator_.domains();
    switch (order_) {
        case VarOrder::mrv:
            return lowest([&](Var x) { return domains.size(x); });
        case VarOrder::degree:
            count_open_terms();
            return lowest([&](Var x) { return -degree(x); });
        case VarOrder::mrv_degree: {
            const std::optional<Var> smallest = lowest([&](Var x) { return domains.size(x); });
            count_open_terms();
            return lowest([&](Var x) { return domains.size(x) == domains.size(*smallest) ? -degree(x) : 1; });
        }
        case VarOrder::wdeg:
            return lowest([&](Var x) { return domains.size(x) / weights_[x.index]; });
        case VarOrder::as_declared:
            break;
    }
    const auto next =
        std::find_if(sequence_.begin() + (previous ? rank_[previous->index] : 0), sequence_.end(),
                     [&](Var x) { return !propagator_.assigned().contains(x); });
    return next == sequence_.end() ? std::nullopt : std::optional(*next);
}

void VariableChooser::count_open_terms() {
    std::ranges::fill(open_terms_, 0);
    for (const Var x : propagator_.assigned().open()) {
        for (const auto [group, offset] : propagator_.graph().memberships(x)) ++open_terms_[group];
    }
}

/// The number of constraints between `x` and other open variables, with AllDifferent taken pair by pair.
int VariableChooser::degree(Var x) const {
    const ConstraintGraph& graph = propagator_.graph();
    const auto is_open = [&](Var other) { return other != x && !propagator_.assigned().contains(other); };
    int count = 0;
    for (const auto [group, offset] : graph.memberships(x)) count += open_terms_[group] - 1;
    for (const Term& term : graph.differences(x)) count += is_open(term.var) ? 1 : 0;
    for (const int index : graph.general_on(x))
        count += std::ranges::any_of(graph.scope(index), is_open) ? 1 : 0;
    return count;
}

void VariableChooser::note_dead_end() {
    if (order_ != VarOrder::wdeg) return;
    const std::span<const Var> culprits = propagator_.culprits();
    for (const Var x : culprits) {
        weights_[x.index] += blame_ / static_cast<double>(culprits.size());
        if (ranking_) ranking_->stale.push_back(x);
    }
    blame_ *= growth_of_blame;
    if (blame_ < largest_blame) return;
    for (double& weight : weights_) weight = std::max(weight / blame_, 1 / largest_blame);
    blame_ = 1;
    rank_all_anew();
}

void VariableChooser::shuffle_ties(Random& random) {
    if (order_ == VarOrder::as_declared) return;
    random.shuffle(std::span(sequence_).first(leading_count_));
    random.shuffle(std::span(sequence_).subspan(leading_count_));
    for (int i = 0; i < std::ssize(sequence_); ++i) rank_[sequence_[i].index] = i;
    rank_all_anew();
}

}  // namespace puzzlesat::engines
