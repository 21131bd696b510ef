#pragma once

#include <map>

#include "app/batch/reporter.hpp"

namespace puzzlesat::app {

/// Prints the plain answers of a block, for which a puzzle and a record of their own would take longer than
/// the search.
///
/// In JSON and CSV, the records of a block that have the same count, or any solution, differ only in their
/// line number and that solution. So the first is written in the usual way, and the others copy the text
/// around those two.
class BlockPrinter {
public:
    /// Both must outlive it. The block must be solved.
    BlockPrinter(const Job& job, Columns columns, const PuzzleBlock& block)
        : job_(job), columns_(columns), block_(block) {}

    static bool takes(OutputFormat format) {
        return format == OutputFormat::line || format == OutputFormat::json || format == OutputFormat::csv;
    }

    /// False, with nothing appended, unless the puzzle has a checked solution or a count above 0.
    bool append(std::size_t index, std::string& text);

private:
    struct Pattern {
        std::string before_number;
        std::string before_solution;
        std::string rest;
    };

    [[nodiscard]] Pattern pattern_of(std::size_t index) const;
    void append_solution(std::string& text) const;

    const Job& job_;
    Columns columns_;
    const PuzzleBlock& block_;
    std::string line_;                         ///< The puzzle's answer, as `--output line` has it.
    std::map<std::string, Pattern> patterns_;  ///< By that answer if it is a count.
};

}  // namespace puzzlesat::app
