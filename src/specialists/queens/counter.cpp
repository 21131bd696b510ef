#include "specialists/queens/counter.hpp"

#include <algorithm>
#include <vector>

#include "platform/executor.hpp"
#include "puzzles/place.hpp"
#include "puzzles/queens.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

namespace {

using Squares = std::vector<Place>;

bool is_free(Place square, std::span<const Place> queens) {
    return std::ranges::all_of(
        queens, [&](Place queen) { return (attacked_in_row(queen, square.row) >> square.column) % 2 == 0; });
}

/// The placed queens and those on the edges of a board, and how many such borders its search stands for.
struct Border {
    Squares queens;
    unsigned weight;
};

/// Every solution has a queen on each of the four edges. A symmetry that keeps the placed queens matches the
/// solutions with one border to those with its image, so only one border of each family is searched.
class BorderList {
public:
    BorderList(int size, std::span<const Place> placed) : size_(size) {
        const Squares queens(placed.begin(), placed.end());
        for (unsigned symmetry = 0; symmetry < symmetry_count; ++symmetry) {
            if (image(queens, symmetry) == image(queens, 0)) symmetries_.push_back(symmetry);
        }
        fill_edge(0, queens);
    }

    [[nodiscard]] const std::vector<Border>& borders() const { return borders_; }

private:
    void fill_edge(int edge, const Squares& queens) {
        if (edge == 4) return keep_if_first(queens);
        Squares squares;
        for (int i = 0, line = edge % 2 * (size_ - 1); i < size_; ++i)
            squares.push_back(edge < 2 ? Place{line, i} : Place{i, line});
        if (std::ranges::find_first_of(squares, queens) != squares.end()) return fill_edge(edge + 1, queens);
        for (const Place square : squares) {
            if (!is_free(square, queens)) continue;
            Squares more = queens;
            more.push_back(square);
            fill_edge(edge + 1, more);
        }
    }

    void keep_if_first(const Squares& queens) {
        const Squares own = image(queens, 0);
        unsigned same = 0;
        for (const unsigned symmetry : symmetries_) {
            const Squares other = image(queens, symmetry);
            if (own < other) return;
            same += own == other ? 1 : 0;
        }
        borders_.push_back({own, static_cast<unsigned>(symmetries_.size()) / same});
    }

    /// Sorted.
    [[nodiscard]] Squares image(Squares queens, unsigned symmetry) const {
        for (Place& queen : queens) queen = image_of(queen, symmetry, size_);
        std::ranges::sort(queens);
        return queens;
    }

    int size_;
    std::vector<unsigned> symmetries_;
    std::vector<Border> borders_;
};

/// The solutions with these queens that a turn maps to themselves. They are few, so a plain search will do.
std::uint64_t count_unchanged(unsigned turn, int size, Squares& queens, DeadlinePacer& pacer) {
    pacer.tick();
    int row = 0;
    while (std::ranges::count(queens, row, &Place::row) > 0) ++row;
    if (row == size) return 1;
    const std::size_t before = queens.size();
    std::uint64_t count = 0;
    for (int column = 0; column < size; ++column) {
        Place square{row, column};
        for (; is_free(square, queens); square = image_of(square, turn, size)) queens.push_back(square);
        if (queens.size() > before && square == queens[before])
            count += count_unchanged(turn, size, queens, pacer);
        queens.resize(before);
    }
    return count;
}

bool can_count(const Queens& queens, const Goal& goal) {
    // Row by row, the first solutions of a larger board come late. The general search finds them sooner.
    constexpr int most_open_rows_with_limit = 24;
    return goal.use == Use::count && queens.size() >= QueensCounter::smallest_size &&
           queens.size() <= QueensCounter::largest_size &&
           (!queens.counts_distinct() || queens.placed().empty()) &&
           (!goal.limit || queens.size() - std::ssize(queens.placed()) <= most_open_rows_with_limit);
}

std::optional<Answer> count_queens(const Queens& queens, const Goal& goal, const Resources& resources) {
    const Deadline& deadline = resources.deadline;
    const QueensCounter counter{queens.size(), queens.placed(), goal.limit, resources.executor};
    const auto [count, is_complete] =
        queens.counts_distinct() ? counter.count_distinct(deadline) : counter.count_all(deadline);
    return Answer{
        .name = "bitmask", .count = BigCount(count), .stop_reason = is_complete ? "" : deadline.reason()};
}

}  // namespace

const Specialist queens_bitmask_count{downcast<can_count>, downcast<count_queens>};

QueensCounter::Result QueensCounter::count_all(const Deadline& deadline) const {
    const BorderList list(size, placed);
    std::atomic<std::uint64_t> total = 0;
    std::atomic<bool> is_complete = true;
    executor.for_each(list.borders().size(), [&](std::size_t index) {
        const Border& border = list.borders()[index];
        const bool ended = count_completions(
            size, border.queens,
            [&](std::uint64_t found) {
                const std::uint64_t sum = total += found * border.weight;
                return (!limit || sum < *limit) && !deadline.expired();
            },
            instructions);
        if (!ended) is_complete = false;
        return ended;
    });
    return {total, is_complete};
}

/// By Burnside's lemma, it is the mean over the symmetries of the solutions that each leaves unchanged. A
/// mirror leaves none.
QueensCounter::Result QueensCounter::count_distinct(const Deadline& deadline) const {
    QueensCounter whole = *this;
    if (limit) whole.limit = std::min(*limit, UINT64_MAX / symmetry_count) * symmetry_count;
    auto [sum, is_complete] = whole.count_all(deadline);
    try {
        DeadlinePacer pacer(deadline);
        Squares queens;
        if (is_complete) {
            sum += count_unchanged(half_turn, size, queens, pacer) +
                   2 * count_unchanged(quarter_turn, size, queens, pacer);
        }
    } catch (const Stopped&) {
        is_complete = false;
    }
    return {sum / symmetry_count, is_complete};
}

}  // namespace puzzlesat::specialists
