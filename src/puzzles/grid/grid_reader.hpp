#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "puzzles/grid/line_window.hpp"

namespace puzzlesat {

/// Which grid to take from a record that holds both.
enum class Wanted : std::uint8_t { puzzles, solutions };

/// Finds the grids in one form of file.
class GridReader {
public:
    GridReader() = default;
    GridReader(const GridReader&) = delete;
    GridReader& operator=(const GridReader&) = delete;
    virtual ~GridReader() = default;

    /// Nothing at the end. `expected_side` settles doubts about the layout; a grid may still have another.
    virtual std::optional<RawGrid> next(std::optional<int> expected_side) = 0;
};

/// A reader whose whole file is one fault.
std::unique_ptr<GridReader> refuse_file(std::size_t line, std::string cause);

// Each of these returns null if the window's first lines are not of its form.

/// Forms that are recognised only to be refused, once, rather than misread line by line.
std::unique_ptr<GridReader> open_foreign_form(LineWindow& window, Wanted wanted);

/// One JSON object a line, as puzzlesat prints them.
std::unique_ptr<GridReader> open_json_lines(LineWindow& window, Wanted wanted);

/// CSV whose header names a column of one-line grids.
std::unique_ptr<GridReader> open_table(LineWindow& window, Wanted wanted);

/// One-line grids and grids with a row on each line, in any mix. It takes any input.
std::unique_ptr<GridReader> open_plain_text(LineWindow& window, Boxes boxes);

/// The grids of an input, in whichever form it has. Every grid's side is within `largest_side`.
class GridSource {
public:
    GridSource(std::unique_ptr<LineReader> input, Wanted wanted, Boxes boxes)
        : input_(std::move(input)), window_(*input_), wanted_(wanted), boxes_(boxes) {}

    std::optional<RawGrid> next(std::optional<int> expected_side);

    [[nodiscard]] Location at(std::size_t line) const { return input_->at(line); }

private:
    std::unique_ptr<LineReader> input_;
    LineWindow window_;
    Wanted wanted_;
    Boxes boxes_;
    std::unique_ptr<GridReader> reader_;
};

}  // namespace puzzlesat
