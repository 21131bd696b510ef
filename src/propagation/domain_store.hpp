#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat {

/// Domains that shrink and can be restored. Each narrowing returns false if it would leave no value.
class DomainStore {
public:
    using Word = Domains::Word;

    explicit DomainStore(Domains domains) : domains_(std::move(domains)) {}

    [[nodiscard]] const Domains& domains() const { return domains_; }
    [[nodiscard]] Domains release() && { return std::move(domains_); }

    /// Removes `from + b` for each set bit b of `values`.
    [[nodiscard]] bool remove_window(Var x, int from, Word values) {
        const Word present = domains_.window(x, from) & values;
        if (present == 0) return true;
        domains_.erase(x, from, present);
        trail_.push_back({x, from, present});
        return domains_.size(x) != 0;
    }

    [[nodiscard]] bool remove(Var x, int value) { return remove_window(x, value, 1); }
    [[nodiscard]] bool keep_between(Var x, int low, int high);
    [[nodiscard]] bool assign(Var x, int value) { return keep_between(x, value, value); }
    [[nodiscard]] bool enforce(const Condition& condition);

    [[nodiscard]] bool can_hold(const Condition& condition) const;
    [[nodiscard]] bool must_hold(const Condition& condition) const { return !can_hold(negation(condition)); }

    /// The number of changes so far, which is also a mark to `undo` to.
    [[nodiscard]] std::size_t changes() const { return trail_.size(); }
    [[nodiscard]] Var changed_variable(std::size_t change) const { return trail_[change].var; }
    void undo(std::size_t mark);

private:
    struct Removal {
        Var var;
        int from;
        Word values;
    };

    Domains domains_;
    std::vector<Removal> trail_;
};

}  // namespace puzzlesat
