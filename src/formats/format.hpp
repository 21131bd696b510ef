#pragma once

#include <array>
#include <complex>
#include <functional>
#include <memory>
#include <span>

#include <nlohmann/json_fwd.hpp>

#include "base/settings.hpp"
#include "formats/folding.hpp"
#include "model/wording.hpp"
#include "platform/line_reader.hpp"
#include "puzzles/puzzle.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::formats {

using Json = nlohmann::ordered_json;

struct Drawing;

/// One place in a stream of puzzles: a puzzle, or why there is none.
struct Entry {
    Location where;
    std::unique_ptr<const Puzzle> puzzle;
    std::string error = {};                  ///< With no puzzle: `file:line: cause`.
    std::vector<std::string> warnings = {};  ///< Guesses that the reader had to make.
    std::string_view format = "text";        ///< The form of file that it was read from.
    std::string reading = {};                ///< For people: how it was read, unless as the one before it.
    double seconds_to_read = 0;              ///< Set if that counts against its time limit.
    bool is_unfinished = false;              ///< Time or memory ran out, as `error` says.
    std::string caveat = {};                 ///< To be told if the puzzle has no solution, or several.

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
    std::string flaw = {};   ///< Why it is well formed but cannot be a solution, such as a wrong size.
    std::string error = {};  ///< Why it could not be read: `file:line: cause`.
    /// Set if it gives only some variables, and a search must find the others. `solution` then has 0 for
    /// those.
    std::optional<std::vector<Condition>> stated = std::nullopt;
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

/// The forms in which a puzzle is written. Every kind has `text`, `line` and `archive`.
enum class Form : std::uint8_t {
    text,
    line,
    grid,
    dot,
    fpuzzles,
    link,     ///< One that opens in SudokuPad.
    archive,  ///< Lines of text that leave nothing for the kind's reader to guess; stored in exported CNF.
};

inline constexpr std::array board_forms{Form::grid};

/// What to draw: the bare puzzle, or with a solution or with candidates.
struct Picture {
    Form form = Form::text;
    const Assignment* solution = nullptr;  ///< In a drawing, cells that it leaves at 0 show their candidates.
    const Domains* candidates = nullptr;   ///< For `text` and drawings.
    bool colour = false;                   ///< Whether `text` may use terminal escapes.
    std::string_view title = {};           ///< For `dot` and SVG.

    // What to highlight, where the form can. Both rise.
    std::span<const int> marked_premises = {};
    std::span<const Var> marked_variables = {};
    const SolvingStep* step = nullptr;  ///< For a drawing with candidates.

    /// Where a painter may keep places that were slow to find, for its next drawing of the same puzzle.
    std::vector<std::complex<double>>* layout = nullptr;
};

/// How one kind of puzzle is read and written. Members with a default value are optional.
struct Format {
    struct Reader {
        /// Throws UserError if a setting is bad.
        std::function<std::unique_ptr<PuzzleReader>(std::unique_ptr<LineReader>, const Settings&)> puzzles;
        std::unique_ptr<SolutionReader> (*solutions)(std::unique_ptr<LineReader> input);
        /// Whether an argument that names no file is meant as a puzzle or a solution.
        bool (*is_inline)(std::string_view argument);
        std::span<const OptionSpec> options = {};
        /// Inputs after the first that pass the test are added to that option's list.
        struct {
            std::string_view option = {};
            bool (*takes)(std::string_view argument) = nullptr;
        } trailing = {};
        std::string_view parameters =
            {};                ///< The option that takes `name=value`, if its puzzles are models with data.
        bool is_slow = false;  ///< One puzzle may take seconds, so the time limit covers that.
        bool takes_any_text = false;  ///< So no file is foreign to it.
    };

    struct Writer {
        /// Ends with a newline. The bare puzzle reads back exactly from `text`, `line`, `grid` and `archive`.
        std::string (*draw)(const Puzzle& puzzle, const Picture& picture);
        /// Adds the fields that state the puzzle to a JSON object.
        void (*describe)(const Puzzle& puzzle, Json& object);
        /// Adds `solution` in its natural form.
        void (*describe_solution)(const Puzzle& puzzle, const Assignment& solution,
                                  Json& object) = describe_values;
        /// What people call a variable, which may be any text.
        std::string (*label)(const Puzzle& puzzle, Var x) = [](const Puzzle& puzzle, Var x) {
            return puzzle.variable_name(x);
        };
        /// For SVG and PDF. It ignores the form.
        Drawing (*paint)(const Puzzle& puzzle, const Picture& picture) = nullptr;
        bool paints_candidates = false;        ///< And a step, and a solution that is not whole.
        std::span<const Form> forms = {};      ///< Besides those that every kind has.
        std::string_view text_extension = {};  ///< That of a file which holds the form `text`.
    };

    /// What it takes to read back the JSON, CSV and batches that `show` writes.
    struct Saved {
        /// The text that the reader takes, from the fields that `describe` gives. It may throw the JSON
        /// library's errors. Null if the reader itself takes all of those.
        std::string (*text_of_json)(const Json& object) = nullptr;
        std::string_view json_fields = {};  ///< The names of those fields, between spaces.
        /// Its comments, if the `line` form is the text with ` / ` between the lines.
        std::optional<Comments> folding = std::nullopt;
        bool reads_other_json = false;         ///< The reader takes the JSON of other programs.
        std::string_view title = "# puzzle ";  ///< The comment above each puzzle of a batch starts so.
        /// How `show` starts a puzzle, if any of its lines would make one too. Elsewhere such a comment may
        /// stand within a puzzle.
        std::string_view opening = {};
    };

    /// `solution`, as the list of the values.
    static void describe_values(const Puzzle& puzzle, const Assignment& solution, Json& object);

    std::string_view kind;  ///< Its name, on the command line and in saved files.
    Reader reader;
    Writer writer;
    Saved saved;
};

/// By the writer's labels. Both must outlive it.
Wording wording_for(const Format& format, const Puzzle& puzzle);

/// How a community expects `solve` to speak in text, in place of puzzlesat's own way.
struct Protocol {
    std::string_view comment;  ///< Before a message.
    struct {
        std::string_view solved, unsatisfiable, unknown, invalid;
    } lines;  ///< The first stands above a solution.
    struct {
        int solved, unsatisfiable, unknown, interrupted;
    } exit_codes;  ///< Errors keep their own.
    /// Set if solutions may be printed as they are found: the line that says that there are no more.
    std::string_view end_of_search = {};

    struct Optimisation {
        std::string_view improvement;  ///< Before the objective of each better solution, as it is found.
        std::string_view optimal;      ///< In place of the line and the exit code for `solved`.
        int exit_code;
    };
    std::optional<Optimisation> optimisation = std::nullopt;

    /// The lines for a complete count, or none if this puzzle's should be in plain words.
    std::string (*count)(const Puzzle&, const std::string& solutions,
                         const std::optional<Fraction>& weighted) = nullptr;
};

}  // namespace puzzlesat::formats
