#pragma once

#include <array>

#include "base/choices.hpp"
#include "formats/format.hpp"

namespace puzzlesat::operations {

enum class OutputFormat : std::uint8_t { text, line, grid, json, csv, svg, dot, fpuzzles, link, pdf, html };

inline constexpr std::array<Choice<OutputFormat>, 11> output_formats{{
    {OutputFormat::text, "text"},
    {OutputFormat::line, "line"},
    {OutputFormat::grid, "grid"},
    {OutputFormat::json, "json"},
    {OutputFormat::csv, "csv"},
    {OutputFormat::svg, "svg"},
    {OutputFormat::dot, "dot"},
    {OutputFormat::fpuzzles, "fpuzzles"},
    {OutputFormat::link, "link"},
    {OutputFormat::pdf, "pdf"},
    {OutputFormat::html, "html"},
}};

/// The form in which a puzzle is written for a format that is no drawing.
constexpr Form form_of(OutputFormat format) {
    if (format == OutputFormat::text) return Form::text;
    if (format == OutputFormat::grid) return Form::grid;
    if (format == OutputFormat::fpuzzles) return Form::fpuzzles;
    if (format == OutputFormat::link) return Form::link;
    return format == OutputFormat::dot ? Form::dot : Form::line;
}

bool can_write(const Format& format, OutputFormat wanted);

/// Throws UserError unless it can.
void refuse_missing_form(const Format& format, OutputFormat wanted);

}  // namespace puzzlesat::operations
