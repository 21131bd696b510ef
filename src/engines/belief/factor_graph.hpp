#pragma once

#include <span>
#include <vector>

#include "engines/local/amo_groups.hpp"

namespace puzzlesat::engines {

/// Variables and slots, laid out for belief propagation.
///
/// The candidates are split into *choices*, each of which takes exactly one of its *options*. The other
/// variables and slots are *factors*, and an *edge* joins a choice to each factor that any of its options is
/// in.
///
/// The choices are the variables, or the slots of one layer if that gives fewer edges. In a Sudoku they are
/// then the places of a value in a box, and all such places in one row share an edge. That removes the
/// shortest loops, through a row and a box, round which belief propagation would count the same evidence
/// twice.
class FactorGraph {
public:
    /// Where a choice's part of each list starts. It ends where that of the next one starts.
    struct Choice {
        int first_option;
        int first_edge;
    };

    /// Throws Stopped if the deadline expires or memory runs out.
    FactorGraph(AmoGroups& problem, const Deadline& deadline);

    [[nodiscard]] int choice_count() const { return static_cast<int>(choices.size()) - 1; }

    std::vector<Choice> choices{{0, 0}};  ///< With one more at the end.
    std::vector<int> candidates;          ///< Of each option.
    std::vector<int> first_links{0};      ///< Of each option, with one more at the end.
    std::vector<int> links;               ///< The edges of each option, counted from the first of its choice.
    std::vector<int> factors;             ///< Of each edge.
    std::vector<float> odds_of_none;      ///< Of each factor: 1 if it may stay empty, and else 0.
    int links_each = 0;                   ///< Of all options, or 0 if they differ.
    int most_options = 0;                 ///< Of one choice.
    int most_edges = 0;
};

}  // namespace puzzlesat::engines
