#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/errors.hpp"

namespace puzzlesat::formats {

// How the names of vertices are written in a line.

/// Whether a comma, semicolon or tab stands outside quotes.
bool has_delimiter(std::string_view text);

/// The names between such delimiters, or else between spaces. Both throw InputError for bad quotes.
std::vector<std::string> split_names(std::string_view text, bool is_delimited, const Location& where);
std::string unquoted_name(std::string_view field, const Location& where);

// One line of an edge list. Those that take a place throw InputError.

/// What holds for all lines of a file.
struct EdgeDialect {
    bool is_delimited = false;  ///< So a space alone separates nothing in a list, and is in doubt elsewhere.
    bool marks_start_names = false;  ///< Some name has `#` or `%` in it, so those need not start comments.
    bool is_adjacency = false;       ///< Each line is a vertex and its neighbours.
    bool is_named = false;           ///< The user named the format, which settles doubts.
};

/// A vertex and those that the line joins it to.
struct Star {
    std::vector<std::string> names;
    bool is_list = false;
    std::vector<std::string> data = {};  ///< The numbers after an edge.
};

Star read_star(std::string_view line, const EdgeDialect& dialect, const Location& where);

/// Whether it is `vertex: neighbours`.
bool is_neighbour_list(std::string_view line);

/// Whether a comma, semicolon or tab parts its names.
bool is_delimited(std::string_view line);

/// Whether a line that is no comment has a name with such a mark: `b,#1` or `Room #1,Hall`.
bool has_marked_name(std::string_view line);

}  // namespace puzzlesat::formats
