#pragma once

#include "generators/generator.hpp"
#include "generators/variant/clue_makers.hpp"

namespace puzzlesat::generators {

/// What `generate --rule` and `--pattern` ask for.
struct VariantRecipe {
    Grid blank;
    Rules rules = {};  ///< Those that need no cells.
    std::vector<const ClueFamily*> families = {};
    std::vector<int> pattern = {};  ///< The cells that are to be given, if that is fixed.
};

/// Makes puzzles with one solution. Throws UserError for a bad setting.
std::unique_ptr<Generator> make_variant_generator(VariantRecipe recipe, const Settings& settings);

/// Digits for the pattern's cells, and 0 for the others, that leave one solution. It starts from those of a
/// solution, and gives up after so many changes. Throws Stopped.
std::optional<std::vector<int>> fill_pattern(const Board& board, std::span<const int> pattern,
                                             std::span<const int> solution, int most_changes, Random& random,
                                             const Deadline& deadline);

}  // namespace puzzlesat::generators
