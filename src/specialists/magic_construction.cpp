#include <algorithm>
#include <array>

#include "puzzles/magic_square.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

namespace {

/// The Siamese method, in closed form.
int odd_cell(int n, int row, int column) {
    return n * ((row + column + 1 + n / 2) % n) + (row + 2 * column + 1) % n + 1;
}

/// Counts backwards on the diagonals of each 4x4 block, and forwards elsewhere.
int doubly_even_cell(int n, int row, int column) {
    const bool on_a_diagonal = row % 4 == column % 4 || row % 4 + column % 4 == 3;
    return on_a_diagonal ? n * n - (row * n + column) : row * n + column + 1;
}

/// Conway's LUX method: each cell of an odd square becomes four, in the order that a letter draws.
int singly_even_cell(int n, int row, int column) {
    using Order = std::array<int, 4>;
    constexpr Order letter_l{4, 1, 2, 3};
    constexpr Order letter_u{1, 4, 2, 3};
    constexpr Order letter_x{1, 4, 3, 2};
    const int middle = n / 4;
    const int band = row / 2;
    const bool is_swapped = column / 2 == middle && band >= middle;
    const Order& upper = (band <= middle) != is_swapped ? letter_l : letter_u;
    const Order& letter = band > middle + 1 ? letter_x : upper;
    return 4 * (odd_cell(n / 2, band, column / 2) - 1) + letter[2 * (row % 2) + column % 2];
}

bool can_construct(const MagicSquare& square, const Goal& goal) {
    return goal.use == Use::solve && square.order() != 2 && std::ranges::max(square.grid().givens) == 0;
}

std::optional<Answer> construct(const MagicSquare& square, const Goal& /*goal*/,
                                const Resources& /*resources*/) {
    const int n = square.order();
    const auto even_cell = n % 4 == 0 ? doubly_even_cell : singly_even_cell;
    Assignment cells(n * n);
    for (int cell = 0; cell < n * n; ++cell)
        cells[cell] = (n % 2 == 1 ? odd_cell : even_cell)(n, cell / n, cell % n);
    return Answer{"construction", cells};
}

}  // namespace

const Specialist magic_construction{downcast<can_construct>, downcast<construct>};

}  // namespace puzzlesat::specialists
