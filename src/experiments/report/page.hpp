#pragma once

#include <span>
#include <string>
#include <vector>

#include "experiments/report/findings.hpp"
#include "experiments/report/options.hpp"

namespace puzzlesat::experiments {

inline constexpr std::string_view how_to_read_tables =
    "Brackets hold 95% confidence intervals. A run that reached no answer counts with what it had spent, so "
    ">= marks a figure "
    "that is only a lower bound, <= an upper bound, and ~ a ratio that may be off either way.";

struct Figure {
    std::string_view topic;
    std::string title;
    std::string picture;
};

/// For each of the findings, the charts that suit them. Throws UserError if gnuplot fails.
std::vector<std::vector<Figure>> draw_figures(std::span<const Findings> all, ChartFormat format);

/// HTML that needs no other file, and has no script. There is a list of figures for each of the findings.
std::string report_page(std::span<const Findings> all, std::span<const std::vector<Figure>> figures);

}  // namespace puzzlesat::experiments
