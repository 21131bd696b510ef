#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::puzzles {

/// One step as a person would take it. Each Condition is a candidate: a cell that equals a value.
struct SolvingStep {
    /// A line of a longer argument. It holds under the suppositions above it that are less deep.
    struct Reason {
        int depth;
        std::string text;
    };
    /// Of the two ends of a strong link at least one is true, and of a weak link at most one.
    struct Link {
        Condition from;
        Condition to;
        bool is_strong;
    };

    std::string_view technique = {};  ///< `x-wing`
    std::string_view title = {};      ///< `X-wing`
    std::string text = {};
    std::vector<Reason> reasons = {};
    std::optional<Condition> placed = std::nullopt;
    std::vector<Condition> removed = {};  ///< Not those that a placed value rules out.

    // What its picture shows.
    std::vector<Var> region = {};  ///< The cells of the houses in which the pattern lies.
    std::vector<Var> cells = {};
    std::vector<Condition> keys = {};  ///< The candidates of the pattern, or those that a chain makes true.
    std::vector<Link> links = {};
};

}  // namespace puzzlesat::puzzles
