#include "generators/grid/clue_exchange.hpp"

#include <queue>
#include <unordered_set>

#include "base/random.hpp"
#include "puzzles/grid/houses.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::generators {

namespace {

int given_count(const ClassicCells& puzzle) {
    return static_cast<int>(81 - std::ranges::count(puzzle, 0));
}

/// A search for sparse puzzles that always varies the most promising one: it takes a given away and puts
/// another anywhere. A puzzle is promising if it has few givens, and few solutions without one of them.
class ClueExchange {
public:
    /// Adds it, and what is left of it without each given that it does not need.
    void offer(std::vector<ClassicCells> puzzles) {
        std::erase_if(puzzles,
                      [&](const ClassicCells& puzzle) { return !seen_.insert(key_of(puzzle)).second; });
        std::vector<PackedGrid> thinned;
        for (const ClassicCells& puzzle : puzzles)
            for_each_removal(puzzle, [&](const ClassicCells& rest) { thinned.emplace_back(rest); });
        const std::vector<Sudoku9Result> counts = search_sudoku9(thinned, {.limit = most_counted});
        std::vector<ClassicCells> smaller;
        auto count = counts.begin();
        for (const ClassicCells& puzzle : puzzles) {
            Entry entry{given_count(puzzle), 0, seen_.size(), puzzle};
            for_each_removal(puzzle, [&](const ClassicCells& rest) {
                const std::uint64_t solutions =
                    count->is_settled ? std::min(count->count, most_counted) : most_counted;
                if (solutions == 1) smaller.push_back(rest);
                entry.badness -= static_cast<int>(most_counted * 16 / solutions);
                ++count;
            });
            queue_.push(entry);
        }
        if (!smaller.empty()) offer(std::move(smaller));
    }

    [[nodiscard]] bool is_stuck() const { return queue_.empty(); }
    [[nodiscard]] const ClassicCells& best() const { return queue_.top().puzzle; }

    void vary_best() {
        const ClassicCells puzzle = best();
        queue_.pop();
        std::vector<ClassicCells> trials;
        for_each_removal(puzzle, [&](const ClassicCells& rest) { add_additions(rest, trials); });
        const std::vector<PackedGrid> grids(trials.begin(), trials.end());
        const std::vector<Sudoku9Result> counts = search_sudoku9(grids, {.limit = 2, .most_rounds = 200});
        std::vector<ClassicCells> unique;
        for (std::size_t i = 0; i < trials.size(); ++i) {
            if (counts[i].is_settled && counts[i].count == 1) unique.push_back(trials[i]);
        }
        offer(std::move(unique));
    }

private:
    static constexpr std::uint64_t most_counted = 8;

    struct Entry {
        int givens;
        int badness;
        std::size_t age;
        ClassicCells puzzle;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    /// The same for puzzles that differ only in the names of the digits.
    static std::uint64_t key_of(ClassicCells puzzle) {
        std::array<std::uint8_t, 10> names{};
        std::uint8_t named = 0;
        for (std::uint8_t& digit : puzzle) {
            if (digit != 0 && names[digit] == 0) names[digit] = ++named;
            digit = names[digit];
        }
        return hash_of(puzzle);
    }

    template <class Visit>
    static void for_each_removal(ClassicCells puzzle, Visit visit) {
        for (int cell = 0; cell < 81; ++cell) {
            const std::uint8_t digit = std::exchange(puzzle[cell], 0);
            if (digit != 0) visit(puzzle);
            puzzle[cell] = digit;
        }
    }

    void add_additions(const ClassicCells& rest, std::vector<ClassicCells>& trials) const {
        const PartialGrid grid(houses_, {rest.begin(), rest.end()});
        for (int cell = 0; cell < 81; ++cell) {
            if (rest[cell] == 0)
                grid.for_each_candidate(cell, [&](int digit) {
                    trials.emplace_back(rest)[cell] = static_cast<std::uint8_t>(digit);
                });
        }
    }

    HouseMap houses_{classic_box};
    std::unordered_set<std::uint64_t> seen_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

std::optional<ClassicCells> exchange_down_to(int givens, const ClassicCells& start, int most_varied,
                                             const Deadline& deadline) {
    ClueExchange exchange;
    exchange.offer({start});
    for (int varied = 0;
         varied < most_varied && !exchange.is_stuck() && given_count(exchange.best()) > givens; ++varied) {
        deadline.check();
        exchange.vary_best();
    }
    return !exchange.is_stuck() && given_count(exchange.best()) <= givens ? std::optional(exchange.best())
                                                                          : std::nullopt;
}

}  // namespace puzzlesat::generators
