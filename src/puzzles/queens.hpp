#pragma once

#include <string>
#include <vector>

#include "puzzles/place.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// As many queens as the board has rows, none attacking another. A solution gives each row's column, from 1.
class Queens final : public Puzzle, public HasPremises, public HasRepresentatives {
public:
    static constexpr int largest_size = 100'000'000;

    /// `placed` must lie on the board. With `distinct`, solutions that are images of each other count once.
    Queens(int size, std::vector<Place> placed, bool distinct);

    [[nodiscard]] int size() const { return size_; }
    /// Sorted, each once.
    [[nodiscard]] const std::vector<Place>& placed() const { return placed_; }
    [[nodiscard]] bool counts_distinct() const { return distinct_; }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return size_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return 'r' + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] std::optional<std::string> clash() const override;
    [[nodiscard]] Premises premises() const override;

    /// With `distinct`: whether it is the first, in dictionary order, of its images that keep the placed
    /// queens.
    [[nodiscard]] bool is_representative(const Assignment& solution) const override;

private:
    int size_;
    std::vector<Place> placed_;
    bool distinct_;
};

/// A solution has the queen's column, from 1, for each row.
inline Place queen_in(const Assignment& solution, int row) {
    return {row, static_cast<int>(solution[row]) - 1};
}

}  // namespace puzzlesat::puzzles
