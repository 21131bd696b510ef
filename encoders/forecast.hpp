#pragma once

#include "layers.hpp"
namespace puzzlesat::encoders {

/// Roughly how large a formula, or a part of one, will be.
struct Forecast {
    double variables = 0;
    double clauses = 0;

    friend constexpr Forecast operator+(Forecast a, Forecast b) {
        return {a.variables + b.variables, a.clauses + b.clauses};
    }
    friend constexpr Forecast operator*(double times, Forecast each) {
        return {times * each.variables, times * each.clauses};
    }
    constexpr Forecast& operator+=(Forecast more) { return *this = *this + more; }
};

}  // namespace puzzlesat::encoders
