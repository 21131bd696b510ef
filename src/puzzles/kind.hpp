#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/line_reader.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat {

/// One place in a stream of puzzles: a puzzle, or why there is none.
struct Entry {
    Location where;
    std::unique_ptr<const Puzzle> puzzle;
    std::string error;                  ///< With no puzzle: `file:line: cause`.
    std::vector<std::string> warnings;  ///< Guesses that the reader had to make.
    std::string_view format = "text";   ///< The form of file that it was read from.
    std::string reading = {};           ///< For people: how it was read, unless as the one before it.
    std::optional<KernelAnswer> answer = std::nullopt;  ///< If the puzzle was in a bundle.
    double seconds_to_read = 0;                         ///< Set if that counts against its time limit.
    bool is_unfinished = false;                         ///< Time or memory ran out, as `error` says.

    static Entry unfinished(const Location& place, std::string_view reason) {
        Entry entry = faulty(place, std::string(reason) + " before the input was read to its end");
        entry.is_unfinished = true;
        return entry;
    }

    static Entry faulty(const Location& place, const std::string& message) {
        Entry entry;
        entry.where = place;
        entry.error = message;
        return entry;
    }
};

class Bundle;
class Generator;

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

    /// The next puzzles, if a kernel can take them together. Else it is empty, and `next` has the next entry.
    /// It waits for a writer only until it has one puzzle.
    virtual std::unique_ptr<Bundle> next_bundle();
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
    std::string_view value_name;  ///< Empty for a switch.
    std::string_view help;
    std::string_view default_text;
    bool is_in_archive = false;  ///< A puzzle's archive form reads back without it.

    [[nodiscard]] bool is_switch() const { return value_name.empty(); }
};

/// The values given to such options, by name. A switch is present or not.
using KindSettings = std::map<std::string, std::string, std::less<>>;

inline constexpr std::array board_forms{Form::grid, Form::svg};

/// A kind of puzzle. Each has a folder of its own and a line in the registry.
struct Kind {
    std::string_view name;
    std::string_view alias = {};  ///< Another name, for what its generator makes by default.
    std::span<const KindOption> options = {};
    std::span<const Form> forms = {};  ///< Besides those that every kind has.

    /// That of a file which holds a puzzle in the form `text`, if the kind has one of its own.
    std::string_view text_extension = {};

    /// Whether a file is of this kind, by its extension in lower case or by its first block.
    bool (*recognises)(std::string_view extension, std::string_view head) = nullptr;

    /// Whether an argument that names no file is meant as a puzzle or a solution.
    bool (*is_inline)(std::string_view argument) = nullptr;

    /// Inputs after the first that pass this test are added to that option's list.
    std::string_view trailing_option = {};
    bool (*is_trailing)(std::string_view argument) = nullptr;

    /// Engine options that replace the defaults. `--engine` says what `auto` means, with `auto` itself for
    /// the portfolio.
    std::string_view solve_defaults = {};
    std::string_view count_defaults = {};

    std::string_view cost_unit = {};       ///< A noun, if its puzzles can ask for a least cost.
    bool has_all_different = false;        ///< So that the options for that constraint matter.
    bool follows_sat_competition = false;  ///< In the text and the exit codes of `solve`.
    bool follows_minizinc = false;         ///< Likewise.
    bool is_slow_to_read = false;          ///< One puzzle may take seconds, so the time limit covers that.
    bool folds_lines = false;              ///< Its `line` form is its text with ` / ` between the lines.
    bool reads_any_text = false;           ///< So no file is foreign to it.
    bool reads_other_json = false;         ///< `read_puzzles` takes the JSON of other programs.

    /// Throws UserError if a setting is bad.
    std::unique_ptr<PuzzleReader> (*read_puzzles)(std::unique_ptr<LineReader> input,
                                                  const KindSettings& settings) = nullptr;
    std::unique_ptr<SolutionReader> (*read_solutions)(std::unique_ptr<LineReader> input) = nullptr;

    /// The text that `read_puzzles` takes, from the fields that `describe` gives. It may throw the JSON
    /// library's errors. Null if `read_puzzles` itself takes JSON, CSV and titled batches.
    std::string (*text_of_json)(const Json& object) = nullptr;
    std::string_view json_fields = {};  ///< The names of those fields, between spaces.

    /// Null if it has none. The input is null unless the user gave one. Throws UserError if a setting is bad.
    std::span<const KindOption> generator_options = {};
    std::unique_ptr<Generator> (*make_generator)(const KindSettings& settings,
                                                 std::unique_ptr<LineReader> input) = nullptr;

    /// What `study` sweeps unless told otherwise: options of the generator, as `name=value` between spaces.
    std::string_view study_defaults = {};

    /// `options` or `generator_options`.
    using OptionList = std::span<const KindOption> Kind::*;

    /// Null if it has none of that name.
    [[nodiscard]] const KindOption* option(std::string_view option_name,
                                           OptionList list = &Kind::options) const {
        for (const KindOption& each : this->*list) {
            if (each.name == option_name) return &each;
        }
        return nullptr;
    }

    [[nodiscard]] std::string_view defaults_for(Use use) const {
        return use == Use::count ? count_defaults : solve_defaults;
    }
};

}  // namespace puzzlesat
