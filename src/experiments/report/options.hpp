#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/choices.hpp"

namespace puzzlesat::experiments {

enum class ReportFormat : std::uint8_t { text, csv, html };

inline constexpr std::array<Choice<ReportFormat>, 3> report_formats{
    {{ReportFormat::text, "text"}, {ReportFormat::csv, "csv"}, {ReportFormat::html, "html"}}};

enum class TableName : std::uint8_t { peaks, configurations, sweep };

inline constexpr std::array<Choice<TableName>, 3> table_names{{{TableName::peaks, "peaks"},
                                                               {TableName::configurations, "configurations"},
                                                               {TableName::sweep, "sweep"}}};

struct ReportOptions {
    std::vector<std::string> paths;
    std::optional<ReportFormat> format;  ///< Else by the extension of the output.
    std::optional<TableName> table;
    std::string charts_folder;  ///< Empty for none.
};

}  // namespace puzzlesat::experiments
