#pragma once

#include <optional>
#include <string>

#include "app/output/record.hpp"
#include "solve/drafts.hpp"
#include "solve/explain.hpp"

namespace puzzlesat::app {

/// What `explain` found out about one puzzle, besides the steps.
struct Explanation {
    Record record;  ///< Of the search for a solution. Its message says what cut the explanation short.
    Premises premises;
    std::optional<Grade> grade;
    std::optional<bool> is_unique;
    std::optional<Conflict> conflict;
    std::optional<Ambiguity> ambiguity;  ///< Only with several solutions.
    std::optional<Redundancy> redundancy;
    std::optional<Suggestions> suggestions;
    bool is_complete = false;
};

/// Such as `12. naked pair: ...`, and a newline.
std::string step_as_text(const SolvingStep& step, int number);
Json step_as_json(const Kind& kind, const Puzzle& puzzle, const SolvingStep& step);

std::string explanation_as_text(const Kind& kind, const Puzzle& puzzle, const Explanation& explanation,
                                bool colour);
void add_explanation(Json& fields, const Kind& kind, const Puzzle& puzzle, const Explanation& explanation);

/// In SVG or DOT.
std::string explanation_as_picture(const Kind& kind, const Entry& entry, const Explanation& explanation,
                                   Form form);

}  // namespace puzzlesat::app
