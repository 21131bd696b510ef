#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/value_graph.hpp"

namespace puzzlesat::propagation {

/// Terms of an AllDifferent, and all the values that they can take together.
struct HallSet {
    std::vector<int> terms;   ///< By their places.
    std::vector<int> values;  ///< With the offsets, rising.
};

/// Finds the reasons for what a matching filter does (Downing et al. 2012). It has a matching of its own,
/// since it needs the fixed terms, which the filters leave out, and runs only once they have pruned or
/// failed.
class HallSetFinder {
public:
    /// Matches the terms with values. If that fails, it returns more terms than they have values. The
    /// arguments must stay as they are while `set_that_needs` is used.
    std::optional<HallSet> match(std::span<const Term> terms, ValueRange range, const Domains& domains);

    /// The smallest set with as many values as terms that has this value, if there is one. No other term can
    /// take it.
    std::optional<HallSet> set_that_needs(int value);

private:
    static constexpr int none = -1;

    /// Searches breadth first from a term, through each value to the term that holds it. Returns a value that
    /// none holds, or else leaves all that it reached in `reached_`. Values count from the range's low end.
    std::optional<int> find_free_value(int first);
    [[nodiscard]] HallSet reached_set() const;

    std::span<const Term> terms_;
    const Domains* domains_ = nullptr;
    int low_ = 0;
    std::vector<int> holder_;      ///< By value.
    std::vector<int> held_;        ///< By term.
    std::vector<int> reached_by_;  ///< By value: a term.
    HallSet reached_;
};

}  // namespace puzzlesat::propagation
