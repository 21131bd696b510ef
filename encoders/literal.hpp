#pragma once

#include <limits>

#include "layers.hpp"

namespace puzzlesat::encoders {

/// A Boolean variable or its negation, numbered as in DIMACS; or one of the two constants.
class Lit {
public:
    constexpr explicit Lit(int dimacs) : code_(dimacs) {}
    static constexpr Lit constant(bool value) { return Lit(value ? true_code : -true_code); }

    [[nodiscard]] constexpr bool is_true() const { return code_ == true_code; }
    [[nodiscard]] constexpr bool is_false() const { return code_ == -true_code; }
    [[nodiscard]] constexpr bool is_constant() const { return is_true() || is_false(); }

    [[nodiscard]] constexpr int dimacs() const { return code_; }
    [[nodiscard]] constexpr int variable() const { return code_ < 0 ? -code_ : code_; }
    [[nodiscard]] constexpr bool is_positive() const { return code_ > 0; }

    constexpr Lit operator~() const { return Lit(-code_); }
    friend constexpr bool operator==(Lit, Lit) = default;

private:
    static constexpr int true_code = std::numeric_limits<int>::max();
    int code_;
};

}  // namespace puzzlesat::encoders
