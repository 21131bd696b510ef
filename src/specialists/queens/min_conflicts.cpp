#include "specialists/queens/min_conflicts.hpp"

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "platform/limits.hpp"
#include "puzzles/queens.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

namespace {

/// The diagonals of one direction that hold a queen.
class Diagonals {
public:
    explicit Diagonals(int size) : words_(size / 32 + 2) {}

    /// Bit i stands for the diagonal `first + i`.
    [[nodiscard]] std::uint64_t from(unsigned first) const {
        const unsigned shift = first % 64;
        return words_[first / 64] >> shift | words_[first / 64 + 1] << 1U << (63 - shift);
    }

    void toggle(unsigned diagonal) { words_[diagonal / 64] ^= std::uint64_t{1} << (diagonal % 64); }

private:
    std::vector<std::uint64_t> words_;
};

/// After Sosic and Gu (1994). Each row and column is used once, so only diagonals can clash. A greedy start
/// leaves few queens waiting for a safe square, and each of them swaps columns with random others until it
/// has one. Queens on the board never attack each other, so a bit for each diagonal is enough.
class SwapWalk {
public:
    SwapWalk(int size, std::span<const Place> placed, Random& random, const Deadline& deadline)
        : size_(size), columns_(size), rising_(size), falling_(size), random_(random), pacer_(deadline) {
        std::vector<bool> is_taken(size);
        for (const Place queen : placed) {
            put(queen);
            is_taken[queen.column] = true;
        }
        unused_.resize(size - placed.size());
        std::size_t listed = 0;
        for (int column = 0; column < size; ++column) {
            if (column % 4096 == 0) pacer_.tick();
            if (is_taken[column]) continue;
            unused_[listed++] = column;
            std::swap(unused_[listed - 1], unused_[random_.below(listed)]);
        }
    }

    /// False if it gets stuck.
    bool run(std::span<const Place> placed, std::uint64_t& steps) {
        std::vector<Place> waiting = place_greedily();
        if (waiting.empty()) return true;
        list_movable_rows(placed);
        constexpr int most_tries_in_vain = 4000;
        for (int in_vain = 0; !waiting.empty() && in_vain < most_tries_in_vain; ++in_vain, ++steps) {
            pacer_.tick();
            Place& queen = waiting[random_.below(waiting.size())];
            if (!try_to_seat(queen, waiting)) continue;
            queen = waiting.back();
            waiting.pop_back();
            in_vain = 0;
        }
        return waiting.empty();
    }

    std::vector<int> release() && { return std::move(columns_); }

private:
    /// Takes 64 rows at a time, and puts each next column into the first of them where it is safe. One look
    /// at the diagonals answers for all 64, which spares most of the trips to memory.
    std::vector<Place> place_greedily() {
        constexpr std::size_t most_misses = 1024;
        std::vector<Place> waiting;
        std::size_t used = 0;
        for (int top = 0; top < size_; top += 64) {
            pacer_.tick();
            std::uint64_t open = 0;
            for (int i = 0; i < std::min(64, size_ - top); ++i)
                open |= static_cast<std::uint64_t>(columns_[top + i] == 0) << i;

            const std::size_t first = used;
            const std::size_t end = std::min(unused_.size(), used + most_misses);
            std::size_t next = used;
            for (; open != 0 && next < end; ++next) {
                const std::uint64_t safe = open & ~attacked_from({top, unused_[next]});
                if (safe == 0) continue;
                put({top + std::countr_zero(safe), unused_[next]});
                open ^= safe & -safe;
                std::swap(unused_[used++], unused_[next]);
            }
            for (; open != 0; open &= open - 1)
                waiting.push_back({top + std::countr_zero(open), unused_[used++]});
            if (next - first > most_misses / 2) scatter(used, next);
        }
        return waiting;
    }

    /// Columns whose diagonals are crowded would gather at the front, and be tried again and again.
    void scatter(std::size_t from, std::size_t to) {
        for (std::size_t i = from; i < to; ++i)
            std::swap(unused_[i], unused_[i + random_.below(unused_.size() - i)]);
    }

    void list_movable_rows(std::span<const Place> placed) {
        movable_rows_ = std::move(unused_);
        auto fixed = placed.begin();
        for (int row = 0; row < size_; ++row) {
            if (fixed != placed.end() && fixed->row == row) {
                ++fixed;
            } else {
                movable_rows_[row - (fixed - placed.begin())] = row;
            }
        }
    }

    /// A swap after which only one of the two queens is safe is kept too, and then the other waits.
    bool try_to_seat(Place& queen, std::vector<Place>& waiting) {
        if (put_if_safe(queen)) return true;
        const int row = partner_for(queen.column);
        if (columns_[row] == 0) {
            std::swap(queen.column, waiting[random_.below(waiting.size())].column);
            return false;
        }
        const Place other{row, columns_[row] - 1};
        lift(other);
        Place first{queen.row, other.column};
        Place second{other.row, queen.column};
        if (!is_safe(first)) std::swap(first, second);
        if (!is_safe(first)) {
            put(other);
            return false;
        }
        put(first);
        queen = second;
        return put_if_safe(queen);
    }

    /// A random row, or if one shortly below it is safe in this column, that.
    int partner_for(int column) {
        const auto first = movable_rows_.begin() + static_cast<int>(random_.below(movable_rows_.size()));
        const std::uint64_t attacked = attacked_from({*first, column});
        const int reach = std::min(64, size_ / 16);  // On a small board, chance must have its way.
        for (auto row = first; row != movable_rows_.end() && *row - *first < reach; ++row) {
            if ((attacked >> (*row - *first)) % 2 == 0) return *row;
        }
        return *first;
    }

    bool put_if_safe(Place queen) {
        const bool fits = is_safe(queen);
        if (fits) put(queen);
        return fits;
    }

    /// Bit i: the square i rows further down is attacked.
    [[nodiscard]] std::uint64_t attacked_from(Place square) const {
        return rising_.from(square.row + square.column) | falling_.from(square.row - square.column + size_);
    }
    [[nodiscard]] bool is_safe(Place square) const { return attacked_from(square) % 2 == 0; }

    void put(Place queen) {
        columns_[queen.row] = queen.column + 1;
        toggle_diagonals(queen);
    }
    void lift(Place queen) {
        columns_[queen.row] = 0;
        toggle_diagonals(queen);
    }
    void toggle_diagonals(Place queen) {
        rising_.toggle(queen.row + queen.column);
        falling_.toggle(queen.row - queen.column + size_);
    }

    int size_;
    std::vector<int> columns_;  ///< From 1, and 0 while the row has no queen on the board.
    std::vector<int> unused_;   ///< Columns, in random order.
    std::vector<int> movable_rows_;
    Diagonals rising_;
    Diagonals falling_;
    Random& random_;
    DeadlinePacer pacer_;
};

bool is_worth_placing(const Queens& queens, const Goal& goal) {
    constexpr int smallest_worth_it = 32;
    return goal.use == Use::solve && (goal.is_engine_named || queens.size() >= smallest_worth_it);
}

std::optional<Answer> place(const Queens& queens, const Goal& goal, const Resources& resources) {
    constexpr std::uint64_t bytes_of_a_queen = 24;  // With the copies on the way to the output.
    MemoryClaim claim;
    if (!claim.grow(bytes_of_a_queen * queens.size())) throw Stopped("out of memory");
    std::optional<Placement> placement =
        place_queens(queens.size(), queens.placed(), goal.seed, resources.deadline);
    if (!placement) return std::nullopt;
    return Answer{
        .name = "min-conflicts", .solution = as_assignment(placement->columns), .steps = placement->steps};
}

}  // namespace

std::optional<Placement> place_queens(int size, std::span<const Place> placed, std::uint64_t seed,
                                      const Deadline& deadline) {
    constexpr int most_attempts = 30;
    Random random(seed);
    std::uint64_t steps = 0;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        SwapWalk walk(size, placed, random, deadline);
        if (walk.run(placed, steps)) return Placement{std::move(walk).release(), steps};
    }
    return std::nullopt;
}

const Specialist queens_min_conflicts{downcast<is_worth_placing>, downcast<place>, EngineType::local};

}  // namespace puzzlesat::specialists
