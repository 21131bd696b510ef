#pragma once

#include <memory>

#include "puzzles/generator.hpp"
#include "puzzles/grid/draw.hpp"
#include "puzzles/grid/making/dig.hpp"

namespace puzzlesat {

inline constexpr KindOption symmetry_option{"symmetry", "NAME",
                                            "Of a unique puzzle's givens: none, rotate180, rotate90, mirror, "
                                            "flip, diagonal, antidiagonal or dihedral",
                                            "none"};
inline constexpr KindOption difficulty_option{
    "difficulty", "GRADE", "Of a unique puzzle: easy, medium, hard, expert, or a grade that explain gives",
    "any"};
inline constexpr KindOption balanced_option{"balanced", "", "Spread a planted puzzle's holes evenly", "off"};
inline constexpr KindOption effort_option{"effort", "K",
                                          "Keep a given if so many decisions do not show that it can go",
                                          "1000000 up to 16x16, then less"};
inline constexpr KindOption attempts_option{
    "attempts", "K", "Give up on --givens or --difficulty after so many unique puzzles",
    "some seconds' worth"};
inline constexpr KindOption written_symbols_option{
    "symbols", "NAME", "The alphabet: odometer, decimal, hex, letters, base36 or from-zero",
    "odometer; a shuffled puzzle keeps its own"};

/// What Sudoku and Latin squares each bring to their generator.
struct GridFamily {
    /// Takes the box where a kernel can dig it, or returns null. Its answers must be exact.
    Digger (*kernel_for)(Box box) = nullptr;
    std::unique_ptr<const Puzzle> (*puzzle_of)(Grid grid) = nullptr;
    Boxes boxes = Boxes::present;
};

/// By `--mode`, which must not be `shuffle`. Throws UserError for a bad setting.
std::unique_ptr<Generator> make_grid_generator(const GridFamily& family, Box box,
                                               const KindSettings& settings);

/// Whether `--mode` is `shuffle`.
bool wants_shuffle(const KindSettings& settings);

/// Reads all puzzles of the input, which may be null. Throws UserError if there is none, or a bad one.
std::unique_ptr<Generator> make_shuffler(const GridFamily& family, const Kind& kind,
                                         const KindSettings& settings, std::unique_ptr<LineReader> input);

}  // namespace puzzlesat
