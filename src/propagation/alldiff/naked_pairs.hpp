#pragma once

#include <span>
#include <vector>

#include "propagation/domain_store.hpp"

namespace puzzlesat::propagation {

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
