#include "specialists/sudoku9/search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "specialists/sudoku9/round.hpp"

namespace puzzlesat::specialists {

namespace {

/// The depth-first search of one puzzle. Each round it lends its next few branches to the lanes, and takes
/// back what became of them in the same order. So the order does not depend on how many it lends.
class Descent {
public:
    void start(const PackedGrid& puzzle, Sudoku9Result& result) {
        branches_.assign(1, puzzle);
        result_ = &result;
        rounds_ = 0;
    }

    /// Returns the end of the lanes that it filled.
    PackedGrid* lend(PackedGrid* lanes, std::size_t most) {
        lent_ = std::min(most, branches_.size());
        for (std::size_t i = lent_; i > 0; --i) {
            lanes[i - 1] = branches_.back();
            branches_.pop_back();
        }
        return lanes + lent_;
    }

    /// The same.
    const PackedGrid* take_back(const PackedGrid* lanes, const Sudoku9Query& query) {
        for (const PackedGrid& grid : std::span(lanes, lent_)) {
            if (grid.is(PackedGrid::dead)) continue;
            if (grid.is(PackedGrid::moving)) {
                branches_.push_back(grid);
            } else if (grid.is(PackedGrid::open)) {
                split(grid);
            } else {
                keep_solution(grid, query);
            }
        }
        ++rounds_;
        result_->is_settled = branches_.empty() || (query.limit != 1U && result_->count == query.limit);
        return lanes + lent_;
    }

    [[nodiscard]] bool is_over(const Sudoku9Query& query) const {
        return result_->is_settled || rounds_ == query.most_rounds;
    }

private:
    void split(const PackedGrid& grid) {
        const int cell = grid.cell_to_split();
        assert(!std::has_single_bit(grid.candidates(cell)) && grid.candidates(cell) != 0);
        const PackedGrid::Digits lowest = grid.candidates(cell) & -grid.candidates(cell);
        branches_.emplace_back(grid).remove(cell, lowest);
        branches_.emplace_back(grid).remove(cell, ~lowest);
    }

    void keep_solution(const PackedGrid& grid, const Sudoku9Query& query) {
        result_->solution = grid;
        if (result_->count != query.limit) ++result_->count;
        // These come later in the order. Earlier ones are still in the lanes, and may yet replace the
        // solution.
        if (query.limit == 1U) branches_.clear();
    }

    std::vector<PackedGrid> branches_;  ///< The next one last.
    Sudoku9Result* result_ = nullptr;
    std::size_t lent_ = 0;
    std::uint64_t rounds_ = 0;
};

}  // namespace

std::vector<Sudoku9Result> search_sudoku9(std::span<const PackedGrid> puzzles, const Sudoku9Query& query,
                                          const Deadline& deadline) {
    std::vector<Sudoku9Result> results(puzzles.size());
    std::vector<PackedGrid> lanes(lane_count(query.instructions));
    std::vector<Descent> descents(std::min(lanes.size(), puzzles.size()));
    std::size_t started = 0;
    const auto start_next = [&](Descent& descent) {
        descent.start(puzzles[started], results[started]);
        ++started;
    };
    std::ranges::for_each(descents, start_next);

    while (!descents.empty() && !deadline.expired()) {
        const std::size_t share = lanes.size() / descents.size();
        PackedGrid* free = lanes.data();
        for (Descent& descent : descents) free = descent.lend(free, share);
        assert(free <= lanes.data() + lanes.size());
        run_round(lanes, query.instructions);

        const PackedGrid* next = lanes.data();
        for (Descent& descent : descents) {
            next = descent.take_back(next, query);
            if (descent.is_over(query) && started < puzzles.size()) start_next(descent);
        }
        if (started == puzzles.size())
            std::erase_if(descents, [&](const Descent& descent) { return descent.is_over(query); });
    }
    return results;
}

}  // namespace puzzlesat::specialists
