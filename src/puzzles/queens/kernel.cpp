#include <algorithm>
#include <cstdint>
#include <utility>

#include "puzzles/queens/queens.hpp"
#include "support/memory_claim.hpp"
#include "support/random.hpp"

namespace puzzlesat {

namespace {

/// Min-conflicts after Sosic and Gu (1994). The columns are a permutation, so only diagonals can clash, and a
/// step swaps the columns of two rows. A greedy start leaves few queens in conflict, whatever the size.
class SwapWalk {
public:
    /// The placed queens must not attack each other.
    SwapWalk(int size, std::span<const Square> placed, std::uint64_t seed)
        : size_(size), columns_(size, unset), rising_(2 * size), falling_(2 * size), random_(seed) {
        std::vector<bool> is_taken(size);
        for (const auto [row, column] : placed) {
            columns_[row] = column;
            is_taken[column] = true;
            count(row, 1);
        }
        free_rows_.reserve(size - placed.size());
        for (int row = 0, column = 0; row < size; ++row) {
            if (columns_[row] != unset) continue;
            while (is_taken[column]) ++column;
            columns_[row] = column++;
            free_rows_.push_back(row);
        }
    }

    /// One attempt from a fresh start. False if it gets stuck.
    bool attempt(const Deadline& deadline) {
        DeadlinePacer pacer(deadline);
        std::vector<int> troubled = place_greedily(pacer);
        constexpr int most_tries_in_vain = 4000;
        for (int in_vain = 0; !troubled.empty() && in_vain < most_tries_in_vain; pacer.tick()) {
            std::swap(troubled[random_.next() % troubled.size()], troubled.back());
            const int row = troubled.back();
            if (!is_attacked(row)) {
                troubled.pop_back();
                continue;
            }
            const int other = free_rows_[random_.next() % free_rows_.size()];
            const int gain = other == row ? -1 : swap_unless_worse(row, other);
            if (gain >= 0 && is_attacked(other) && std::ranges::count(troubled, other) == 0)
                troubled.push_back(other);
            in_vain = gain > 0 ? 0 : in_vain + 1;
            ++steps_;
        }
        if (troubled.empty()) return true;
        for (const int row : free_rows_) count(row, -1);
        return false;
    }

    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    Assignment release() && {
        for (int& column : columns_) ++column;
        return std::move(columns_);
    }

private:
    static constexpr int unset = -1;

    /// Gives each row an unused column that nothing attacks, as long as a few tries find one. Returns the
    /// rows where they did not.
    std::vector<int> place_greedily(DeadlinePacer& pacer) {
        constexpr int most_tries = 200;
        std::vector<int> unused(free_rows_.size());
        std::ranges::transform(free_rows_, unused.begin(), [&](int row) { return columns_[row]; });
        std::vector<int> troubled;
        for (const int row : free_rows_) {
            pacer.tick();
            std::size_t place = 0;
            int tries = 0;
            do {
                place = random_.next() % unused.size();
                columns_[row] = unused[place];
            } while (attackers(row) > 0 && ++tries < most_tries);
            unused[place] = unused.back();
            unused.pop_back();
            if (attackers(row) > 0) troubled.push_back(row);
            count(row, 1);
        }
        return troubled;
    }

    /// How many conflicts the swap removes. It is undone if that is negative.
    int swap_unless_worse(int row, int other) {
        const auto swap_columns = [&] {
            int gain = 0;
            for (const int each : {row, other}) {
                count(each, -1);
                gain += attackers(each);
            }
            std::swap(columns_[row], columns_[other]);
            for (const int each : {row, other}) {
                gain -= attackers(each);
                count(each, 1);
            }
            return gain;
        };
        const int gain = swap_columns();
        if (gain < 0) swap_columns();
        return gain;
    }

    /// The counted queens on the two diagonals through this row's queen.
    [[nodiscard]] int attackers(int row) const {
        return rising_[row + columns_[row]] + falling_[row - columns_[row] + size_];
    }
    [[nodiscard]] bool is_attacked(int row) const { return attackers(row) > 2; }

    void count(int row, int change) {
        for (std::uint8_t* queens : {&rising_[row + columns_[row]], &falling_[row - columns_[row] + size_]}) {
            *queens = static_cast<std::uint8_t>(*queens + change);
        }
    }

    int size_;
    std::vector<int> columns_;
    std::vector<int> free_rows_;
    std::vector<std::uint8_t> rising_;  ///< Queens by diagonal. Chance never brings 256 of them together.
    std::vector<std::uint8_t> falling_;
    Random random_;
    std::uint64_t steps_ = 0;
};

}  // namespace

std::optional<KernelAnswer> Queens::run_kernel(KernelGoal goal, const Config& config,
                                               const Deadline& deadline) const {
    constexpr int smallest_worth_it = 32;
    constexpr int most_attempts = 30;
    constexpr std::uint64_t bytes_of_a_queen = 24;  // With the copies on the way to the output.
    const bool is_wanted = config.engine == EngineChoice::local ||
                           (config.engine == EngineChoice::automatic && size_ >= smallest_worth_it);
    if (goal.use != Use::solve || !is_wanted) return std::nullopt;
    MemoryClaim claim;
    if (!claim.grow(bytes_of_a_queen * size_)) throw Stopped("out of memory");

    SwapWalk walk(size_, placed_, config.seed);
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        if (!walk.attempt(deadline)) continue;
        KernelAnswer answer{"min-conflicts"};
        answer.steps = walk.steps();
        answer.solution = std::move(walk).release();
        return answer;
    }
    return std::nullopt;
}

}  // namespace puzzlesat
