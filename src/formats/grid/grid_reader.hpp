#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/grid/line_window.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

inline constexpr std::size_t classic_line_length = 81;

/// Whether a line is a 9x9 grid in its commonest form, which below another such line leaves a reader nothing
/// to decide or to warn of: digits with at least one given, and blanks that are either all dots or all zeros.
/// With nine blanks or fewer it could be a map of regions.
inline bool is_classic_line(std::string_view line) {
    if (line.size() != classic_line_length) return false;
    unsigned char givens = 0;
    unsigned char dots = 0;
    unsigned char zeros = 0;
    for (std::size_t i = 0; i < classic_line_length; ++i) {
        givens += static_cast<unsigned char>(static_cast<unsigned char>(line[i] - '1') < 9);
        dots += static_cast<unsigned char>(line[i] == '.');
        zeros += static_cast<unsigned char>(line[i] == '0');
    }
    const std::size_t empty = classic_line_length - givens;
    return givens > 0 && empty > 9 && (dots == empty || zeros == empty);
}

/// Which grid to take from a record that holds both.
enum class Wanted : std::uint8_t { puzzles, solutions };

/// What a reader is asked for.
struct GridRequest {
    Wanted wanted = Wanted::puzzles;
    Boxes boxes = Boxes::present;
    std::optional<GridFormat> format = std::nullopt;  ///< Nothing to detect it.
    std::vector<std::string> metadata = {};  ///< The keys of fields that the user has said to state no rule.
    Stated options = {};     ///< The side to expect, and the alphabet of grids that do not state their own.
    StatedRules rules = {};  ///< For every grid.
    bool ignores_drawings = false;
};

/// Finds the grids in one form of file.
class GridReader {
public:
    GridReader() = default;
    GridReader(const GridReader&) = delete;
    GridReader& operator=(const GridReader&) = delete;
    virtual ~GridReader() = default;

    /// Nothing at the end. `expected_side` settles doubts about the layout; a grid may still have another.
    virtual std::optional<RawGrid> next(std::optional<int> expected_side) = 0;

    /// Whether the last line was a plain 9x9 grid, and all that is read has been given out. Further such
    /// lines may then be taken from the input behind the reader's back.
    [[nodiscard]] virtual bool is_below_classic_line() const { return false; }
};

/// One-line grids, grids with a row on each line and pencil marks, in any mix. It takes any input.
std::unique_ptr<GridReader> open_plain_text(LineWindow& window, const GridRequest& request);

/// Where an input has its solution after each puzzle, gives only the wanted one of each pair. It warns of
/// that if it `may_read_ahead`, or else if another grid follows.
std::unique_ptr<GridReader> drop_unwanted_halves(std::unique_ptr<GridReader> grids,
                                                 const GridRequest& request, bool may_read_ahead);

/// The grids of an input, in whichever form it has. Every grid's side is within `largest_side`.
class GridSource {
public:
    GridSource(std::unique_ptr<LineReader> input, GridRequest request);

    std::optional<RawGrid> next(std::optional<int> expected_side);

    /// The same for a filling of this board, whose gaps may be left empty.
    std::optional<RawGrid> next_on(const Board& board);

    /// Passes on the plain 9x9 lines that come next, if that leaves the rest of the input to be read as
    /// usual.
    void take_classic_lines(const LineReader::Taker& take);

    [[nodiscard]] bool never_waits() const { return input_->is_complete(); }
    [[nodiscard]] const Deadline& deadline() const { return input_->deadline(); }
    [[nodiscard]] Location at(std::size_t line) const { return input_->at(line); }

private:
    [[nodiscard]] std::unique_ptr<GridReader> choose_reader();

    std::unique_ptr<LineReader> input_;
    LineWindow window_;
    GridRequest request_;
    std::unique_ptr<GridReader> reader_;
};

}  // namespace puzzlesat::formats
