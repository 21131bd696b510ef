#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support/choices.hpp"
#include "workflows/report/findings.hpp"
#include "workflows/report/table.hpp"

namespace puzzlesat {

enum class TableName : std::uint8_t { peaks, configurations, sweep };

inline constexpr std::array<Choice<TableName>, 3> table_names{{{TableName::peaks, "peaks"},
                                                               {TableName::configurations, "configurations"},
                                                               {TableName::sweep, "sweep"}}};

FigureTable tabulate(const Findings& findings, TableName name);

/// Those that have something to say about these findings, the shortest first.
std::vector<TableName> telling_tables(const Findings& findings);

}  // namespace puzzlesat
