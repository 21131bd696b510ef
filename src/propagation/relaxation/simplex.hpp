#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/deadline.hpp"

namespace puzzlesat::propagation {

/// Over real variables from 0 to 1.
struct LinearProgram {
    struct Row {
        std::vector<std::pair<int, double>> terms;  ///< Each variable once, and at least one.
        bool is_equation;                           ///< Else the sum is at most the bound.
        double bound;
    };

    int variables = 0;
    std::vector<Row> rows;
    std::optional<int> minimised;
};

/// A weight for each row. Their weighted sum shows, up to rounding, that there is no solution or how low the
/// minimised variable can go. The work is limited, so the weights may fall short of that. Throws Stopped.
std::vector<double> dual_weights(const LinearProgram& program, const Deadline& deadline);

}  // namespace puzzlesat::propagation
