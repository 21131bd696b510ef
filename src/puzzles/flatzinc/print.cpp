#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/flatzinc/flat_model.hpp"

namespace puzzlesat {

std::string FlatModel::as_assignments(const Assignment& solution, char separator) const {
    std::string text;
    for (const auto& [name, items, dimensions, is_required] : program_.outputs) {
        text += dimensions.empty() ? fmt::format("{} = ", name)
                                   : fmt::format("{} = array{}d(", name, dimensions.size());
        for (const auto [low, high] : dimensions) text += fmt::format("{}..{}, ", low, high);
        if (!dimensions.empty()) text += '[';
        for (const flatzinc::Operand& item : items) {
            if (&item != items.data()) text += ", ";
            const flatzinc::Integer value = value_of(item, solution);
            text += item.is_boolean ? fmt::format("{}", value == 1) : std::to_string(value);
        }
        text += fmt::format("{};{}", dimensions.empty() ? "" : "])", separator);
    }
    return text;
}

std::string FlatModel::draw(const Picture& picture) const {
    if (picture.solution != nullptr && picture.form != Form::line) {
        const std::string text = as_assignments(*picture.solution, '\n');
        return (output_step_ ? output_step_->format(text) : text) + "----------\n";
    }
    std::string text = picture.solution != nullptr ? as_assignments(*picture.solution, ' ') : program_.text;
    if (picture.form == Form::line) std::ranges::replace(text, '\n', ' ');
    if (text.empty()) return "----------\n";
    text.back() = '\n';
    return text;
}

void FlatModel::describe(Json& object) const {
    object["variables"] = program_.variables.size();
    object["constraints"] = program_.calls.size();
    object["flatzinc"] = program_.text;
}

/// An array nests by its dimensions, from the last outward.
void FlatModel::describe_solution(Json& object, const Assignment& solution) const {
    Json::object_t fields;  // Appended to, since inserting would look through all the names each time.
    for (const auto& [name, items, dimensions, is_required] : program_.outputs) {
        std::vector<Json> level;
        level.reserve(items.size());
        for (const flatzinc::Operand& item : items)
            level.push_back(item.is_boolean ? Json(value_of(item, solution) == 1)
                                            : Json(value_of(item, solution)));
        for (auto range = dimensions.rbegin(); range != dimensions.rend() && !level.empty(); ++range) {
            const auto length = static_cast<std::size_t>(range->high - range->low + 1);
            std::vector<Json> outer(level.size() / length, Json::array());
            for (std::size_t i = 0; i < level.size(); ++i) outer[i / length].push_back(std::move(level[i]));
            level = std::move(outer);
        }
        fields.emplace_back(name, level.empty() ? Json::array() : std::move(level.front()));
    }
    object["solution"] = std::move(fields);
}

}  // namespace puzzlesat
