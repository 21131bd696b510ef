#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzles/kind.hpp"

namespace puzzlesat {

/// What is asked of the number of cuts.
struct CutGoal {
    bool fewest = false;
    std::optional<int> bound;
};

/// A string to cut into palindromes. A solution has 1 for each letter that ends a piece, and else 0.
class Palindromes final : public Puzzle {
public:
    static constexpr int most_letters = 10'000;

    /// There must be a letter.
    Palindromes(std::vector<std::string> letters, CutGoal goal);

    [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return static_cast<int>(letters_.size()); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return "end" + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

    void describe_solution(Json& object, const Assignment& solution) const override;

    /// Dynamic programming, for the fewest cuts and for the count.
    [[nodiscard]] std::optional<KernelAnswer> run_kernel(KernelGoal goal, const Config& config,
                                                         const Resources& resources) const override;

    [[nodiscard]] int cost(const Assignment& solution) const override;

private:
    [[nodiscard]] std::vector<std::string> pieces(const Assignment& solution) const;

    std::vector<std::string> letters_;
    std::vector<int> codes_;  ///< Equal where the letters are.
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

/// The pieces between bars. A backslash protects a character that a reader could take for something else.
std::string join_pieces(const std::vector<std::string>& pieces);

Kind palindromes_kind();

}  // namespace puzzlesat
