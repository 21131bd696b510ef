#include "puzzles/palindromes.hpp"

#include <vector>

#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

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

bool can_tabulate(const Palindromes& puzzle, const Goal& goal) {
    return goal.use != Use::count || (!puzzle.goal().bound && !puzzle.goal().fewest);
}

std::optional<Answer> tabulate_cuts(const Palindromes& puzzle, const Goal& goal, const Resources& resources) {
    const PalindromeIndex palindrome(puzzle.codes());
    Answer answer{"dynamic-programming"};
    if (goal.use == Use::count) {
        answer.count = count_partitions(puzzle.variable_count(), palindrome, resources.deadline);
        return answer;
    }
    const Assignment ends = fewest_pieces(puzzle.variable_count(), palindrome);
    if (puzzle.goal().bound && puzzle.cost(ends) > *puzzle.goal().bound) return answer;
    answer.solution = ends;
    if (puzzle.goal().fewest) answer.lower_bound = puzzle.cost(ends);
    return answer;
}

}  // namespace

const Specialist palindromes_dynamic_programming{downcast<can_tabulate>, downcast<tabulate_cuts>};

}  // namespace puzzlesat::specialists
