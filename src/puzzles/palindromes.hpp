#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// What is asked of the number of cuts.
struct CutGoal {
    bool fewest = false;
    std::optional<int> bound;
};

/// A string to cut into palindromes. A solution has 1 for each letter that ends a piece, and else 0.
class Palindromes final : public Puzzle, public HasObjective {
public:
    static constexpr int most_letters = 10'000;

    /// There must be a letter.
    Palindromes(std::vector<std::string> letters, CutGoal goal);

    [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }
    /// Equal where the letters are.
    [[nodiscard]] const std::vector<int>& codes() const { return codes_; }
    [[nodiscard]] CutGoal goal() const { return goal_; }
    [[nodiscard]] std::vector<std::string> pieces(const Assignment& solution) const;

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return static_cast<int>(letters_.size()); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return "end" + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] Value cost(const Assignment& solution) const override;
    [[nodiscard]] bool maximises() const override { return false; }

private:
    std::vector<std::string> letters_;
    std::vector<int> codes_;
    CutGoal goal_;
};

/// Tells in constant time which stretches of a sequence are palindromes.
class PalindromeIndex {
public:
    explicit PalindromeIndex(const std::vector<int>& codes);

    /// From `first` to `last`, both included.
    [[nodiscard]] bool holds(int first, int last) const { return last - first < longest_[first + last]; }

private:
    std::vector<int> longest_;  ///< By twice the middle: the length of the longest palindrome there.
};

}  // namespace puzzlesat::puzzles
