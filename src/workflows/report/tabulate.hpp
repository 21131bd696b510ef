#pragma once

#include <vector>

#include "workflows/report/findings.hpp"
#include "workflows/report/options.hpp"
#include "workflows/report/table.hpp"

namespace puzzlesat {

FigureTable tabulate(const Findings& findings, TableName name);

/// Those that have something to say about these findings, the shortest first.
std::vector<TableName> telling_tables(const Findings& findings);

}  // namespace puzzlesat
