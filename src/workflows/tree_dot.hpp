#pragma once

#include "base/text.hpp"
#include "engines/backtrack/search_tree.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// The search tree of the entry's puzzle, for Graphviz.
void write_dot(TextSink& out, const SearchTree& tree, const Entry& entry);

}  // namespace puzzlesat
