#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "platform/line_reader.hpp"

namespace puzzlesat::formats {

// A puzzle of several lines on one, with ` / ` between them.

/// What starts a comment, besides `#` and `%` at the start of a line.
enum class Comments : std::uint8_t {
    whole_lines,
    trailing,  ///< `#` or `//` after a space.
    graph,     ///< Those, and `c` at the start of a line.
    dimacs,    ///< `c` at the start of a line, or as a word.
    opb,       ///< `*` at the start of a line, or after a `;`.
};

/// Whether a line of a file has ` / `, but no comma or tab, outside quotes. It is not if that may be part of
/// a comment.
bool is_folded(std::string_view line, Comments comments);

/// Makes ` / ` separate lines too, in an argument and in lines that are folded, so that a puzzle of several
/// lines can stand on one.
void unfold_lines(LineReader& input, Comments comments);
std::unique_ptr<LineReader> unfold_lines(std::unique_ptr<LineReader> input,
                                         Comments comments = Comments::whole_lines);

/// The opposite of `unfold_lines`: lines that each end in a newline, on one line.
std::string fold_lines(std::string_view text);

/// Whether an argument has several lines, in either spelling.
bool has_several_lines(std::string_view argument);

}  // namespace puzzlesat::formats
