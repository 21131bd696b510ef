#pragma once

#include <deque>
#include <exception>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "formats/grid/alphabet_survey.hpp"
#include "formats/grid/grid_reader.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat::formats {

/// A grid whose symbols have become values, unless `raw` has a fault.
struct ValueGrid {
    RawGrid raw;
    Alphabet alphabet = Alphabet::odometer;
    std::vector<int> cells;  ///< Row by row, 0 for a blank.
    Marks marks = {};
};

/// Reads the symbols in this alphabet. One that is not in it becomes the grid's fault.
ValueGrid read_values(RawGrid raw, const AlphabetSurvey& survey, Alphabet alphabet);

/// Reads grids in the alphabet that their whole file is in. While that is in doubt it reads ahead, as far
/// as a bounded amount of memory allows.
class ValueReader {
public:
    ValueReader(std::unique_ptr<LineReader> input, const GridRequest& request)
        : source_(std::move(input), request), options_(request.options) {}

    std::optional<ValueGrid> next();

    /// As `GridSource` does, if those lines would be read as decimal.
    void take_classic_lines(const LineReader::Taker& take);

    [[nodiscard]] bool never_waits() const { return source_.never_waits(); }
    [[nodiscard]] const Deadline& deadline() const { return source_.deadline(); }
    [[nodiscard]] Location at(std::size_t line) const { return source_.at(line); }

private:
    struct Waiting {
        RawGrid raw;
        AlphabetSurvey survey;
    };

    bool read_ahead();
    [[nodiscard]] bool is_in_doubt(const Waiting& grid);

    GridSource source_;
    Stated options_;
    std::deque<Waiting> waiting_;
    std::size_t waiting_cells_ = 0;
    std::exception_ptr fault_;           ///< Thrown once the grids before it are out.
    std::map<int, AlphabetSet> common_;  ///< By side: the alphabets that fit the file so far.
};

}  // namespace puzzlesat::formats
