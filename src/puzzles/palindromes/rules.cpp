// The rules, stated directly. Answers are checked here, so nothing is shared with the model or the kernel.

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/palindromes/palindromes.hpp"

namespace puzzlesat {

std::vector<std::string> Palindromes::pieces(const Assignment& solution) const {
    std::vector<std::string> result;
    for (std::size_t i = 0; i < letters_.size(); ++i) {
        if (i == 0 || solution[i - 1] != 0) result.emplace_back();
        result.back() += letters_[i];
    }
    return result;
}

int Palindromes::cost(const Assignment& solution) const {
    return static_cast<int>(pieces(solution).size()) - 1;
}

std::optional<std::string> Palindromes::broken_rule(const Assignment& solution) const {
    if (solution.size() != letters_.size() || solution.back() != 1)
        return "the pieces do not make up the string";
    std::vector<int> piece;
    for (std::size_t i = 0, number = 0; i < letters_.size(); ++i) {
        piece.push_back(codes_[i]);
        if (solution[i] == 0) continue;
        if (!std::equal(piece.begin(), piece.end(), piece.rbegin())) {
            return fmt::format("piece {}, {}, is no palindrome", number + 1,
                               in_quotes(pieces(solution)[number]));
        }
        piece.clear();
        ++number;
    }
    if (goal_.bound && cost(solution) > *goal_.bound) {
        return fmt::format("{} are more than the bound of {}", counted(cost(solution), "cut"), *goal_.bound);
    }
    return std::nullopt;
}

}  // namespace puzzlesat
