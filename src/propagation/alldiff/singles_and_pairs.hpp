#pragma once

#include <span>
#include <vector>

#include "propagation/domain_store.hpp"

namespace puzzlesat::propagation {

// Each makes one pass over the terms of an AllDifferent, and returns false at a dead end. `range` must cover
// every term's values.

/// Naked singles: the values of the `fixed` terms must differ, and leave the `others`.
[[nodiscard]] bool remove_fixed_values(std::span<const Term> fixed, std::span<const Term> others,
                                       ValueRange range, DomainStore& store);

/// Hidden singles: there must be as many values as terms, and with no more than that, a value that only one
/// term can take is that term's.
[[nodiscard]] bool place_hidden_singles(std::span<const Term> terms, ValueRange range, DomainStore& store);

/// Two terms of an AllDifferent that have the same two values left take both from all other terms. One object
/// serves any number of constraints.
class NakedPairs {
public:
    /// One pass. False at a dead end.
    [[nodiscard]] bool filter(std::span<const Term> terms, DomainStore& store);

private:
    struct Pair {
        int low;
        int high;
        const Term* term;
    };

    std::vector<Pair> pairs_;
};

}  // namespace puzzlesat::propagation
