#include "puzzles/csp/binary_csp.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "puzzles/common/reading.hpp"

namespace puzzlesat {

Model BinaryCsp::build_model(Use /*use*/, const Deadline& deadline) const {
    Model model;
    model.reserve(restrictions_.size());
    DeadlinePacer pacer(deadline);
    for (int i = 0; i < variables_; ++i, pacer.tick()) model.add_variable(1, values_);
    for (const Restriction& restriction : restrictions_) {
        pacer.tick();
        Table table{{restriction.first, restriction.second}, {}, Table::Mode::forbidden};
        for (const auto& [first, second] : restriction.forbidden) table.tuples.push_back({first, second});
        model.add({std::move(table)});
    }
    return model;
}

std::optional<std::string> BinaryCsp::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != variables_)
        return fmt::format("the solution has {} for {}", counted(solution.size(), "value"),
                           counted(variables_, "variable"));
    for (int i = 0; i < variables_; ++i) {
        if (solution[i] < 1 || solution[i] > values_)
            return fmt::format("x{} is {}, not a value from 1 to {}", i + 1, solution[i], values_);
    }
    for (const auto& [first, second, forbidden] : restrictions_) {
        const std::pair taken(solution[first.index], solution[second.index]);
        if (std::ranges::count(forbidden, taken) == 0) continue;
        return fmt::format("{} = {} is forbidden together with {} = {}", variable_name(first), taken.first,
                           variable_name(second), taken.second);
    }
    return std::nullopt;
}

std::string BinaryCsp::draw(const Picture& picture) const {
    if (picture.solution != nullptr) return fmt::format("{}\n", fmt::join(*picture.solution, " "));
    std::string text = fmt::format("puzzlesat-csp {}\nvariables {} values {} constraints {}\n",
                                   format_version, variables_, values_, restrictions_.size());
    for (const auto& [first, second, forbidden] : restrictions_) {
        text += fmt::format("{} {}:", first.index + 1, second.index + 1);
        for (const auto& [a, b] : forbidden) text += fmt::format(" ({} {})", a, b);
        text += '\n';
    }
    return picture.form == Form::line ? fold_lines(text) : text;
}

void BinaryCsp::describe(Json& object) const {
    object["variables"] = variables_;
    object["values"] = values_;
    Json& constraints = object["constraints"] = Json::array();
    for (const auto& [first, second, forbidden] : restrictions_)
        constraints.push_back({{"scope", {first.index + 1, second.index + 1}}, {"forbidden", forbidden}});
}

Premises BinaryCsp::premises() const {
    Premises premises{"constraint"};
    for (const Restriction& each : restrictions_) {
        premises.names.push_back(fmt::format("{}:{}-{}", premises.names.size() + 1, variable_name(each.first),
                                             variable_name(each.second)));
    }
    return premises;
}

}  // namespace puzzlesat
