#pragma once

#include "propagation/bit_sets/combinations.hpp"
#include "propagation/bit_sets/network.hpp"

namespace puzzlesat::propagation {

/// Runs the filters of a network on masks that the caller owns.
class BitPropagator {
public:
    /// The network must outlive it, and gain no variables.
    explicit BitPropagator(const BitNetwork& network);

    /// Works on these masks from now on. They must be at a fixpoint, unless `wake_all` follows.
    void attach(ValueMask* masks) { masks_ = masks; }
    /// False if a mask is empty.
    bool wake_all();

    /// False at a dead end. Then `propagate` must not follow.
    bool narrow(int x, ValueMask kept) {
        const ValueMask before = masks_[x];
        return (before & ~kept) == 0 || change(x, before & kept);
    }

    /// To a fixpoint. False at a dead end.
    bool propagate();
    /// Forgets what was left to do at a dead end.
    void reset();

    /// Those that have become fixed since the last `reset`.
    [[nodiscard]] std::span<const int> fixed() const { return std::span(fixed_).first(fixed_count_); }

    [[nodiscard]] std::uint64_t revisions() const { return revisions_; }
    [[nodiscard]] std::uint64_t changes() const { return changes_; }

private:
    /// What a group of a sum has yet to settle.
    struct OpenGroup {
        int coefficient;
        int first;  ///< In `open_`.
        int count;
        ValueMask values;
        int least;
        int most;
        const std::vector<BitNetwork::Outlook>* outlooks;
    };

    bool change(int x, ValueMask now) {
        if (now == 0 || is_trial_) return now != 0;
        masks_[x] = now;
        ++changes_;
        pending_ |= watchers_[x];
        if (is_single(now)) fixed_[fixed_count_++] = x;
        if (has_arcs_[x] == 1) {
            has_arcs_[x] = 2;
            moved_[moved_count_++] = x;
        }
        return true;
    }

    bool follow_changes();
    bool run_pending(int word, int bit);
    bool revise_triples(const BitNetwork::Rows& rows);
    bool run(const BitNetwork::BitFilter& filter);
    bool revise(const BitNetwork::Distinct& distinct);
    bool revise(const BitNetwork::Rows& rows);
    bool revise(const BitNetwork::Disjunction& clause);
    /// One of them has the value, so none that is a peer of them all can.
    bool exclude_from_peers(std::span<const int> holders, ValueMask value);

    // In sum_filter.cpp.
    bool revise(const BitNetwork::Sum& sum);
    bool revise_few(int count, int total);
    [[nodiscard]] bool find_bounds(OpenGroup& group) const;
    bool narrow_group(const OpenGroup& group, int rise, int fall);
    bool revise_groups(int groups, int low, int high);
    bool keep_combinations(const OpenGroup& group, int low, int high);
    template <int Room>
    bool keep_combinations_of(const OpenGroup& group, std::span<const std::uint16_t> sets);
    bool exclude_required(const std::vector<BitNetwork::Outlook>& outlooks, ValueMask values);

    const BitNetwork& network_;
    const FilterSet* watchers_;
    ValueMask* masks_ = nullptr;
    FilterSet pending_{};
    std::vector<int> fixed_;
    int fixed_count_ = 0;
    int fixed_done_ = 0;      ///< The peers of so many have lost the value.
    std::vector<int> moved_;  ///< Those whose arcs are due.
    int moved_count_ = 0;
    std::vector<int> has_arcs_;  ///< 1 if it has, and 2 while it is among those.
    bool is_trial_ = false;      ///< A filter only says whether it would fail.
    std::uint64_t revisions_ = 0;
    std::uint64_t changes_ = 0;

    std::vector<int> open_;
    std::vector<int> open_signs_;
    std::vector<OpenGroup> groups_;
    std::vector<ValueMask> supports_;
    const Combinations* combinations_ = nullptr;
};

}  // namespace puzzlesat::propagation
