#pragma once

#include <memory>

#include "generators/generating.hpp"
#include "generators/generator.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat::generators {

inline constexpr OptionSpec symmetry_option{"symmetry", "NAME",
                                            "Of a unique puzzle's givens: none, rotate180, rotate90, mirror, "
                                            "flip, diagonal, antidiagonal or dihedral",
                                            "none"};
inline constexpr OptionSpec difficulty_option{
    "difficulty", "GRADE",
    "Of a unique puzzle: easy, medium, hard, expert (all beyond hard), "
    "master, extreme, or a grade that explain gives",
    "any"};
inline constexpr OptionSpec rating_option{"rating", "A..B",
                                          "Of a unique puzzle, as rate gives it: such as 4.0..5.5", "any"};
inline constexpr OptionSpec technique_option{
    "technique", "NAME", "The hardest that a unique puzzle needs: such as x-wing, skyscraper or xy-chain",
    "any"};
inline constexpr OptionSpec balanced_option{"balanced", "", "Spread a planted puzzle's holes evenly", "off"};
inline constexpr OptionSpec effort_option{"effort", "K",
                                          "Keep a given if so many decisions do not show that it can go",
                                          "1000000 up to 16x16, then less"};
inline constexpr OptionSpec attempts_option{
    "attempts", "K", "Give up on --givens or a difficulty after so many unique puzzles",
    "some seconds' worth"};
inline constexpr OptionSpec written_symbols_option{
    "symbols", "NAME", "The alphabet: odometer, decimal, hex, letters, base36 or from-zero",
    "odometer; a shuffled puzzle keeps its own"};

inline constexpr OptionSpec made_rule_option{.name = "rule",
                                             .value_name = "NAME",
                                             .help =
                                                 "Make a variant: killer, jigsaw, diagonal, thermo, kropki, "
                                                 "kenken, futoshiki, skyscraper and more; it may be repeated",
                                             .default_text = "none",
                                             .is_repeatable = true};
inline constexpr OptionSpec minimal_option{
    "minimal", "", "Leave out each cage, line or other clue that is not needed", "off"};
inline constexpr OptionSpec pattern_option{"pattern", "FILE",
                                           "Put the givens just where this grid has a mark", "anywhere"};

inline constexpr std::array sudoku_generator_options{
    OptionSpec{"box", "PxQ", "A box has P rows and Q columns", "3x3, or the squarest for --size"},
    size_option,
    mode_option,
    givens_option,
    symmetry_option,
    difficulty_option,
    rating_option,
    technique_option,
    balanced_option,
    effort_option,
    attempts_option,
    written_symbols_option,
    made_rule_option,
    minimal_option,
    pattern_option,
};

inline constexpr std::array latin_generator_options{
    size_option,     mode_option,    givens_option,   symmetry_option,        difficulty_option,
    balanced_option, effort_option,  attempts_option, written_symbols_option, made_rule_option,
    minimal_option,  pattern_option, rating_option,   technique_option,
};

/// By `--mode`, which must not be `shuffle`. Throws UserError for a bad setting.
std::unique_ptr<Generator> make_grid_generator(Box box, Boxes boxes, const Settings& settings);

/// Whether `--mode` is `shuffle`. Throws UserError for an option that does not go with that.
bool wants_shuffle(const Settings& settings);

/// Makes equivalents of these, in turn.
std::unique_ptr<Generator> make_shuffler(std::vector<Grid> originals);

/// By `--size`, which may also be the input, and the box that is stated. Throws UserError.
Box box_to_generate(std::optional<Box> stated, const Settings& settings, const LineReader* size_argument);

/// Digs puzzles with one solution, until one has the givens and the grade that the settings ask for. `blank`
/// has their shape and symbols. Throws UserError for a bad setting.
std::unique_ptr<Generator> make_unique_generator(const Grid& blank, std::optional<int> givens,
                                                 const Settings& settings);

}  // namespace puzzlesat::generators
