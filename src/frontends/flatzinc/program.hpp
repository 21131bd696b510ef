#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "base/errors.hpp"
#include "frontends/flatzinc/builtins.hpp"
#include "model/guidance.hpp"
#include "model/integer_set.hpp"

namespace puzzlesat::frontends::flatzinc {

// A FlatZinc model as plain data. Booleans are 0 and 1.

/// A variable or a constant.
struct Operand {
    static constexpr int constant = -1;

    int variable = constant;
    bool is_boolean = false;
    Value value = 0;

    [[nodiscard]] bool is_constant() const { return variable == constant; }
};

/// Arrays and sets are shared, as many constraints may name one.
using Operands = std::shared_ptr<const std::vector<Operand>>;
using Argument = std::variant<Operand, Operands, std::shared_ptr<const IntegerSet>>;

struct Variable {
    std::string name;
    IntegerSet domain;
    std::size_t line = 0;
};

/// Its arguments fit the builtin's signature.
struct Call {
    const Builtin* builtin = nullptr;
    std::vector<Argument> arguments;
    std::optional<Operand> truth;  ///< Of a reified call.
    bool is_half_reified = false;  ///< It need hold only where that is true.
    std::size_t line = 0;

    [[nodiscard]] const Operand& operand(std::size_t place) const {
        return std::get<Operand>(arguments[place]);
    }
    [[nodiscard]] std::span<const Operand> array(std::size_t place) const {
        return *std::get<Operands>(arguments[place]);
    }
    [[nodiscard]] const IntegerSet& set(std::size_t place) const { return *std::get<2>(arguments[place]); }
};

struct Output {
    std::string name;
    std::vector<Operand> items;
    std::vector<IntegerSet::Range> dimensions;  ///< None for a single variable.
    bool is_required = true;  ///< In a stated solution. MiniZinc itself does not ask for the others.
};

/// A search annotation on the program's variables. Those of its phase are left empty.
struct Search {
    Operands operands;
    SearchPhase phase;
};

enum class Goal : std::uint8_t { satisfy, minimize, maximize };

struct Program {
    std::string file;
    std::string text;  ///< An item on each line, with no comments.
    std::vector<Variable> variables;
    std::vector<Call> calls;
    std::vector<Output> outputs;
    Goal goal = Goal::satisfy;
    Operand objective;
    std::vector<Search> searches;
    std::vector<std::pair<Operand, Value>> warm_start;

    [[nodiscard]] Location at(std::size_t line) const { return {file, line}; }
};

/// The first domain or constraint that these values of all variables break. It works from the definitions of
/// the builtins, and shares nothing with the translation.
std::optional<std::string> broken_constraint(const Program& program, std::span<const Value> values);

/// Whether a call holds, whatever its truth.
bool holds(const Call& call, const std::function<Value(const Operand&)>& value_of);

/// The same for a global constraint, from the values of its arguments. A set has none.
bool global_holds(const Call& call, std::span<const std::vector<Value>> arguments);

}  // namespace puzzlesat::frontends::flatzinc
