#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/puzzle.hpp"
#include "support/line_reader.hpp"

namespace puzzlesat {

/// One place in a stream of puzzles: a puzzle, or why there is none.
struct Entry {
    Location where;
    std::unique_ptr<const Puzzle> puzzle;
    std::string error;                  ///< With no puzzle: `file:line: cause`.
    std::vector<std::string> warnings;  ///< Guesses that the reader had to make.

    static Entry faulty(const Location& place, const std::string& message) {
        Entry entry;
        entry.where = place;
        entry.error = message;
        return entry;
    }
};

/// Reads the puzzles of one input, holding only a bounded part of it at a time.
class PuzzleReader {
public:
    PuzzleReader() = default;
    PuzzleReader(const PuzzleReader&) = delete;
    PuzzleReader& operator=(const PuzzleReader&) = delete;
    virtual ~PuzzleReader() = default;

    /// Nothing at the end. A bad puzzle is an entry with an error, and reading goes on after it; InputError
    /// is thrown only if the rest of the input cannot be read.
    virtual std::optional<Entry> next() = 0;
};

/// A claimed solution, as read from a file.
struct Claim {
    Assignment solution;
    std::string flaw;   ///< Why it is well formed but cannot be a solution, such as a wrong size.
    std::string error;  ///< Why it could not be read: `file:line: cause`.
};

/// Reads solutions in the order of their puzzles.
class SolutionReader {
public:
    SolutionReader() = default;
    SolutionReader(const SolutionReader&) = delete;
    SolutionReader& operator=(const SolutionReader&) = delete;
    virtual ~SolutionReader() = default;

    /// The next solution, read in the terms of `puzzle` (which is of this kind); nothing at the end.
    /// With no puzzle, the solution is skipped.
    virtual std::optional<Claim> next(const Puzzle* puzzle) = 0;
};

/// An option of one kind, as data: the command line is built from these.
struct KindOption {
    std::string_view name;
    std::string_view value_name;
    std::string_view help;
    std::string_view default_text;
};

/// The values given to such options, by name.
using KindSettings = std::map<std::string, std::string, std::less<>>;

/// A kind of puzzle. Each has a folder of its own and a line in the registry.
struct Kind {
    std::string_view name;
    std::span<const KindOption> options;

    /// Whether an argument that names no file is meant as a puzzle.
    bool (*is_inline)(std::string_view argument);

    // Both throw UserError if a setting is bad.
    std::unique_ptr<PuzzleReader> (*read_puzzles)(std::unique_ptr<LineReader> input,
                                                  const KindSettings& settings);
    std::unique_ptr<SolutionReader> (*read_solutions)(std::unique_ptr<LineReader> input,
                                                      const KindSettings& settings);
};

}  // namespace puzzlesat
