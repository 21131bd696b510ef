// Patterns of cells that have few candidates: XY-, XYZ- and W-wings, and aligned exclusion.

#include <fmt/format.h>

#include "specialists/human_steps/candidate_grid.hpp"

namespace puzzlesat::specialists::human {

namespace {

template <class Set>
std::vector<int> cells_with_at_most(int most, const CandidateGrid<Set>& grid) {
    std::vector<int> cells;
    for (int cell = 0; cell < grid.map().cell_count(); ++cell) {
        if (grid.digits(cell).has_several() && grid.digits(cell).size() <= most) cells.push_back(cell);
    }
    return cells;
}

template <class Set>
class WingFinder {
public:
    WingFinder(const CandidateGrid<Set>& grid, Technique technique, Deductions& out)
        : grid_(grid),
          map_(grid.map()),
          technique_(technique),
          out_(out),
          pairs_(cells_with_at_most(2, grid)) {}

    /// A pivot sees two pincers, and the three cells have three digits among them.
    void pivoted(int pivot_size) {
        std::vector<int> pincers;
        for (const int pivot : cells_with_at_most(pivot_size, grid_)) {
            if (out_.is_content() || !out_.spend(std::ssize(pairs_))) return;
            if (grid_.digits(pivot).size() != pivot_size) continue;
            pincers.clear();
            std::ranges::copy_if(pairs_, std::back_inserter(pincers), [&](int cell) {
                return (grid_.digits(cell) | grid_.digits(pivot)).size() == 3 && map_.sees(pivot, cell);
            });
            for (std::size_t i = 0; i < pincers.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) pinch(pivot, pincers[j], pincers[i]);
            }
        }
    }

    /// Two cells with the same two digits cannot both hold one, which would have no place in a house.
    void bridged() {
        for (std::size_t i = 0; i < pairs_.size() && !out_.is_content() && out_.spend(std::ssize(pairs_));
             ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Set digits = grid_.digits(pairs_[i]);
                if (digits != grid_.digits(pairs_[j]) || map_.sees(pairs_[i], pairs_[j])) continue;
                for (const int digit : digits) bridge(pairs_[j], pairs_[i], digit);
            }
        }
    }

private:
    void pinch(int pivot, int one, int other) {
        const Set shared = grid_.digits(one) & grid_.digits(other);
        const Set all = grid_.digits(pivot) | grid_.digits(one) | grid_.digits(other);
        if (!shared.is_single() || all - shared != grid_.digits(pivot) - shared || all.size() != 3 ||
            grid_.digits(pivot).has(shared.first()) != (technique_ == Technique::xyz_wing))
            return;
        const int digit = shared.first();
        const std::array cells{one, other, pivot};
        grid_.remove_where_seen(std::span(cells).first(grid_.digits(pivot).size()), digit, out_);
        Story* story = out_.conclude(technique_);
        if (story == nullptr) return;
        grid_.show(cells, all, *story);
        std::vector<std::string> cases;
        for (const int pincer : {one, other}) {
            const int cause = (grid_.digits(pincer) - shared).first();
            story->link({pivot, cause}, {pincer, cause}, false);
            story->link({pincer, cause}, {pincer, digit}, true);
            cases.push_back(
                fmt::format("{} and then {}", story->digit(cause), story->statement({pincer, digit})));
        }
        story->step.text = fmt::format("{} is {}{}, or {}", story->cell(pivot),
                                       technique_ == Technique::xyz_wing ? story->digit(digit) + ", or " : "",
                                       cases[0], cases[1]);
    }

    void bridge(int one, int other, int digit) {
        for (int house = 0; house < map_.house_count(); ++house) {
            const Set places = grid_.places(house, digit);
            if (!places.is_pair() || map_.contains(house, one) || map_.contains(house, other)) continue;
            std::array ends{map_.cell_at(house, places.first()), map_.cell_at(house, places.second())};
            if (!map_.sees(one, ends[0]) || !map_.sees(other, ends[1])) std::swap(ends[0], ends[1]);
            if (!map_.sees(one, ends[0]) || !map_.sees(other, ends[1])) continue;
            const int left = grid_.digits(one).without(digit).first();
            grid_.remove_where_seen(std::array{one, other}, left, out_);
            Story* story = out_.conclude(technique_);
            if (story == nullptr) continue;
            story->link({one, digit}, {ends[0], digit}, false);
            story->link({ends[0], digit}, {ends[1], digit}, true);
            story->link({ends[1], digit}, {other, digit}, false);
            story->step.text = fmt::format(
                "{0} can each hold only {1} or {2}; in {3}, {1} can go only in {4}, which see one each, so "
                "one "
                "of the two is {2}",
                grid_.show(std::array{one, other}, grid_.digits(one), *story), story->digit(digit),
                story->digit(left), story->unit(house), grid_.show(ends, Set::of(digit), *story));
        }
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    Deductions& out_;
    std::vector<int> pairs_;  ///< The cells with two candidates.
};

/// Lists the ways to fill two or three cells. A way fails if it takes all the digits of an excluder, which is
/// a cell that sees each of them. A candidate that is in no other way goes.
template <class Set>
class ExclusionFinder {
public:
    ExclusionFinder(const CandidateGrid<Set>& grid, Technique technique, Deductions& out)
        : grid_(grid),
          technique_(technique),
          size_(technique == Technique::aligned_pair ? 2 : 3),
          out_(out),
          excluders_(cells_with_at_most(size_, grid)) {}

    void run() {
        if (std::ssize(excluders_) > Excluders::capacity) return;
        for (const int cell : cells_with_at_most(grid_.side(), grid_)) {
            Excluders seen;
            for (int i = 0; i < std::ssize(excluders_); ++i) {
                if (grid_.map().sees(cell, excluders_[i])) seen |= Excluders::of(i);
            }
            if (seen.has_several()) bases_.push_back({cell, seen});
        }
        choose(0, 0, Excluders::below(Excluders::capacity));
    }

private:
    using Excluders = SmallSet<2>;
    struct Base {
        int cell;
        Excluders seen;
    };

    void choose(int depth, std::size_t from, Excluders common) {
        if (depth == size_) return try_cells(common);
        if (out_.is_content() || !out_.spend(std::ssize(bases_))) return;
        for (std::size_t i = from; i < bases_.size(); ++i) {
            cells_[depth] = bases_[i].cell;
            if ((common & bases_[i].seen).has_several()) choose(depth + 1, i + 1, common & bases_[i].seen);
        }
    }

    /// Of three cells, one must have few candidates and see another.
    [[nodiscard]] bool is_aligned() const {
        return size_ == 2 || std::ranges::any_of(cells_, [&](int cell) {
                   const auto sees = [&](int other) { return grid_.map().sees(cell, other); };
                   return grid_.digits(cell).size() <= size_ && std::ranges::any_of(cells_, sees);
               });
    }

    void try_cells(Excluders common) {
        const std::span<const int> cells = std::span(cells_).first(size_);
        Set all;
        for (const int cell : cells) all |= grid_.digits(cell);
        threats_.clear();
        for (const int index : common) {
            if ((grid_.digits(excluders_[index]) - all).empty()) threats_.push_back(excluders_[index]);
        }
        if (threats_.empty() || !is_aligned()) return;
        used_ = {};
        fill(0, {});
        for (int i = 0; i < size_; ++i) grid_.remove_in(cells[i], all - used_[i], out_);
        Story* story = out_.conclude(technique_);
        if (story == nullptr) return;
        std::vector<std::string> failing;
        for (int i = 0; i < size_; ++i) {
            for (const int digit : grid_.digits(cells[i]) - used_[i])
                failing.push_back(story->statement({cells[i], digit}));
        }
        story->step.text = fmt::format(
            "if {}, then each way to fill {} repeats a digit in a house or empties one of {}",
            listed(failing, "or"), grid_.show(cells, {}, *story), grid_.show(threats_, all, *story));
    }

    void fill(int depth, Set taken) {
        if (std::ranges::any_of(threats_, [&](int cell) { return (grid_.digits(cell) - taken).empty(); }))
            return;
        if (depth == size_ || depth == std::ssize(chosen_)) {
            for (int i = 0; i < size_; ++i) used_[i] |= Set::of(chosen_[i]);
            return;
        }
        Set free = grid_.digits(cells_[depth]);
        for (int i = 0; i < depth; ++i) {
            if (grid_.map().sees(cells_[i], cells_[depth])) free -= Set::of(chosen_[i]);
        }
        for (const int digit : free) {
            chosen_[depth] = digit;
            fill(depth + 1, taken | Set::of(digit));
        }
    }

    const CandidateGrid<Set>& grid_;
    Technique technique_;
    int size_;
    Deductions& out_;
    std::vector<int> excluders_;
    std::vector<Base> bases_;
    std::vector<int> threats_;  ///< The excluders that the cells could empty.
    std::array<int, 3> cells_{};
    std::array<int, 3> chosen_{};
    std::array<Set, 3> used_{};
};

}  // namespace

template <class Set>
void find_wings(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    if (technique == Technique::aligned_pair || technique == Technique::aligned_triple)
        return ExclusionFinder(grid, technique, out).run();
    WingFinder finder(grid, technique, out);
    technique == Technique::w_wing ? finder.bridged()
                                   : finder.pivoted(technique == Technique::xy_wing ? 2 : 3);
}

template void find_wings(const CandidateGrid<NarrowSet>&, Technique, Deductions&);
template void find_wings(const CandidateGrid<WideSet>&, Technique, Deductions&);

}  // namespace puzzlesat::specialists::human
