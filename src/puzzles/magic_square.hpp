#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::puzzles {

/// The numbers 1 to n squared, each once, with the same sum in each row, column and main diagonal. A solution
/// lists the cells row by row.
class MagicSquare final : public Puzzle, public HasCandidates, public HasPremises, public HasOrbits {
public:
    static constexpr int largest_order = 100;

    /// `givens` has 0 for a blank.
    MagicSquare(int order, std::vector<int> givens)
        : grid_{{1, order}, Alphabet::decimal, std::move(givens), Boxes::none, order * order} {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] int order() const { return grid_.side(); }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return order() * order(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return cell_name(x.index, order()); }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] std::optional<std::string> clash() const override;
    [[nodiscard]] Domains candidates(const Deadline& deadline) const override;
    [[nodiscard]] Premises premises() const override { return given_premises(grid_); }
    int keep_one_of_each_orbit(Model& model) const override;

private:
    Grid grid_;
};

}  // namespace puzzlesat::puzzles
