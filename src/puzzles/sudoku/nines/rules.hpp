#pragma once

#include <array>

#include "puzzles/sudoku/nines/packed_grid.hpp"

namespace puzzlesat {

/// What `broken_rule` checks, for one size and without the reason. It shares nothing with the kernel.
inline bool is_nine_solution(const NineCells& solution, const NineCells& givens) {
    int misfits = 0;
    for (int cell = 0; cell < 81; ++cell) {
        misfits += static_cast<int>(solution[cell] > 9) +
                   static_cast<int>(givens[cell] != 0) * static_cast<int>(givens[cell] != solution[cell]);
    }
    if (misfits > 0) return false;

    std::array<unsigned, 27> seen{};  // In each row, column and box.
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; ++cell) {
        const int row = cell / 9;
        const int column = cell % 9;
        for (const int house : {row, 9 + column, 18 + row / 3 * 3 + column / 3})
            seen[house] |= 1U << solution[cell];
    }
    constexpr unsigned one_to_nine = 0b11'1111'1110;
    unsigned everywhere = one_to_nine;
    for (const unsigned values : seen) everywhere &= values;
    return everywhere == one_to_nine;
}

}  // namespace puzzlesat
