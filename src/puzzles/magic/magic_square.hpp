#pragma once

#include <vector>

#include "puzzles/grid/draw.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// The numbers 1 to n squared, each once, with the same sum in each row, column and main diagonal. A solution
/// lists the cells row by row.
class MagicSquare final : public Puzzle {
public:
    static constexpr int largest_order = 100;

    /// `givens` has 0 for a blank.
    MagicSquare(int order, std::vector<int> givens)
        : grid_{{1, order}, Alphabet::decimal, std::move(givens), Boxes::none, order * order} {}

    [[nodiscard]] int order() const { return grid_.side(); }

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return order() * order(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return cell_name(x.index, order()); }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

    [[nodiscard]] std::optional<std::string> contradiction(const Deadline& deadline) const override;
    [[nodiscard]] Domains candidates() const override;
    [[nodiscard]] Premises premises() const override { return given_premises(grid_); }

    /// Builds an empty square's solution by the classical rules.
    [[nodiscard]] std::optional<KernelAnswer> run_kernel(KernelGoal goal, const Config& config,
                                                         const Resources& resources) const override;

private:
    Grid grid_;
};

Kind magic_kind();

}  // namespace puzzlesat
