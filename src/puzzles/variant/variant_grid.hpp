#pragma once

#include "puzzles/variant/board.hpp"

namespace puzzlesat::puzzles {

/// A Sudoku or a Latin square with further rules. A solution lists the board's cells row by row, with 0 in a
/// gap.
class VariantGrid final : public GridPuzzle, public HasCandidates, public HasPremises {
public:
    explicit VariantGrid(Board board) : board_(std::move(board)) {}

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Grid& grid() const override { return board_.grid(); }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] std::optional<std::string> clash() const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] Domains candidates(const Deadline& deadline) const override;
    /// The givens, and then the clues in their order.
    [[nodiscard]] Premises premises() const override;

private:
    /// Without the houses. `ends` gets the number of constraints after each premise.
    [[nodiscard]] Model premise_model(const Deadline& deadline, std::vector<int>& ends) const;

    Board board_;
};

}  // namespace puzzlesat::puzzles
