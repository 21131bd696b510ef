#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/choices.hpp"
#include "formats/variant/stated_rules.hpp"
#include "puzzles/grid/geometry.hpp"
#include "puzzles/grid/symbols.hpp"

namespace puzzlesat::formats {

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
    // Those of variants.
    variant,  ///< Our own text.
    fpuzzles,
    iss,
    tatham,
    killer,
    jigsaw,
    ipuz,
};

/// A format's first name is the one that is printed; the others are extensions.
inline constexpr std::array<Choice<GridFormat>, 21> grid_formats{{
    {GridFormat::lines, "lines"},       {GridFormat::rows, "rows"},
    {GridFormat::qqwing, "qqwing"},     {GridFormat::candidates, "candidates"},
    {GridFormat::csv, "csv"},           {GridFormat::json, "json"},
    {GridFormat::xml, "xml"},           {GridFormat::sdk, "sdk"},
    {GridFormat::dzn, "dzn"},           {GridFormat::variant, "variant"},
    {GridFormat::fpuzzles, "fpuzzles"}, {GridFormat::iss, "iss"},
    {GridFormat::tatham, "tatham"},     {GridFormat::killer, "killer"},
    {GridFormat::jigsaw, "jigsaw"},     {GridFormat::ipuz, "ipuz"},
    {GridFormat::lines, "sdm"},         {GridFormat::rows, "ss"},
    {GridFormat::rows, "pls"},          {GridFormat::candidates, "sdx"},
    {GridFormat::xml, "opensudoku"},
}};

/// What a header, a note or an option says about a grid.
struct Stated {
    std::optional<int> side;
    std::optional<Box> box;
    std::optional<Alphabet> alphabet;
    std::optional<int> givens;
    bool zero_is_blank = false;

    void set_box(Box shape) {
        box = shape;
        side = shape.side();
    }

    /// Takes over whatever `newer` states.
    void update(const Stated& newer) {
        if (newer.side) side = newer.side;
        if (newer.box) box = newer.box;
        if (newer.alphabet) alphabet = newer.alphabet;
        if (newer.givens) givens = newer.givens;
        zero_is_blank = zero_is_blank || newer.zero_is_blank;
    }
};

/// One of the candidates that a blank cell is held to.
struct Mark {
    int cell;
    Symbol symbol;
};

/// A square of symbols as some file form laid it out, or the fault found in its place.
struct RawGrid {
    std::size_t line = 0;  ///< Where it starts.
    int side = 0;
    std::vector<Symbol> cells;
    std::vector<Mark> marks;
    std::vector<std::size_t> row_lines;  ///< The line of each row; empty if all are on `line`.
    bool run_together = false;           ///< Each character was a cell.
    bool stands_alone = false;           ///< It has a header or a title, which does not call it a solution.
    GridFormat format = GridFormat::rows;
    Stated stated;
    StatedRules rules;
    std::vector<std::string> warnings;

    std::string fault;  ///< If not empty, there is no grid.
    std::size_t fault_line = 0;
    bool is_status =
        false;  ///< The fault is a status such as `unsatisfiable`, printed in a solution's place.

    static RawGrid faulty(std::size_t line, std::string cause) {
        RawGrid grid;
        grid.line = grid.fault_line = line;
        grid.fault = std::move(cause);
        return grid;
    }

    static RawGrid status(std::size_t line, const std::string& word) {
        RawGrid grid = faulty(line, "no grid, only the status " + word);
        grid.is_status = true;
        return grid;
    }

    [[nodiscard]] std::size_t line_of(int cell) const {
        return row_lines.empty() ? line : row_lines[cell / side];
    }
};

}  // namespace puzzlesat::formats
