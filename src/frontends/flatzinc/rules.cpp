#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using Values = std::vector<Value>;

/// With a negative exponent it is `1 div (base to the opposite)`.
bool is_power(Value base, Value exponent, Value result) {
    if (base == 0) return exponent >= 0 && result == (exponent == 0 ? 1 : 0);
    if (std::abs(base) == 1) return result == (exponent % 2 == 0 ? 1 : base);
    if (exponent < 0) return result == 0;
    for (; exponent > 0; --exponent, result /= base) {
        if (result == 0 || result % base != 0) return false;
    }
    return result == 1;
}

class Evaluator {
public:
    Evaluator(const Call& call, const std::function<Value(const Operand&)>& value_of)
        : call_(call), value_of_(value_of) {}

    [[nodiscard]] bool holds() const {
        return call_.builtin->is_global() ? holds_as_global() : holds_as_builtin();
    }

private:
    [[nodiscard]] Value value_of(const Operand& operand) const { return value_of_(operand); }
    [[nodiscard]] Value at(std::size_t place) const { return value_of(call_.operand(place)); }
    [[nodiscard]] Value result() const { return at(call_.arguments.size() - 1); }

    /// Of so many arguments, arrays and single ones alike.
    [[nodiscard]] Values items(std::size_t first, std::size_t count = 1) const {
        Values all;
        for (std::size_t place = first; place < first + count; ++place) {
            const auto* single = std::get_if<Operand>(&call_.arguments[place]);
            for (const Operand& item : single != nullptr ? std::span(single, 1) : call_.array(place))
                all.push_back(value_of(item));
        }
        return all;
    }

    [[nodiscard]] Int128 sum() const {
        Int128 total = 0;
        for (std::size_t i = 0; i < call_.array(0).size(); ++i)
            total += Int128{call_.array(0)[i].value} * value_of(call_.array(1)[i]);
        return total;
    }

    [[nodiscard]] bool holds_as_global() const {
        std::vector<Values> arguments(call_.arguments.size());
        for (std::size_t place = 0; place < arguments.size(); ++place) {
            if (call_.builtin->signature[place] != 's') arguments[place] = items(place);
        }
        return global_holds(call_, arguments);
    }

    [[nodiscard]] bool holds_as_builtin() const {
        const std::size_t count = call_.arguments.size();
        switch (call_.builtin->meaning) {
            case Meaning::equal:
                return at(0) == at(1);
            case Meaning::not_equal:
                return at(0) != at(1);
            case Meaning::at_most:
                return at(0) <= at(1);
            case Meaning::less:
                return at(0) < at(1);
            case Meaning::sum_equal:
                return sum() == at(2);
            case Meaning::sum_not_equal:
                return sum() != at(2);
            case Meaning::sum_at_most:
                return sum() <= at(2);
            case Meaning::member:
                return call_.set(1).contains(at(0));
            case Meaning::all:
                return std::ranges::count(items(0, count), 0) == 0;
            case Meaning::any:
                return std::ranges::count(items(0, count), 1) > 0;
            case Meaning::clause:
                return std::ranges::count(items(0), 1) + std::ranges::count(items(1), 0) > 0;
            case Meaning::odd:
                return std::ranges::count(items(0), 1) % 2 == 1;
            case Meaning::plus:
                return at(0) + at(1) == result();
            case Meaning::times:
                return Int128{at(0)} * at(1) == result();
            case Meaning::divide:
                return at(1) != 0 && at(0) / at(1) == result();
            case Meaning::modulo:
                return at(1) != 0 && at(0) % at(1) == result();
            case Meaning::power:
                return is_power(at(0), at(1), result());
            case Meaning::absolute:
                return std::abs(at(0)) == result();
            case Meaning::least:
                return std::ranges::min(items(0, count - 1)) == result();
            case Meaning::greatest:
                return std::ranges::max(items(0, count - 1)) == result();
            default:
                return at(0) >= 1 && at(0) <= std::ssize(call_.array(1)) &&
                       value_of(call_.array(1)[at(0) - 1]) == result();
        }
    }

    const Call& call_;
    const std::function<Value(const Operand&)>& value_of_;
};

}  // namespace

bool holds(const Call& call, const std::function<Value(const Operand&)>& value_of) {
    return Evaluator(call, value_of).holds();
}

std::optional<std::string> broken_constraint(const Program& program, std::span<const Value> values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (!program.variables[i].domain.contains(values[i]))
            return fmt::format("{} is {}, which is outside its domain", program.variables[i].name, values[i]);
    }
    const std::function value_of = [&](const Operand& operand) {
        return operand.is_constant() ? operand.value : values[operand.variable];
    };
    for (const Call& call : program.calls) {
        const bool must_hold = !call.truth || value_of(*call.truth) == 1;
        if ((must_hold || !call.is_half_reified) && holds(call, value_of) != must_hold)
            return fmt::format("the constraint {} at {} does not hold", call.builtin->name,
                               program.at(call.line).to_string());
    }
    return std::nullopt;
}

}  // namespace puzzlesat::frontends::flatzinc
