#include "puzzles/grid/canonical.hpp"

namespace puzzlesat::puzzles {

namespace {

using Nine = std::array<std::uint8_t, 9>;

const std::vector<Nine>& column_orders() {
    static const std::vector<Nine> orders = [] {
        constexpr std::array<std::array<int, 3>, 6> threes{
            {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};
        std::vector<Nine> all(6 * 6 * 6 * 6);
        for (int i = 0; i < std::ssize(all); ++i) {
            const std::array within{i / 6 % 6, i / 36 % 6, i / 216};
            for (int at = 0; at < 9; ++at)
                all[i][at] =
                    static_cast<std::uint8_t>(3 * threes[i % 6][at / 3] + threes[within[at / 3]][at % 3]);
        }
        return all;
    }();
    return orders;
}

/// Chooses rows one after another, and gives up on a choice once it is behind the best so far.
class RowOrderSearch {
public:
    RowOrderSearch() { best_.fill(beyond); }

    void search(const ClassicCells& grid) {
        for (const Nine& columns : column_orders()) extend(grid, columns, 0, 0, {});
    }

    [[nodiscard]] const ClassicCells& best() const { return best_; }

private:
    static constexpr std::uint8_t beyond = 10;

    /// The new name of each digit, and at 0 how many have one.
    using Names = std::array<std::uint8_t, 10>;

    void extend(const ClassicCells& grid, const Nine& columns, int depth, unsigned used, const Names& names) {
        for (unsigned row = 0; row < 9; ++row) {
            const unsigned of_band = used >> (row / 3 * 3) & 7U;
            if ((used >> row) % 2 == 1 || (depth % 3 == 0) != (of_band == 0)) continue;
            Names more = names;
            if (keeps_up(&grid[9 * row], columns, depth, more) && depth < 8)
                extend(grid, columns, depth + 1, used | 1U << row, more);
        }
    }

    /// A row that is ahead becomes the best, with nothing known below it.
    bool keeps_up(const std::uint8_t* row, const Nine& columns, int depth, Names& names) {
        for (int at = 0; at < 9; ++at) {
            const std::uint8_t digit = row[columns[at]];
            if (digit != 0 && names[digit] == 0) names[digit] = ++names[0];
            const std::uint8_t name = digit == 0 ? 0 : names[digit];
            std::uint8_t& known = best_[9 * depth + at];
            if (name > known) return false;
            if (name < known) std::fill(&known + 1, best_.data() + best_.size(), beyond);
            known = name;
        }
        return true;
    }

    ClassicCells best_{};
};

}  // namespace

ClassicCells canonical_form(const ClassicCells& grid) {
    ClassicCells transposed;
    for (int cell = 0; cell < 81; ++cell) transposed[cell] = grid[cell % 9 * 9 + cell / 9];
    RowOrderSearch search;
    search.search(grid);
    search.search(transposed);
    return search.best();
}

}  // namespace puzzlesat::puzzles
