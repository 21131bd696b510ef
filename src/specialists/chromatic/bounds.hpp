#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "platform/executor.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// What is known of the fewest colours that a graph needs.
struct ColourBounds {
    Colouring best;                ///< A proper colouring, from 1.
    int lower = 0;                 ///< Proved.
    std::string stop_reason = {};  ///< Why the question is still open, if it is.

    [[nodiscard]] int upper() const { return best.empty() ? 0 : std::ranges::max(best); }
};

struct ColourQuestion {
    std::optional<int> colours;  ///< Are so many enough? Without a number: which is the least that is?
    std::uint64_t seed = 0;
};

/// Improves both bounds until they answer the question or the deadline expires. The result does not depend on
/// the number of threads.
ColourBounds close_gap(const Graph& graph, ColourBounds known, const ColourQuestion& question,
                       const Resources& resources);

}  // namespace puzzlesat::specialists
