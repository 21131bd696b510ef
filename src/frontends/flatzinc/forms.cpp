#include "frontends/flatzinc/forms.hpp"

namespace puzzlesat::frontends::flatzinc {

std::optional<Sum> sum_of(const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    if (meaning == Meaning::plus)
        return Sum{{{1, call.operand(0)}, {1, call.operand(1)}, {-1, call.operand(2)}}, Comparison::equal};
    if (meaning > Meaning::sum_at_most) return std::nullopt;

    Sum sum{{}, Comparison::at_most};
    if (meaning == Meaning::equal || meaning == Meaning::sum_equal) sum.comparison = Comparison::equal;
    if (meaning == Meaning::not_equal || meaning == Meaning::sum_not_equal)
        sum.comparison = Comparison::not_equal;
    if (meaning < Meaning::sum_equal) {
        sum.addends = {{1, call.operand(0)}, {-1, call.operand(1)}};
        if (meaning == Meaning::less) sum.addends.push_back({1, Operand{.value = 1}});
        return sum;
    }
    for (std::size_t i = 0; i < call.array(0).size(); ++i)
        sum.addends.push_back({call.array(0)[i].value, call.array(1)[i]});
    sum.addends.push_back({-1, call.operand(2)});
    return sum;
}

std::vector<Operand> operands_of(const Call& call, std::size_t end) {
    std::vector<Operand> operands;
    for (std::size_t place = 0; place < end; ++place) {
        if (std::holds_alternative<Operand>(call.arguments[place])) {
            operands.push_back(call.operand(place));
        } else if (std::holds_alternative<Operands>(call.arguments[place])) {
            operands.insert(operands.end(), call.array(place).begin(), call.array(place).end());
        }
    }
    return operands;
}

std::vector<Value> constants_of(std::span<const Operand> array) {
    std::vector<Value> values;
    values.reserve(array.size());
    for (const Operand& each : array) values.push_back(each.value);
    return values;
}

}  // namespace puzzlesat::frontends::flatzinc
