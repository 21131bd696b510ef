#pragma once

#include <vector>

#include "model/model.hpp"
#include "specialists/small_set.hpp"

namespace puzzlesat::specialists {

/// Looks for some of the sets that together have each element just once. It branches on the element that is
/// in the fewest sets, and hands down those that are still disjoint, so it suits very many sets and few
/// elements.
class SetPartition {
public:
    SetPartition(const WideSet& elements, std::vector<WideSet> sets);

    /// Goes on while there is effort, in about nanoseconds, and takes off what it spends.
    Verdict run(std::int64_t& effort);

    /// After `solved`.
    [[nodiscard]] std::vector<WideSet> chosen() const;

private:
    struct Level {
        WideSet uncovered;
        std::vector<WideSet> sets;  ///< Those that have the chosen element come first.
        std::size_t branches = 0;
        std::size_t tried = 0;
    };

    /// Returns the effort.
    static std::int64_t choose_element(Level& level);

    std::vector<Level> levels_;
    std::size_t depth_ = 1;  ///< Deeper levels keep their memory.
};

}  // namespace puzzlesat::specialists
