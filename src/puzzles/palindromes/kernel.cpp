#include <vector>

#include "puzzles/palindromes/palindromes.hpp"

namespace puzzlesat {

namespace {

/// Both go through the prefixes by length, and try each palindrome as the last piece.
BigCount count_partitions(int length, const PalindromeIndex& palindrome, const Deadline& deadline) {
    std::vector<BigCount> ways(length + 1);
    ways[0] = BigCount(1);
    for (int last = 0; last < length; ++last) {
        deadline.check();
        for (int first = 0; first <= last; ++first) {
            if (palindrome.holds(first, last)) ways[last + 1] += ways[first];
        }
    }
    return ways.back();
}

Assignment fewest_pieces(int length, const PalindromeIndex& palindrome) {
    std::vector<int> pieces(length + 1, length + 1);
    std::vector<int> last_start(length + 1);
    pieces[0] = 0;
    for (int last = 0; last < length; ++last) {
        for (int first = 0; first <= last; ++first) {
            if (!palindrome.holds(first, last) || pieces[first] + 1 >= pieces[last + 1]) continue;
            pieces[last + 1] = pieces[first] + 1;
            last_start[last + 1] = first;
        }
    }
    Assignment ends(length);
    for (int prefix = length; prefix > 0; prefix = last_start[prefix]) ends[prefix - 1] = 1;
    return ends;
}

}  // namespace

std::optional<KernelAnswer> Palindromes::run_kernel(KernelGoal goal, const Config& config,
                                                    const Resources& resources) const {
    const Deadline& deadline = resources.deadline;
    if (config.engine != EngineChoice::automatic || (goal.use == Use::count && (goal_.bound || goal_.fewest)))
        return std::nullopt;
    const PalindromeIndex palindrome(codes_);
    KernelAnswer answer{"dynamic-programming"};
    if (goal.use == Use::count) {
        answer.count = count_partitions(variable_count(), palindrome, deadline);
        return answer;
    }
    const Assignment ends = fewest_pieces(variable_count(), palindrome);
    if (goal_.bound && cost(ends) > *goal_.bound) return answer;
    answer.solution = ends;
    if (goal_.fewest) answer.lower_bound = cost(ends);
    return answer;
}

}  // namespace puzzlesat
