#pragma once

#include "puzzles/coloring/graph_reader.hpp"

namespace puzzlesat {

// One line of an edge list.

/// A vertex and those that the line joins it to.
struct Star {
    std::vector<std::string> names;
    std::size_t line;
    bool is_list = false;
};

/// In a file that has delimiters, a space alone separates nothing in a list, and is in doubt elsewhere.
Star read_star(const KeptLine& line, bool file_is_delimited, const Location& where, GraphListing& listing);

/// An edge and then its data, under a header of more than two columns.
Star read_table_row(const KeptLine& line, const Location& where);

/// Whether it is `vertex: neighbours`.
bool is_neighbour_list(const KeptLine& line);

/// Whether a comma, semicolon or tab parts its names.
bool is_delimited(const KeptLine& line);

}  // namespace puzzlesat
