#pragma once

#include <array>
#include <map>

#include "base/big_count.hpp"
#include "model/model.hpp"

namespace puzzlesat::model {

/// Weights for the values 0 and 1 of some variables, as integers over one denominator. A solution weighs the
/// product of its values' weights.
struct Weights {
    std::map<Var, std::array<BigCount, 2>> numerators;
    BigCount denominator{1};

    void set(Var x, const Fraction& of_0, const Fraction& of_1) {
        const bool are_alike = !(of_0.below < of_1.below) && !(of_1.below < of_0.below);
        numerators[x] = {are_alike ? of_0.above : of_0.above * of_1.below,
                         are_alike ? of_1.above : of_1.above * of_0.below};
        denominator *= are_alike ? of_0.below : of_0.below * of_1.below;
    }

    [[nodiscard]] BigCount numerator_of(const Assignment& solution) const {
        BigCount product(1);
        for (const auto& [x, by_value] : numerators) product *= by_value[solution[x.index]];
        return product;
    }
};

}  // namespace puzzlesat::model
