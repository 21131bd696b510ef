#pragma once

#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat {

class Sudoku final : public LatinGrid {
public:
    using LatinGrid::LatinGrid;

    [[nodiscard]] std::string draw(const Picture& picture) const override;

    /// For 9x9 with boxes of 3x3.
    [[nodiscard]] std::optional<KernelAnswer> run_kernel(KernelGoal goal, const Config& config,
                                                         const Resources& resources) const override;

private:
    [[nodiscard]] std::string as_line(const Picture& picture) const;
    [[nodiscard]] std::string as_grid(const Picture& picture) const;
    [[nodiscard]] std::string as_text(const Picture& picture) const;
};

}  // namespace puzzlesat
