#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "formats/grid/raw_grid.hpp"

namespace puzzlesat::formats {

using AlphabetSet = std::bitset<alphabets.size()>;

/// Whether the set leaves open how a grid of this side is spelled.
bool leaves_doubt(AlphabetSet set, int side);

/// Which alphabets a grid's symbols could be in, and what they would mean.
class AlphabetSurvey {
public:
    explicit AlphabetSurvey(const RawGrid& grid);

    /// The alphabets that explain every symbol.
    [[nodiscard]] AlphabetSet fitting() const { return fitting_; }

    [[nodiscard]] bool explains(Alphabet alphabet) const { return misfits(alphabet) == 0; }

    /// The preferred alphabet that fits, from `favoured` if one there does; or else the one that comes
    /// nearest.
    [[nodiscard]] Alphabet choose(AlphabetSet favoured = {}) const;

    /// The symbol's value, 0 for a blank, or nothing if it is neither.
    [[nodiscard]] std::optional<int> interpret(Symbol symbol, Alphabet alphabet) const;

    /// A warning, where another reading would change which cells are given.
    [[nodiscard]] std::optional<std::string> doubt(Alphabet chosen, bool stated) const;

private:
    [[nodiscard]] int misfits(Alphabet alphabet) const;
    [[nodiscard]] bool has_other_blank_than(Symbol symbol, Alphabet alphabet) const;

    int side_;
    std::vector<Symbol> distinct_;
    int zeros_ = 0;
    bool marks_blanks_ = false;
    bool zero_may_be_value_ = false;
    AlphabetSet fitting_;
};

}  // namespace puzzlesat::formats
