#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/model.hpp"
#include "puzzles/coloring/graph.hpp"
#include "support/deadline.hpp"

namespace puzzlesat {

/// What is known of the fewest colours that a graph needs.
struct ColourBounds {
    Assignment best;            ///< A proper colouring, from 1.
    int lower = 0;              ///< Proved.
    std::string obstacle = {};  ///< Why the question is still open, if it is.

    [[nodiscard]] int upper() const { return best.empty() ? 0 : std::ranges::max(best); }
};

struct ColourQuestion {
    std::optional<int> colours;  ///< Are so many enough? Without a number: which is the least that is?
    std::uint64_t seed = 0;
    const std::atomic<unsigned>* spare_threads = nullptr;
};

/// Improves both bounds until they answer the question or the deadline expires. The result does not depend on
/// the number of threads.
ColourBounds close_gap(const Graph& graph, ColourBounds known, const ColourQuestion& question,
                       const Deadline& deadline);

}  // namespace puzzlesat
