#pragma once

#include <array>
#include <cstdint>

#include "base/choices.hpp"

namespace puzzlesat {

/// The forms of file in which grids come.
enum class GridFormat : std::uint8_t {
    lines,       ///< One puzzle a line.
    rows,        ///< One row a line.
    qqwing,      ///< Either, with its solution after each puzzle.
    candidates,  ///< Pencil marks.
    csv,
    json,
    xml,
    sdk,
    dzn,
};

/// A format's first name is the one that is printed; the others are extensions.
inline constexpr std::array<Choice<GridFormat>, 14> grid_formats{{
    {GridFormat::lines, "lines"},
    {GridFormat::rows, "rows"},
    {GridFormat::qqwing, "qqwing"},
    {GridFormat::candidates, "candidates"},
    {GridFormat::csv, "csv"},
    {GridFormat::json, "json"},
    {GridFormat::xml, "xml"},
    {GridFormat::sdk, "sdk"},
    {GridFormat::dzn, "dzn"},
    {GridFormat::lines, "sdm"},
    {GridFormat::rows, "ss"},
    {GridFormat::rows, "pls"},
    {GridFormat::candidates, "sdx"},
    {GridFormat::xml, "opensudoku"},
}};

}  // namespace puzzlesat
