#pragma once

#include "engines/bit_sets/bit_search.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::generators {

/// The solutions of a board with no givens, under one set of givens after another.
class TrialBoard {
public:
    struct Count {
        std::uint64_t solutions = 0;
        bool is_settled = false;  ///< The search ended, or the count reached the limit.
    };

    /// Throws Stopped, as do the others.
    TrialBoard(const Board& board, const Deadline& deadline);

    /// False if the rules need larger variables than the search has. It then settles nothing.
    [[nodiscard]] bool is_usable() const { return search_.has_value(); }

    void hint(std::span<const int> values);

    /// Up to the limit, within so much work. `also` is one more condition.
    Count count(std::span<const int> givens, std::uint64_t limit, std::uint64_t work,
                std::optional<Condition> also = std::nullopt);

    /// The last that was counted.
    [[nodiscard]] const std::vector<int>& solution() const { return solution_; }

private:
    const Deadline& deadline_;
    std::vector<Var> cells_;
    std::optional<BitSearch> search_;
    std::vector<Condition> assumptions_;
    std::vector<int> solution_;
};

}  // namespace puzzlesat::generators
