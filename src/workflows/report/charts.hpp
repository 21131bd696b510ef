#pragma once

#include <vector>

#include "workflows/report/chart.hpp"
#include "workflows/report/findings.hpp"

namespace puzzlesat {

/// More lines than this cannot be told apart.
inline constexpr std::size_t most_series = 8;

/// Against the density and against the size. A chart may have empty series.
std::vector<Chart> sweep_charts(const Findings& findings);

/// The configurations against each other. A chart may have empty series.
std::vector<Chart> contest_charts(const Findings& findings);

}  // namespace puzzlesat
