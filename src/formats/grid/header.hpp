#pragma once

#include <optional>
#include <string>

#include "formats/grid/line_window.hpp"

namespace puzzlesat::formats {

/// What stands above a grid and describes it.
struct Header {
    Stated stated;
    std::string fault;
    std::size_t lines = 1;
};

/// A comment made only of `box=PxQ` and `symbols=NAME`. We write one where a grid alone would be misread.
std::optional<Header> read_note(const Line& line);

/// The comment that `read_note` reads, with its `#`; empty if there is nothing to state.
std::string write_note(std::optional<Box> box, std::optional<Alphabet> alphabet);

/// The end of a line that carries such a comment.
std::string end_with_note(std::optional<Box> box, std::optional<Alphabet> alphabet);

/// The header at this position, if there is one: `N p q`, `p q`, `M N p q`, `N p q M`, `p:3 q:3`, or the
/// order of the box above one unused number. Without boxes also `N`, and `order N` as in a .pls file.
std::optional<Header> read_header(LineWindow& window, std::size_t at, Boxes boxes);

}  // namespace puzzlesat::formats
