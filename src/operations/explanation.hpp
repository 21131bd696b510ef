#pragma once

#include <optional>
#include <string>

#include "operations/record.hpp"
#include "solve/drafts.hpp"
#include "solve/explain.hpp"

namespace puzzlesat::operations {

/// What `explain` found out about one puzzle, besides the steps.
struct Explanation {
    Record record;  ///< Of the search for a solution. Its message says what cut the explanation short.
    Premises premises;
    std::optional<std::string_view> grade;  ///< The hardest technique.
    std::optional<bool> is_unique;
    std::optional<Conflict> conflict;
    std::optional<Ambiguity> ambiguity;  ///< Only with several solutions.
    std::optional<Redundancy> redundancy;
    std::optional<Suggestions> suggestions;
    bool is_complete = false;
};

std::string explanation_as_text(const Kind& kind, const Puzzle& puzzle, const Explanation& explanation,
                                bool colour);
void add_explanation(Json& fields, const Kind& kind, const Puzzle& puzzle, const Explanation& explanation);

/// What it marks on the puzzle, with the first solution if that is to be shown. `marked` must outlive it.
Picture explanation_picture(const Explanation& explanation, std::vector<Var>& marked);

/// In SVG or DOT.
std::string explanation_as_picture(const Kind& kind, const Entry& entry, const Explanation& explanation,
                                   OutputFormat format);

}  // namespace puzzlesat::operations
