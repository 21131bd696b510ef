#include <nlohmann/json.hpp>

#include "workflows/explain/explanation.hpp"

namespace puzzlesat {

Json step_as_json(const Puzzle& puzzle, const SolvingStep& step) {
    const auto candidate = [&](const Condition& each) {
        return Json{{"cell", puzzle.variable_label(each.var)}, {"value", each.value}};
    };
    Json fields{{"technique", step.technique}, {"text", step.text}};
    if (step.placed) fields["placed"] = candidate(*step.placed);
    for (const Condition& each : step.removed) fields["removed"].push_back(candidate(each));
    return fields;
}

void add_explanation(Json& fields, const Puzzle& puzzle, const Explanation& explanation) {
    const auto premise_names = [&](const PremiseSet& premises) {
        Json names = Json::array();
        for (const int premise : premises) names.push_back(explanation.premises.names[premise]);
        return names;
    };
    const auto variable_names = [&](const std::vector<Var>& vars) {
        Json names = Json::array();
        for (const Var x : vars) names.push_back(puzzle.variable_label(x));
        return names;
    };
    fields["complete"] = explanation.is_complete;
    if (explanation.grade) fields["grade"] = *explanation.grade;
    if (explanation.is_unique) fields["unique"] = *explanation.is_unique;
    if (const auto& conflict = explanation.conflict) {
        fields["conflict"] = premise_names(conflict->premises);
        fields["minimal"] = conflict->is_minimal;
    }
    if (const auto& ambiguity = explanation.ambiguity) {
        Json other;
        puzzle.describe_solution(other, ambiguity->other.value());
        fields["other_solution"] = std::move(other["solution"]);
        fields["differing"] = variable_names(ambiguity->differing);
        if (ambiguity->is_complete) fields["fixed"] = variable_names(ambiguity->fixed);
    }
    if (const auto& redundancy = explanation.redundancy) {
        fields[redundancy->has_all_alone ? "redundant" : "redundant_so_far"] =
            premise_names(redundancy->each_alone);
        if (redundancy->is_complete) fields["removable_together"] = premise_names(redundancy->together);
    }
}

}  // namespace puzzlesat
