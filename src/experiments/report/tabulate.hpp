#pragma once

#include <vector>

#include "experiments/report/findings.hpp"
#include "experiments/report/options.hpp"
#include "experiments/report/table.hpp"

namespace puzzlesat::experiments {

FigureTable tabulate(const Findings& findings, TableName name);

/// Those that have something to say about these findings, the shortest first.
std::vector<TableName> telling_tables(const Findings& findings);

}  // namespace puzzlesat::experiments
