#pragma once

#include <optional>
#include <vector>

#include "frontends/flatzinc/program.hpp"
#include "model/constraints.hpp"

namespace puzzlesat::frontends::flatzinc {

// The few shapes in which the translation sees the many builtins.

/// The sum of the terms, compared with 0.
struct Sum {
    struct Addend {
        Value coefficient;
        Operand operand;
    };

    std::vector<Addend> addends;
    Comparison comparison;
};

/// Nothing unless the call compares a sum, whatever its truth.
std::optional<Sum> sum_of(const Call& call);

/// The arguments before `end`, with arrays spread out and without sets.
std::vector<Operand> operands_of(const Call& call, std::size_t end);

std::vector<Value> constants_of(std::span<const Operand> array);

}  // namespace puzzlesat::frontends::flatzinc
