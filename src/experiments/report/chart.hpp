#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "experiments/report/findings.hpp"
#include "experiments/report/options.hpp"
#include "experiments/study/statistics.hpp"

namespace puzzlesat::experiments {

/// What to draw, with no word of how.
struct Chart {
    enum class Scale : std::uint8_t {
        linear,
        whole,    ///< Linear, with a tick at each mark.
        share,    ///< Linear, in per cent.
        count,    ///< Logarithmic, with room for 0.
        seconds,  ///< Logarithmic.
    };
    enum class Style : std::uint8_t {
        curves,   ///< Points on a line, in a band of their intervals.
        lines,    ///< With no points.
        scatter,  ///< With the diagonal.
        ranking,  ///< Each mark is a named row, `x` its number, and the estimate lies across.
    };

    struct Axis {
        std::string_view label;  ///< It goes into gnuplot's script: our own words, or an identifier.
        Scale scale;
    };
    struct Mark {
        double x;
        Estimate y;
        bool is_peak = false;
        std::string name = {};
    };
    struct Series {
        std::string label;
        std::vector<Mark> marks = {};
        std::string configuration = {};  ///< Its label, if the series is about one.
    };

    std::string_view topic;  ///< One word, for a file's name.
    std::string title;
    Style style;
    Axis x;
    Axis y;
    std::vector<Series> series = {};
};

/// The number of each configuration, by its label. That decides its colour, in every chart of a report.
using Palette = std::map<std::string, std::size_t>;

/// An `<svg>` element or a PDF file, drawn by the gnuplot program. The chart must have a mark, and the number
/// makes its ids differ from those of others on a page. Throws UserError if gnuplot is missing or fails.
std::string draw_with_gnuplot(const Chart& chart, const Palette& palette, ChartFormat format,
                              std::size_t number);

/// More lines than this cannot be told apart.
inline constexpr std::size_t most_series = 8;

/// Against the density and against the size. A chart may have empty series.
std::vector<Chart> sweep_charts(const Findings& findings);

/// The configurations against each other. A chart may have empty series.
std::vector<Chart> comparison_charts(const Findings& findings);

}  // namespace puzzlesat::experiments
