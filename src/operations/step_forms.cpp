#include "operations/step_forms.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace puzzlesat::operations {

std::string step_as_text(const SolvingStep& step, int number) {
    std::string text = fmt::format("{}. {}: {}\n", number, step.title, step.text);
    for (const auto& [depth, reason] : step.reasons)
        text += fmt::format("{:{}}{}\n", "", 4 + 2 * depth, reason);
    return text;
}

Json step_as_json(const Format::Writer& writer, const Puzzle& puzzle, const SolvingStep& step) {
    const auto candidate = [&](const Condition& each) {
        return Json{{"cell", writer.label(puzzle, each.var)}, {"value", each.value}};
    };
    Json fields{{"technique", step.technique}, {"text", step.text}};
    if (step.placed) fields["placed"] = candidate(*step.placed);
    for (const Condition& each : step.removed) fields["removed"].push_back(candidate(each));
    for (const Var cell : step.cells) fields["cells"].push_back(writer.label(puzzle, cell));
    for (const auto& [from, to, is_strong] : step.links)
        fields["links"].push_back({{"from", candidate(from)}, {"to", candidate(to)}, {"strong", is_strong}});
    for (const auto& [depth, text] : step.reasons)
        fields["reasons"].push_back({{"depth", depth}, {"text", text}});
    return fields;
}

}  // namespace puzzlesat::operations
