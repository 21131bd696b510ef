// Digits for a fixed pattern of givens.

#include "generators/variant/trial_board.hpp"
#include "generators/variant/variant_generator.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::generators {

namespace {

/// Counts the solutions of several sets of givens, with the 9x9 kernel where it can.
class PatternCounter {
public:
    PatternCounter(const Board& board, const Deadline& deadline) : deadline_(deadline) {
        if (!board.rules().empty() || !board.grid().is_classic()) general_.emplace(board, deadline);
    }

    /// One that is not settled counts as the limit.
    std::vector<std::uint64_t> count(const std::vector<std::vector<int>>& trials, std::uint64_t limit) {
        std::vector<std::uint64_t> counts;
        if (general_) {
            for (const std::vector<int>& givens : trials) {
                const TrialBoard::Count found = general_->count(givens, limit, 100 * limit + 200'000);
                counts.push_back(found.is_settled ? found.solutions : found.solutions == 0 ? 0 : limit);
            }
            return counts;
        }
        std::vector<PackedGrid> grids;
        grids.reserve(trials.size());
        for (const std::vector<int>& givens : trials) grids.emplace_back(classic_cells(givens));
        deadline_.check();
        for (const Sudoku9Result& found :
             search_sudoku9(grids, {.limit = limit, .most_rounds = 8 * limit + 4096}))
            counts.push_back(found.is_settled ? std::min(found.count, limit) : found.count == 0 ? 0 : limit);
        return counts;
    }

private:
    const Deadline& deadline_;
    std::optional<TrialBoard> general_;
};

}  // namespace

/// It changes one given at a time, to the digit that leaves the fewest solutions. A change for the worse is
/// taken if it is not much worse, and the more so the longer the count has not fallen.
std::optional<std::vector<int>> fill_pattern(const Board& board, std::span<const int> pattern,
                                             std::span<const int> solution, int most_changes, Random& random,
                                             const Deadline& deadline) {
    constexpr std::uint64_t most_counted = 20'000;
    PatternCounter counter(board, deadline);
    std::vector<int> givens(solution.size());
    for (const int cell : pattern) givens[cell] = solution[cell];
    std::uint64_t count = std::max<std::uint64_t>(counter.count({givens}, most_counted)[0], 1);
    if (count == 1) count = counter.count({givens}, 2)[0] == 1 ? 1 : most_counted;
    for (std::uint64_t stalled = 0; count > 1 && most_changes > 0 && !pattern.empty(); --most_changes) {
        const int cell = pattern[random.below(pattern.size())];
        std::vector<std::vector<int>> trials;
        for (const int digit : random.permutation(board.side())) {
            if (digit + 1 == givens[cell]) continue;
            trials.push_back(givens);
            trials.back()[cell] = digit + 1;
        }
        const std::uint64_t allowed = std::min(count + count * stalled / (2 * pattern.size()), most_counted);
        const std::vector<std::uint64_t> counts = counter.count(trials, std::min(allowed + 1, most_counted));
        const auto best = std::ranges::min_element(
            counts, {}, [](std::uint64_t each) { return each - 1; });  // 0 comes last.
        ++stalled;
        if (*best == 0 || *best > allowed) continue;
        if (*best != count) stalled = 0;
        count = *best;
        givens = trials[best - counts.begin()];
    }
    return count == 1 ? std::optional(givens) : std::nullopt;
}

}  // namespace puzzlesat::generators
