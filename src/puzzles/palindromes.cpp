#include "puzzles/palindromes.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::puzzles {

Palindromes::Palindromes(std::vector<std::string> letters, CutGoal goal)
    : letters_(std::move(letters)), goal_(goal) {
    std::map<std::string, int> code_of;
    for (const std::string& letter : letters_) {
        const auto next = static_cast<int>(code_of.size());
        codes_.push_back(code_of.try_emplace(composed(letter), next).first->second);
    }
}

PalindromeIndex::PalindromeIndex(const std::vector<int>& codes) : longest_(2 * codes.size()) {
    for (int middle = 0; middle < std::ssize(longest_); ++middle) {
        int first = middle / 2;
        for (; first >= 0 && middle - first < std::ssize(codes) && codes[first] == codes[middle - first];
             --first) {
            longest_[middle] = middle - 2 * first + 1;
        }
    }
}

/// Each letter also has a variable for where its piece ends. That stays the same within a piece, and after a
/// cut it must make a palindrome. So the constraints form a chain, and arc consistency leaves no dead end.
Model Palindromes::model(const ModelRequest& request) const {
    constexpr std::int64_t most_pairs = 2'000'000;
    if (goal_.fewest && request.use != Use::solve)
        throw Refusal("--fewest is for solving; here give --bound K for the most cuts");
    const int length = variable_count();
    const PalindromeIndex palindrome(codes_);
    Model model;
    for (int i = 0; i < length; ++i) model.add_variable(0, 1);

    std::vector<int> ends;
    std::int64_t pairs = 0;
    for (int i = 0; i < length; ++i) {
        Table link;
        std::erase(ends, i - 1);
        for (const int end : ends) link.tuples.push_back({end, end});
        for (int end = i; end < length; ++end) {
            if (!palindrome.holds(i, end)) continue;
            link.tuples.push_back({i - 1, end});
            ends.push_back(end);
        }
        sort_distinct(ends);
        pairs += std::ssize(link.tuples);
        if (pairs > most_pairs)
            throw Refusal(
                "the string holds too many palindromes for a model, which engines, --list and counts with "
                "--bound need");

        const Var end = model.add_variable(ends);
        link.vars = {Var{end.index - 1}, end};
        if (i > 0) model.add({std::move(link)});
        const Condition ends_here{end, Relation::equal, i};
        const Condition is_cut{Var{i}, Relation::equal, 1};
        model.add({Clause{{ends_here, negation(is_cut)}}});
        model.add({Clause{{negation(ends_here), is_cut}}});
    }

    Linear cuts{{}, Comparison::at_most, 0};
    for (int i = 0; i + 1 < length; ++i) cuts.terms.push_back({1, Var{i}});
    if (goal_.fewest) {
        const Var most = model.add_variable(0, std::min(goal_.bound.value_or(length), length - 1));
        cuts.terms.push_back({-1, most});
        model.minimise(most);
    } else {
        cuts.bound = goal_.bound.value_or(0);
    }
    if (goal_.fewest || goal_.bound) model.add({cuts});
    return model;
}

// The rules, stated directly. Answers are checked here, so nothing is shared with the model or the kernel.

std::vector<std::string> Palindromes::pieces(const Assignment& solution) const {
    std::vector<std::string> result;
    for (std::size_t i = 0; i < letters_.size(); ++i) {
        if (i == 0 || solution[i - 1] != 0) result.emplace_back();
        result.back() += letters_[i];
    }
    return result;
}

Value Palindromes::cost(const Assignment& solution) const {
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

}  // namespace puzzlesat::puzzles
