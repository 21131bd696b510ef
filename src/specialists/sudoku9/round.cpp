#include "specialists/sudoku9/round.hpp"

#include <array>
#include <cstring>

#include "specialists/sudoku9/bit_slices.hpp"

namespace puzzlesat::specialists {

namespace {

// Two sweeps leave too much to the turning of the grids, and four are mostly spent on lanes at a standstill.
constexpr int sweeps_in_a_round = 3;

/// Every value here is a slice: one truth value for each grid. A band is three rows, and a triad is the three
/// cells that a box shares with a row or a column.
template <int Lanes>
class Round {
public:
    [[gnu::always_inline]] void run(PackedGrid* grids) {
        slices_.load(grids);
        for (int cell = 0; cell < 81; ++cell) is_open_[cell] = tally<2>(cell)[1];
        std::memset(&in_column_, 0xff, sizeof(in_column_));
        dead_ = Slice{};
        for (int sweep = 0; sweep < sweeps_in_a_round; ++sweep) {
            moving_ = Slice{};
            for (int band = 0; band < 3; ++band) {
                for (int digit = 0; digit < 9; ++digit) narrow_triads(band, digit);
                for (int cell = 27 * band; cell < 27 * (band + 1); ++cell) narrow_cell(cell);
            }
        }
        flag(PackedGrid::dead) = dead_;
        flag(PackedGrid::moving) = moving_;
        flag(PackedGrid::open) = choose_cell();
        slices_.store(grids);
    }

private:
    using Slice = typename BitSlices<Lanes>::Slice;
    using Three = std::array<Slice, 3>;  ///< For the rows or for the columns of a box.

    [[gnu::always_inline]] static Slice several(const Three& of) {
        return (of[0] & of[1]) | ((of[0] | of[1]) & of[2]);
    }
    [[gnu::always_inline]] static Slice others(const Three& of, int line) {
        return of[(line + 1) % 3] | of[(line + 2) % 3];
    }

    /// Three boxes in line hold a digit in three different lines. This is whether two of them can leave
    /// `line` to the third.
    [[gnu::always_inline]] static Slice leave_free(const Three& one, const Three& other, int line) {
        return (one[(line + 1) % 3] & other[(line + 2) % 3]) | (one[(line + 2) % 3] & other[(line + 1) % 3]);
    }

    Slice& candidate(int cell, int digit) { return slices_[9 * cell + digit]; }
    Slice& flag(PackedGrid::Flag which) { return slices_[8 * PackedGrid::flag_byte + which]; }

    /// Element i: the cell has more than i candidates.
    template <int Most>
    [[gnu::always_inline]] std::array<Slice, Most> tally(int cell) {
        std::array<Slice, Most> more_than{};
        for (int digit = 0; digit < 9; ++digit) {
            for (int i = Most - 1; i > 0; --i) more_than[i] |= more_than[i - 1] & candidate(cell, digit);
            more_than[0] |= candidate(cell, digit);
        }
        return more_than;
    }

    /// The rows and columns in which a box may hold the digit. A cell with no other candidate rules out all
    /// but its own.
    void survey_box(int corner, int digit, Three& rows, Three& columns) {
        Three settled_rows{};
        Three settled_columns{};
        for (int row = 0; row < 3; ++row) {
            for (int column = 0; column < 3; ++column) {
                const int cell = corner + 9 * row + column;
                rows[row] |= candidate(cell, digit);
                columns[column] |= candidate(cell, digit);
                settled_rows[row] |= candidate(cell, digit) & ~is_open_[cell];
                settled_columns[column] |= candidate(cell, digit) & ~is_open_[cell];
            }
        }
        for (int line = 0; line < 3; ++line) {
            rows[line] &= ~others(settled_rows, line);
            columns[line] &= ~others(settled_columns, line);
        }
    }

    void narrow_triads(int band, int digit) {
        std::array<Three, 3> rows{};
        Three several_columns;
#pragma GCC unroll 3
        for (int box = 0; box < 3; ++box) {
            Three columns{};
            survey_box(27 * band + 3 * box, digit, rows[box], columns);
            for (int line = 0; line < 3; ++line) {
                columns[line] &= leave_free(in_column_[(band + 1) % 3][digit][box],
                                            in_column_[(band + 2) % 3][digit][box], line);
            }
            for (int line = 0; line < 3; ++line) in_column_[band][digit][box][line] = columns[line];
            several_columns[box] = several(columns);
        }
#pragma GCC unroll 3
        for (int box = 0; box < 3; ++box) {
            Three& kept = in_row_[digit][box];
            for (int line = 0; line < 3; ++line)
                kept[line] = rows[box][line] & leave_free(rows[(box + 1) % 3], rows[(box + 2) % 3], line);
            has_choice_[digit][box] = several_columns[box] | several(kept);
            dead_ |= ~(kept[0] | kept[1] | kept[2]);
        }
    }

    /// A candidate needs both of its triads. One that has no other place in its box takes the cell.
    void narrow_cell(int cell) {
        const int box = cell % 9 / 3;
        std::array<Slice, 9> kept;
        Slice is_taken{};
        for (int digit = 0; digit < 9; ++digit) {
            kept[digit] = candidate(cell, digit) & in_row_[digit][box][cell / 9 % 3] &
                          in_column_[cell / 27][digit][box][cell % 3];
            is_taken |= kept[digit] & ~has_choice_[digit][box];
        }
        Slice has_one{};
        Slice has_two{};
        for (int digit = 0; digit < 9; ++digit) {
            const Slice left = kept[digit] & ~(has_choice_[digit][box] & is_taken);
            candidate(cell, digit) = left;
            has_two |= has_one & left;
            has_one |= left;
        }
        dead_ |= ~has_one | (is_taken & has_two);
        moving_ |= is_open_[cell] & ~has_two;
        is_open_[cell] = has_two;
    }

    /// Writes the number of the first cell with two candidates, or else three, or else more. Returns whether
    /// there is one. Preferring a cell with many open neighbours saves a fifth of the guesses, and costs as
    /// much.
    [[gnu::always_inline]] Slice choose_cell() {
        std::array<Slice, 81> has_three;
        std::array<Slice, 81> has_four;
        Slice any_pair{};
        Slice any_triple{};
        for (int cell = 0; cell < 81; ++cell) {
            const std::array<Slice, 4> more_than = tally<4>(cell);
            has_three[cell] = more_than[2];
            has_four[cell] = more_than[3];
            any_pair |= more_than[1] & ~more_than[2];
            any_triple |= more_than[2] & ~more_than[3];
        }
        std::array<Slice, 8> number{};
        Slice found{};
#pragma GCC unroll 81
        for (int cell = 0; cell < 81; ++cell) {
            const Slice is_outdone = (any_pair & has_three[cell]) | (any_triple & has_four[cell]);
            const Slice is_chosen = is_open_[cell] & ~(is_outdone | found);
            found |= is_chosen;
            for (int bit = 0; bit < 7; ++bit) {
                if ((cell >> bit) % 2 == 1) number[bit] |= is_chosen;
            }
        }
        for (int bit = 0; bit < 8; ++bit) slices_[8 * PackedGrid::split_byte + bit] = number[bit];
        return found;
    }

    BitSlices<Lanes> slices_;
    std::array<Slice, 81> is_open_;  ///< The cell has several candidates.

    // By digit and by box within a band: the triads that may hold the digit, and whether it has several
    // places.
    std::array<std::array<std::array<Three, 3>, 9>, 3> in_column_;  ///< For each band.
    std::array<std::array<Three, 3>, 9> in_row_;                    ///< For the band in hand.
    std::array<Three, 9> has_choice_;

    Slice dead_;
    Slice moving_;
};

template <int Lanes>
[[gnu::always_inline]] inline void run_in_parts(GridLanes& grids, std::size_t used) {
    for (std::size_t first = 0; first < used; first += Lanes) {
        Round<Lanes> round;
        round.run(&grids[first]);
    }
}

[[gnu::flatten]] void run_portable_round(GridLanes& grids, std::size_t used) {
    run_in_parts<128>(grids, used);
}

PUZZLESAT_FOR_AVX2 void run_avx2_round(GridLanes& grids, std::size_t used) {
    run_in_parts<256>(grids, used);
}

/// Its slices overflow the first cache, but it still beats AVX-512 on vectors of 256 bits.
PUZZLESAT_FOR_AVX512 void run_avx512_round(GridLanes& grids, std::size_t used) {
    run_in_parts<512>(grids, used);
}

}  // namespace

void run_round(GridLanes& grids, std::size_t used, InstructionSet instructions) {
    if (instructions == InstructionSet::avx512) return run_avx512_round(grids, used);
    if (instructions == InstructionSet::avx2) return run_avx2_round(grids, used);
    run_portable_round(grids, used);
}

}  // namespace puzzlesat::specialists
