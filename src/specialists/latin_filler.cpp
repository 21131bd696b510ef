// Fills a Latin square that has few givens.

#include <algorithm>
#include <utility>

#include "base/random.hpp"
#include "specialists/catalog.hpp"
#include "specialists/small_set.hpp"

namespace puzzlesat::specialists {

namespace {

/// A Latin square colours the edges between its rows and its columns. As in the proof of Kőnig's theorem on
/// such colourings, a hole takes a value that its row or its column lacks, and the cell that had it in the
/// other line becomes the hole: that follows a Kempe chain, until the hole lies where both lines lack one
/// value. Where a given blocks the chain, the hole turns back; or now and then it takes any value, and
/// empties two cells.
class LatinFiller {
public:
    LatinFiller(const Grid& grid, std::uint64_t seed)
        : side_(grid.side()), cells_(grid.givens.size(), none), random_(seed) {
        Line empty{{}, {}, std::vector<int>(side_, none)};
        for (int value = 0; value < side_; ++value) empty.lacking.flip(value);
        lines_.assign(2 * side_, empty);
        for (int cell = 0; cell < side_ * side_; ++cell) {
            if (grid.givens[cell] != 0) place(cell, grid.givens[cell] - 1);
            if (grid.givens[cell] == 0) holes_.push_back({cell, none});
        }
        for (Line& line : lines_) line.not_given = line.lacking;
    }

    /// False if it gives up.
    bool fill(std::uint64_t most_steps, const Deadline& deadline) {
        for (DeadlinePacer pacer(deadline); !holes_.empty(); pacer.tick()) {
            if (++steps_ > most_steps) return false;
            std::swap(holes_[random_.below(holes_.size())], holes_.back());
            const Hole hole = holes_.back();
            holes_.pop_back();
            const std::optional<int> value = value_for(hole);
            if (!value) return false;
            for (const Line* line : {&row_of(hole.cell), &column_of(hole.cell)}) {
                if (const int rival = line->cell_with[*value]; rival != none) evict(rival);
            }
            place(hole.cell, *value);
        }
        return true;
    }

    [[nodiscard]] Answer answer() const {
        Assignment values(cells_.size());
        std::ranges::transform(cells_, values.begin(), [](int value) { return value + 1; });
        return {.name = "kempe-chains", .solution = std::move(values), .steps = steps_};
    }

private:
    static constexpr int none = -1;

    struct Line {
        WideSet lacking;
        WideSet not_given;
        std::vector<int> cell_with;  ///< By value.
    };
    struct Hole {
        int cell;
        int lost;  ///< Taking that value again would undo the last step.
    };

    Line& row_of(int cell) { return lines_[cell / side_]; }
    Line& column_of(int cell) { return lines_[side_ + cell % side_]; }

    /// Nothing if the givens leave it none.
    std::optional<int> value_for(Hole hole) {
        const Line& row = row_of(hole.cell);
        const Line& column = column_of(hole.cell);
        if (const std::optional<int> free = (row.lacking & column.lacking).pick(random_)) return free;
        const WideSet allowed = row.not_given & column.not_given;
        WideSet half_free = allowed & (row.lacking | column.lacking);
        const bool may_turn = hole.lost != none && half_free.has(hole.lost);
        if (may_turn) half_free.flip(hole.lost);
        if (const std::optional<int> onward = half_free.pick(random_)) return onward;
        // Holes take about `side` steps to meet, and new ones must not come faster than that.
        return may_turn && !random_.chance(2.0 / side_) ? hole.lost : allowed.pick(random_);
    }

    void place(int cell, int value) {
        cells_[cell] = value;
        for (Line* line : {&row_of(cell), &column_of(cell)}) {
            line->lacking.flip(value);
            line->cell_with[value] = cell;
        }
    }

    void evict(int cell) {
        const int value = std::exchange(cells_[cell], none);
        for (Line* line : {&row_of(cell), &column_of(cell)}) {
            line->lacking.flip(value);
            line->cell_with[value] = none;
        }
        holes_.push_back({cell, value});
    }

    int side_;
    std::vector<int> cells_;
    std::vector<Line> lines_;  ///< The rows, then the columns.
    std::vector<Hole> holes_;
    Random random_;
    std::uint64_t steps_ = 0;
};

/// Smaller squares take the engines no time. With more givens, the holes seldom meet.
bool has_few_givens(const Puzzle& puzzle, const Goal& goal) {
    constexpr int smallest_side = 20;
    constexpr double least_share_blank = 0.55;
    const auto* plain = puzzle.as<LatinGrid>();
    if (plain == nullptr || goal.use != Use::solve) return false;
    const Grid& grid = plain->grid();
    return grid.boxes == Boxes::none && grid.marks.empty() && grid.side() >= smallest_side &&
           grid.side() <= WideSet::capacity &&
           static_cast<double>(std::ranges::count(grid.givens, 0)) >=
               least_share_blank * static_cast<double>(grid.givens.size());
}

std::optional<Answer> fill_latin_square(const LatinGrid& puzzle, const Goal& goal,
                                        const Resources& resources) {
    constexpr std::uint64_t steps_for_a_cell = 300;
    LatinFiller filler(puzzle.grid(), goal.seed);
    if (!filler.fill(steps_for_a_cell * puzzle.grid().givens.size(), resources.deadline)) return std::nullopt;
    return filler.answer();
}

}  // namespace

const Specialist latin_kempe_chains{has_few_givens, downcast<fill_latin_square>};

}  // namespace puzzlesat::specialists
