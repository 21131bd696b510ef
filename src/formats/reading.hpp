#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/choices.hpp"
#include "formats/format.hpp"
#include "puzzles/place.hpp"

namespace puzzlesat::formats {

// What the readers of several kinds share.

/// A reader that asks `next` for each entry.
std::unique_ptr<PuzzleReader> make_reader(std::unique_ptr<LineReader> input,
                                          std::function<std::optional<Entry>(LineReader&)> next);

/// One that asks for some entries at a time, until there are none.
std::unique_ptr<PuzzleReader> make_queued_reader(std::unique_ptr<LineReader> input,
                                                 std::function<std::vector<Entry>(LineReader&)> next);

/// One that has a puzzle on each line that is not empty. If `read` throws InputError, that line is a bad
/// entry.
std::unique_ptr<PuzzleReader> make_line_reader(
    std::unique_ptr<LineReader> input, std::function<Entry(std::string_view line, const Location&)> read);

/// A reader whose whole input is one entry.
std::unique_ptr<PuzzleReader> make_single_reader(std::unique_ptr<LineReader> input,
                                                 std::function<Entry(LineReader&)> read);

/// Turns on `LineReader::use_plain_characters`.
std::unique_ptr<LineReader> with_plain_characters(std::unique_ptr<LineReader> input);

/// Whether a line is a `#` or `%` comment.
bool is_remark(std::string_view line);

/// Up to a `#` that follows a space.
constexpr std::string_view before_comment(std::string_view line) {
    return line.substr(0, line.find(" #"));
}

/// Whether a line is what `solve` prints in place of a solution.
bool is_status_line(std::string_view line);

/// Whether a line is part of a frame, such as `+---+`.
bool is_frame(std::string_view line);

/// The next line that is no blank line, comment or frame, trimmed.
std::optional<std::string_view> next_content(LineReader& input);

/// The same, but nothing at a blank line.
std::optional<std::string_view> next_in_paragraph(LineReader& input);

/// The first line of `head` that is not blank and does not start with one of the `comment_marks`.
std::string_view first_content(std::string_view head, std::string_view comment_marks);

/// In lower case and with its dot, and that before `.gz`, `.xz` or `.bz2`.
std::string extension_of(const std::string& path);

/// Lines that were taken whole from an input.
struct Passage {
    std::string text;
    std::size_t first_line = 0;

    [[nodiscard]] std::size_t line_at(std::size_t offset) const;
};

/// The same in linear time, for offsets that rise.
class LineCounter {
public:
    explicit LineCounter(const Passage& passage) : text_(passage.text), line_(passage.first_line) {}
    std::size_t line_at(std::ptrdiff_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    std::size_t line_;
};

/// The rest of the input. Throws InputError if it is too long to hold.
Passage read_rest(LineReader& input);

/// Throws InputError if the word is no whole number.
int read_number(std::string_view word, const LineReader& input);

/// The message for a header that counts wrongly. Without `found`, reading stopped at the first one too many.
std::string broken_promise(std::uint64_t promised, std::string_view noun,
                           std::optional<std::uint64_t> found = std::nullopt);

inline constexpr OptionSpec format_option{
    "format", "NAME",
    "The input's form: for grids lines, rows, qqwing, candidates, csv, json, xml, sdk or dzn (those of "
    "variants are always detected); for graphs "
    "dimacs, edges, "
    "counted, adjlist, metis, mtx, pace, graph6, sparse6, dot, gml, graphml or json",
    "as the content shows, or for a graph the extension", true};

inline constexpr OptionSpec bound_option{"bound", "K",
                                         "At most K cuts, or an objective at least as good as K", "none"};

/// That option, for an objective. Throws UserError for a bad one.
inline std::optional<Value> bound_setting(const Settings& settings) {
    return number_setting(settings, bound_option.name, -largest_value, largest_value);
}

}  // namespace puzzlesat::formats
