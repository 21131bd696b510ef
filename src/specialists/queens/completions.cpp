#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include "specialists/queens/counter.hpp"
#include "specialists/queens/prefixes.hpp"

namespace puzzlesat::specialists {

namespace {

/// A depth-first search spends most of its time on branches that the processor cannot predict. This one keeps
/// a few hundred prefixes for each row, and moves them a step at a time together.
template <class Prefixes>
class RowByRow {
public:
    RowByRow(int size, std::span<const Place> queens, const Tally& tally) : tally_(tally) {
        for (int row = 0, last = 0; row < size; ++row) {
            if (std::ranges::count(queens, row, &Place::row) > 0) continue;
            RowBits allowed = ~RowBits{0} >> (32 - size);
            for (const Place queen : queens) allowed &= ~attacked_in_row(queen, row);
            shapes_.push_back({allowed, row - std::exchange(last, row)});
        }
        rows_ = std::vector<Prefixes>(shapes_.size());
    }

    bool run() {
        if (rows_.empty()) return tally_(1);
        rows_[0].start(shapes_[0].allowed);
        rows_[0].count = shapes_[0].allowed != 0 ? 1 : 0;
        return work_off(0, 0) && tally_(found_);
    }

private:
    static constexpr unsigned passes_between_tallies = 1024;

    /// Until a row has no more than `keep` prefixes. With 0, the rows below it are emptied too.
    bool work_off(std::size_t index, std::size_t keep) {
        Prefixes& row = rows_[index];
        if (index + 1 == rows_.size()) {
            found_ += std::exchange(row.count, 0);  // One column is left, so each has one square.
            return true;
        }
        Prefixes& next = rows_[index + 1];
        while (row.count > keep) {
            row.advance(next, shapes_[index + 1]);
            if (++passes_ % passes_between_tallies == 0 && !tally_(std::exchange(found_, 0))) return false;
            if (next.count > 2 * prefix_batch && !work_off(index + 1, prefix_batch)) return false;
        }
        return keep > 0 || work_off(index + 1, 0);
    }

    const Tally& tally_;
    std::vector<RowShape> shapes_;  ///< Of the rows without a queen.
    std::vector<Prefixes> rows_;
    std::uint64_t found_ = 0;
    unsigned passes_ = 0;
};

}  // namespace

std::uint32_t attacked_in_row(Place queen, int row) {
    if (row == queen.row) return ~RowBits{0};
    const int distance = std::abs(row - queen.row);
    const RowBits column = RowBits{1} << queen.column;
    return column | column << distance | column >> distance;
}

bool count_completions(int size, std::span<const Place> queens, const Tally& tally,
                       [[maybe_unused]] InstructionSet instructions) {
#ifdef __x86_64__
    if (instructions != InstructionSet::portable) return RowByRow<VectorPrefixes>(size, queens, tally).run();
#endif
    return RowByRow<PlainPrefixes>(size, queens, tally).run();
}

}  // namespace puzzlesat::specialists
