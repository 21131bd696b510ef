#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/choices.hpp"

namespace puzzlesat::experiments {

enum class ReportFormat : std::uint8_t { text, csv, html, latex };

inline constexpr std::array<Choice<ReportFormat>, 4> report_formats{{{ReportFormat::text, "text"},
                                                                     {ReportFormat::csv, "csv"},
                                                                     {ReportFormat::html, "html"},
                                                                     {ReportFormat::latex, "latex"}}};

enum class ChartFormat : std::uint8_t { svg, pdf };

inline constexpr std::array<Choice<ChartFormat>, 2> chart_formats{
    {{ChartFormat::svg, "svg"}, {ChartFormat::pdf, "pdf"}}};

enum class TableName : std::uint8_t { peaks, configurations, sweep };

inline constexpr std::array<Choice<TableName>, 3> table_names{{{TableName::peaks, "peaks"},
                                                               {TableName::configurations, "configurations"},
                                                               {TableName::sweep, "sweep"}}};

struct ReportOptions {
    std::vector<std::string> paths;
    std::optional<ReportFormat> format;  ///< Else by the extension of the output.
    std::optional<TableName> table;
    std::string charts_folder;  ///< Empty for none.
    std::optional<ChartFormat>
        chart_format;  ///< Of those files. Else PDF beside LaTeX, and SVG beside the rest.
};

}  // namespace puzzlesat::experiments
