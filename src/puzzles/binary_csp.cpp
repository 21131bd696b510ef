#include "puzzles/binary_csp.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::puzzles {

Model BinaryCsp::model(const ModelRequest& request) const {
    Model model;
    model.reserve(restrictions_.size());
    DeadlinePacer pacer(request.deadline);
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
        const std::pair taken(static_cast<int>(solution[first.index]),
                              static_cast<int>(solution[second.index]));
        if (std::ranges::count(forbidden, taken) == 0) continue;
        return fmt::format("{} = {} is forbidden together with {} = {}", variable_name(first), taken.first,
                           variable_name(second), taken.second);
    }
    return std::nullopt;
}

Premises BinaryCsp::premises() const {
    Premises premises{"constraint"};
    for (const Restriction& each : restrictions_) {
        premises.names.push_back(fmt::format("{}:{}-{}", premises.names.size() + 1, variable_name(each.first),
                                             variable_name(each.second)));
    }
    return premises;
}

}  // namespace puzzlesat::puzzles
