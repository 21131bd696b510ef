#pragma once

#include "specialists/human_steps/supposer.hpp"

namespace puzzlesat::specialists::human {

// Forcing chains in words and arrows. They are drawn only at depth 0.

/// Writes a line for each of the trail's entries that is used and that a reader would not see at once.
void tell_branch(const LinkGraph& graph, const Trail& trail, std::span<const int> used, int depth,
                 Story& story);

/// The same, and then how it fails. Returns that end, such as `r4c4 has no candidate left`.
std::string tell_refutation(const LinkGraph& graph, const Refutation& refutation, int depth, Story& story);

std::string tell_statement(const LinkGraph& graph, Statement statement, const Story& story);

}  // namespace puzzlesat::specialists::human
