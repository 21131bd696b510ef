#include "specialists/sudoku9/search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>
#include <utility>

#include "specialists/sudoku9/round.hpp"

namespace puzzlesat::specialists {

namespace {

/// The depth-first search of one puzzle.
class Descent {
public:
    /// The puzzle itself goes into a lane, and not among the branches.
    void start(Sudoku9Result& result, std::uint64_t round) {
        branches_.clear();
        result_ = &result;
        first_round_ = round;
    }

    /// The grid keeps the lowest candidate of its cell, and a copy for later keeps the others.
    void split(PackedGrid& grid) {
        const int cell = grid.cell_to_split();
        const PackedGrid::Digits all = grid.candidates(cell);
        assert(!std::has_single_bit(all) && all != 0);
        branches_.emplace_back(grid).toggle(cell, all & -all);
        grid.toggle(cell, all & (all - 1));
    }

    void keep_solution(const PackedGrid& grid, const Sudoku9Query& query) {
        result_->solution = grid;
        if (result_->count != query.limit) ++result_->count;
        // These come later in the order. Earlier ones may still be in the lanes, and replace the solution.
        if (query.limit == 1U) branches_.clear();
    }

    void put_back(const PackedGrid& grid) { branches_.push_back(grid); }

    /// Moves the next branch into the lane, unless the search is over.
    bool backtrack(PackedGrid& lane, const Sudoku9Query& query) {
        if (settles(query)) return false;
        lane = branches_.back();
        branches_.pop_back();
        return true;
    }

    /// Lends its next few branches to the lanes, and returns the end of those that it filled. It takes them
    /// back in the same order, so the order of the search does not depend on how many it lends.
    PackedGrid* lend(PackedGrid* lanes, std::size_t most) {
        lent_ = std::min(most, branches_.size());
        std::copy(branches_.end() - static_cast<std::ptrdiff_t>(lent_), branches_.end(), lanes);
        branches_.resize(branches_.size() - lent_);
        return lanes + lent_;
    }

    PackedGrid* take_back(PackedGrid* lanes, const Sudoku9Query& query) {
        for (PackedGrid& grid : std::span(lanes, lent_)) {
            if (grid.is(PackedGrid::dead)) continue;
            if (!grid.is(PackedGrid::moving) && !grid.is(PackedGrid::open)) {
                keep_solution(grid, query);
                continue;
            }
            if (!grid.is(PackedGrid::moving)) split(grid);
            put_back(grid);
        }
        return lanes + lent_;
    }

    /// While none of its grids is in a lane.
    bool settles(const Sudoku9Query& query) {
        result_->is_settled = branches_.empty() || (query.limit != 1U && result_->count == query.limit);
        return result_->is_settled;
    }

    [[nodiscard]] bool is_out_of_patience(std::uint64_t round, const Sudoku9Query& query) const {
        return query.most_rounds && round - first_round_ >= *query.most_rounds;
    }

private:
    std::vector<PackedGrid> branches_;  ///< The next one last.
    Sudoku9Result* result_ = nullptr;
    std::size_t lent_ = 0;
    std::uint64_t first_round_ = 0;
};

class LaneScheduler {
public:
    LaneScheduler(std::span<const PackedGrid> puzzles, const Sudoku9Query& query)
        : puzzles_(puzzles),
          query_(query),
          results_(puzzles.size()),
          descents_(std::min(lanes_.size(), puzzles.size())) {
        for (std::size_t lane = 0; lane < descents_.size(); ++lane) start_next(lane);
    }

    std::vector<Sudoku9Result> run(const Deadline& deadline) && {
        while (started_ < puzzles_.size() && !deadline.expired()) step_with_a_lane_each();
        for (std::size_t lane = 0; lane < descents_.size(); ++lane) descents_[lane].put_back(lanes_[lane]);
        std::ranges::sort(vacant_, std::greater());
        for (const std::size_t lane : vacant_)
            descents_.erase(descents_.begin() + static_cast<std::ptrdiff_t>(lane));
        while (!descents_.empty() && !deadline.expired()) step_with_shared_lanes();
        return std::move(results_);
    }

private:
    void start_next(std::size_t lane) {
        if (started_ == puzzles_.size()) return vacant_.push_back(lane);
        lanes_[lane] = puzzles_[started_];
        descents_[lane].start(results_[started_++], round_);
    }

    /// While puzzles wait, each search has one lane, and its grid stays there. What becomes of a lane is as
    /// good as random, so they are first sorted by that, without a branch.
    void step_with_a_lane_each() {
        run_round(lanes_, lanes_.size(), query_.instructions);
        ++round_;
        LaneSet to_split{};
        LaneSet solved{};
        LaneSet ended{};
        for (std::size_t word = 0; word < lanes_.size() / 64; ++word) {
            std::array<std::uint64_t, 3> flags{};
            for (unsigned bit = 0; bit < 64; bit += 8) {
                std::uint64_t bytes = 0;
                for (unsigned i = 0; i < 8; ++i)
                    bytes |= std::uint64_t{lanes_[64 * word + bit + i].flags()} << (8 * i);
                for (unsigned flag = 0; flag < 3; ++flag)
                    flags[flag] |= lowest_bits_of_bytes(bytes >> flag) << bit;
            }
            const std::uint64_t still = ~(flags[PackedGrid::dead] | flags[PackedGrid::moving]);
            to_split[word] = still & flags[PackedGrid::open];
            solved[word] = still & ~flags[PackedGrid::open];
            ended[word] = flags[PackedGrid::dead] | solved[word];
        }
        for_each_lane(to_split, [&](std::size_t lane) {
            descents_[lane].split(lanes_[lane]);
            if (descents_[lane].is_out_of_patience(round_, query_)) start_next(lane);
        });
        for_each_lane(solved, [&](std::size_t lane) { descents_[lane].keep_solution(lanes_[lane], query_); });
        for_each_lane(ended, [&](std::size_t lane) {
            if (!descents_[lane].backtrack(lanes_[lane], query_)) start_next(lane);
        });
    }

    void step_with_shared_lanes() {
        const std::size_t share = lanes_.size() / descents_.size();
        PackedGrid* next = lanes_.data();
        for (Descent& descent : descents_) next = descent.lend(next, share);
        assert(next <= lanes_.data() + lanes_.size());
        run_round(lanes_, next - lanes_.data(), query_.instructions);
        ++round_;
        next = lanes_.data();
        for (Descent& descent : descents_) next = descent.take_back(next, query_);
        std::erase_if(descents_, [&](Descent& each) {
            return each.settles(query_) || each.is_out_of_patience(round_, query_);
        });
    }

    using LaneSet = std::array<std::uint64_t, std::tuple_size_v<GridLanes> / 64>;

    static std::uint64_t lowest_bits_of_bytes(std::uint64_t bytes) {
        return (bytes & 0x0101010101010101U) * 0x0102040810204080U >> 56U;
    }

    template <class Visit>
    static void for_each_lane(const LaneSet& lanes, Visit visit) {
        for (std::size_t word = 0; word < lanes.size(); ++word) {
            for (std::uint64_t bits = lanes[word]; bits != 0; bits &= bits - 1)
                visit(64 * word + std::countr_zero(bits));
        }
    }

    GridLanes lanes_;
    std::span<const PackedGrid> puzzles_;
    const Sudoku9Query& query_;
    std::vector<Sudoku9Result> results_;
    std::vector<Descent> descents_;
    std::vector<std::size_t> vacant_;  ///< Lanes whose search ended when no puzzle was left.
    std::size_t started_ = 0;
    std::uint64_t round_ = 0;
};

}  // namespace

std::vector<Sudoku9Result> search_sudoku9(std::span<const PackedGrid> puzzles, const Sudoku9Query& query,
                                          const Deadline& deadline) {
    return LaneScheduler(puzzles, query).run(deadline);
}

}  // namespace puzzlesat::specialists
