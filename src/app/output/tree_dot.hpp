#pragma once

#include "base/text.hpp"
#include "engines/backtrack/search_tree.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::app {

/// The search tree of the entry's puzzle, for Graphviz.
void write_dot(TextSink& out, const SearchTree& tree, const Kind& kind, const Entry& entry);

}  // namespace puzzlesat::app
