#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "specialists/queens/counter.hpp"

namespace puzzlesat::specialists {

namespace {

using RowBits = std::uint32_t;

/// Queens in the rows above some row, by the squares that they attack in it, and the squares left to try
/// there.
struct Prefix {
    RowBits columns;
    RowBits rising;
    RowBits falling;
    RowBits untried;
};

/// A depth-first search spends most of its time on branches that the processor cannot predict. This one keeps
/// a few hundred prefixes for each row and moves them all a step in one loop without a branch: each result is
/// written in any case, and kept by advancing the end of its list.
class RowByRow {
public:
    RowByRow(int size, std::span<const Square> queens, const Tally& tally) : tally_(tally) {
        for (int row = 0, last = 0; row < size; ++row) {
            if (std::ranges::count(queens, row, &Square::row) > 0) continue;
            RowBits allowed = ~RowBits{0} >> (32 - size);
            for (const Square queen : queens) allowed &= ~attacked_in_row(queen, row);
            rows_.emplace_back(allowed, row - std::exchange(last, row));
        }
    }

    bool run() {
        if (rows_.empty()) return tally_(1);
        rows_[0].prefixes[0] = {0, 0, 0, rows_[0].allowed};
        rows_[0].count = rows_[0].allowed != 0 ? 1 : 0;
        return work_off(0, 0) && tally_(found_);
    }

private:
    static constexpr std::size_t batch = 128;
    static constexpr unsigned passes_between_tallies = 1024;

    struct Row {
        Row(RowBits squares, int rows_down)
            : allowed(squares), distance(rows_down) {}  // NOLINT(*-member-init)

        RowBits allowed;
        int distance;  ///< From the open row before it.
        std::size_t count = 0;
        std::array<Prefix, 3 * batch> prefixes;
    };

    /// Until a row has no more than `keep` prefixes. With 0, the rows below it are emptied too.
    bool work_off(std::size_t index, std::size_t keep) {
        Row& row = rows_[index];
        if (index + 1 == rows_.size()) {
            found_ += std::exchange(row.count, 0);  // One column is left, so each has one square.
            return true;
        }
        while (row.count > keep) {
            Row& next = rows_[index + 1];
            if (next.distance == 1) {
                advance(row, next, 1);  // A constant shift is quicker.
            } else {
                advance(row, next, next.distance);
            }
            if (++passes_ % passes_between_tallies == 0 && !tally_(std::exchange(found_, 0))) return false;
            if (next.count > 2 * batch && !work_off(index + 1, batch)) return false;
        }
        return keep > 0 || work_off(index + 1, 0);
    }

    /// The newest prefixes of a row each try one more square.
    [[gnu::always_inline]] static void advance(Row& row, Row& next, int distance) {
        const RowBits allowed = next.allowed;
        Prefix* const end = row.prefixes.data() + row.count;
        Prefix* kept = end - std::min(row.count, batch);
        Prefix* made = &next.prefixes[next.count];
        for (const Prefix* each = kept; each != end; ++each) {
            const auto [columns, rising, falling, untried] = *each;
            const RowBits rest = untried & (untried - 1);
            const RowBits queen = untried ^ rest;
            *kept = *each;
            kept->untried = rest;
            kept += rest != 0 ? 1 : 0;

            Prefix longer{columns | queen, (rising | queen) >> distance, (falling | queen) << distance, 0};
            longer.untried = allowed & ~(longer.columns | longer.rising | longer.falling);
            *made = longer;
            made += longer.untried != 0 ? 1 : 0;
        }
        row.count = kept - row.prefixes.data();
        next.count = made - next.prefixes.data();
    }

    const Tally& tally_;
    std::vector<Row> rows_;  ///< Those without a queen.
    std::uint64_t found_ = 0;
    unsigned passes_ = 0;
};

}  // namespace

std::uint32_t attacked_in_row(Square queen, int row) {
    if (row == queen.row) return ~RowBits{0};
    const int distance = std::abs(row - queen.row);
    const RowBits column = RowBits{1} << queen.column;
    return column | column << distance | column >> distance;
}

bool count_completions(int size, std::span<const Square> queens, const Tally& tally) {
    return RowByRow(size, queens, tally).run();
}

}  // namespace puzzlesat::specialists
