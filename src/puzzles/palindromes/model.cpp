#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "base/distinct.hpp"
#include "base/unicode.hpp"
#include "puzzles/palindromes/palindromes.hpp"

namespace puzzlesat {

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
Model Palindromes::build_model(Use use, const Deadline& /*deadline*/) const {
    constexpr std::int64_t most_pairs = 2'000'000;
    if (goal_.fewest && use != Use::solve)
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

}  // namespace puzzlesat
