#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/deadline.hpp"
#include "model/constraints.hpp"

namespace puzzlesat::propagation {

/// Domains that shrink and can be restored. Each narrowing returns false if it would leave no value;
/// the caller then undoes to a mark.
class DomainStore {
public:
    using Word = Domains::Word;

    /// `from + b` has left the variable's domain for each set bit b of `values`. A wide variable
    /// has no such bits, and has lost `from` values, or more if that is the largest size.
    struct Removal {
        Var var;
        int from;
        Word values;
    };

    explicit DomainStore(Domains domains) : domains_(std::move(domains)) {}

    [[nodiscard]] const Domains& domains() const { return domains_; }
    [[nodiscard]] Domains release() && { return std::move(domains_); }

    /// Removes `from + b` from a narrow variable, for each set bit b of `values`.
    [[nodiscard]] bool remove_window(Var x, int from, Word values) {
        const Word present = domains_.window(x, from) & values;
        if (present == 0) return true;
        domains_.erase(x, from, present);
        trail_.push_back({x, from, present});
        return domains_.size(x) != 0;
    }

    [[nodiscard]] bool remove(Var x, Value value) {
        if (!domains_.contains(x, value)) return true;
        return domains_.is_wide(x) ? keep(x, IntegerSet(value, value).complement())
                                   : remove_narrow(x, static_cast<int>(value));
    }

    [[nodiscard]] bool remove_narrow(Var x, int value) {
        if (!domains_.narrow_contains(x, value)) return true;
        domains_.erase(x, value);
        trail_.push_back({x, value, 1});
        return domains_.size(x) != 0;
    }

    template <class Predicate>
    [[nodiscard]] bool remove_if(Var x, Predicate is_ruled_out) {
        bool alive = true;
        domains_.for_each(x,
                          [&](Value value) { alive = alive && (!is_ruled_out(value) || remove(x, value)); });
        return alive;
    }

    /// For a wide variable.
    [[nodiscard]] bool keep(Var x, const IntegerSet& allowed);

    [[nodiscard]] bool keep_between(Var x, Value low, Value high);

    /// The same, for a filter. Bounds can creep: `x < y` and `y < x` would take a step for each value. So
    /// once a Watch has seen many changes to wide variables, one that takes little away is left out.
    [[nodiscard]] bool tighten(Var x, Value low, Value high);

    [[nodiscard]] bool assign(Var x, Value value) { return keep_between(x, value, value); }
    [[nodiscard]] bool enforce(const Condition& condition);

    [[nodiscard]] bool can_hold(const Condition& condition) const;
    [[nodiscard]] bool must_hold(const Condition& condition) const { return !can_hold(negation(condition)); }

    /// The number of changes so far, which is also a mark to `undo` to.
    [[nodiscard]] std::size_t changes() const { return trail_.size(); }
    [[nodiscard]] const Removal& change(std::size_t index) const { return trail_[index]; }
    void undo(std::size_t mark);

    /// How many values have gone since the mark.
    [[nodiscard]] std::int64_t removed_since(std::size_t mark) const;

    /// Calls `visit(var, value)` for each of them that a narrow variable had.
    template <class Visit>
    void for_each_removed(std::size_t mark, Visit visit) const {
        for (const auto& [x, from, values] : std::span(trail_).subspan(mark)) {
            for_each_bit(values, [&](int bit) { visit(x, from + bit); });
        }
    }

    /// Makes room for this many more changes.
    void reserve_trail(std::size_t changes) { trail_.reserve(trail_.size() + changes); }

    /// While it lives, `spend` holds the store's users to a deadline.
    class Watch {
    public:
        Watch(DomainStore& store, const Deadline& deadline) : store_(store) {
            store.deadline_ = &deadline;
            store.small_steps_ = 0;
        }
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch() { store_.deadline_ = nullptr; }

    private:
        DomainStore& store_;
    };

    /// Counts work, in terms or words looked at. It may throw Stopped, so call it only where all removals so
    /// far are sound and the step can be run again.
    void spend(std::int64_t work) {
        constexpr std::int64_t work_between_checks = 4096;
        work_until_check_ -= work;
        if (work_until_check_ >= 0 || deadline_ == nullptr) return;
        deadline_->check();
        work_until_check_ = work_between_checks;
    }

private:
    Domains domains_;
    std::vector<Removal> trail_;
    std::vector<IntegerSet> earlier_intervals_;  ///< One for each change to a wide variable.
    std::int64_t small_steps_ = 0;
    const Deadline* deadline_ = nullptr;
    std::int64_t work_until_check_ = 0;
};

/// The domains where all the conditions hold, or nothing if that leaves one empty.
std::optional<Domains> assuming(const Domains& domains, std::span<const Condition> conditions);

}  // namespace puzzlesat::propagation
