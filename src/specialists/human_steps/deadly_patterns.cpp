// Unique rectangles and loops, and the bivalue universal grave (BUG).
//
// In a deadly pattern each cell has two digits, and each house has each digit in two of its cells or in none.
// Every cell could then take its other digit, so a puzzle with one solution cannot come down to one. Of the
// candidates that stand in its way, the guardians, one is therefore true.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "specialists/human_steps/candidate_grid.hpp"
#include "specialists/human_steps/subset_search.hpp"

namespace puzzlesat::specialists::human {

namespace {

/// What follows from the guardians of one pattern.
template <class Set>
class Guardians {
public:
    struct Keeper {
        int cell;
        Set digits;
    };

    /// `cells` are those of a loop, or none for a grave.
    Guardians(const CandidateGrid<Set>& grid, Technique technique, Tenths rating, std::span<const int> cells,
              std::span<const Keeper> keepers, Deductions& out)
        : grid_(grid),
          map_(grid.map()),
          technique_(technique),
          rating_(rating),
          cells_(cells),
          keepers_(keepers),
          out_(out) {
        for (const Keeper& keeper : keepers) {
            holders_.push_back(keeper.cell);
            digits_ |= keeper.digits;
        }
    }

    void run() {
        if (keepers_.size() == 1) {
            grid_.remove_in(holders_[0], pattern_digits(0), out_);
            if (Story* story = out_.conclude(technique_, rating_)) story->step.text = premise(*story);
            return;
        }
        if (is_grave()) ++rating_;
        if (digits_.is_single()) {
            grid_.remove_where_seen(holders_, digits_.first(), out_);
            if (Story* story = out_.conclude(technique_, rating_)) story->step.text = premise(*story);
        }
        for (const UnitMap::Seat seat : map_.seats(holders_[0])) {
            if (std::ranges::all_of(holders_, [&](int cell) { return map_.contains(seat.unit, cell); }))
                use_house(seat.unit);
        }
    }

private:
    [[nodiscard]] bool is_grave() const { return technique_ == Technique::bug; }
    [[nodiscard]] Set pattern_digits(int keeper) const {
        return grid_.digits(holders_[keeper]) - keepers_[keeper].digits;
    }

    void use_house(int house) {
        Set own;
        for (const int cell : holders_) {
            for (const UnitMap::Seat seat : map_.seats(cell)) {
                if (seat.unit == house) own |= Set::of(seat.place);
            }
        }
        if (keepers_.size() == 2) use_locked_digit(house, own);
        constexpr int largest_subset = 5;
        for (int size = 2; size <= largest_subset; ++size) {
            if (digits_.has_several()) use_naked_subset(house, own, size);
            if (!is_grave()) use_hidden_subset(house, own, size);
        }
    }

    /// One of the two cells holds a guardian, and one a digit that has no other place.
    void use_locked_digit(int house, Set own) {
        for (const int digit : pattern_digits(0) & pattern_digits(1)) {
            if (grid_.places(house, digit) != own) continue;
            for (const int keeper : {0, 1})
                grid_.remove_in(holders_[keeper], pattern_digits(keeper).without(digit), out_);
            if (Story* story = out_.conclude(technique_, rating_)) {
                story->step.text = fmt::format("{}; the other is {}, which has no other place in {}",
                                               premise(*story), story->digit(digit), story->unit(house));
            }
        }
    }

    /// The guardians count as one more cell of a naked subset.
    void use_naked_subset(int house, Set own, int size) {
        const Tenths rating = rating_ + size - 1;
        if (digits_.size() > size || !out_.wants(rating)) return;
        search_.start(size - 1, size);
        for (const int place : Set::below(grid_.side()) - own)
            search_.offer(place, grid_.digits(map_.cell_at(house, place)));
        const auto clear = [&](Set places, Set digits) {
            for (const int digit : digits)
                grid_.remove_at(house, grid_.places(house, digit) - own - places, digit, out_);
            if (Story* story = out_.conclude(technique_, rating)) {
                story->step.text = fmt::format("{}; that cell and {} then take {} in {}", premise(*story),
                                               grid_.show(grid_.cells_at(house, places), digits, *story),
                                               story->digits(digits.members()), story->unit(house));
            }
        };
        search_.run(clear, digits_);
    }

    /// The two cells hold at most one of the pattern's digits, so they count as one place of a hidden subset.
    void use_hidden_subset(int house, Set own, int size) {
        const Tenths rating = rating_ + size - 2;
        if (!out_.wants(rating)) return;
        const Set pair = pattern_digits(0);
        const Set elsewhere = (grid_.places(house, pair.first()) | grid_.places(house, pair.second())) - own;
        const auto clear = [&](Set others, Set places) {
            const Set digits = pair | others;
            for (const int place : places)
                grid_.remove_in(map_.cell_at(house, place), grid_.missing(house) - digits, out_);
            if (Story* story = out_.conclude(technique_, rating)) {
                story->step.text = fmt::format("{}; so in {}, {} need all of {}", premise(*story),
                                               story->unit(house), story->digits(digits.members()),
                                               grid_.show(grid_.cells_at(house, places), digits, *story));
            }
        };
        if (size == 2) return elsewhere.is_single() ? clear({}, elsewhere) : void();
        search_.start(size - 2, size - 1);
        for (const int digit : grid_.missing(house) - pair - digits_)
            search_.offer(digit, grid_.places(house, digit));
        search_.run(clear, elsewhere);
    }

    std::string premise(Story& story) const {
        std::vector<std::string> options;
        for (const Keeper& keeper : keepers_) {
            std::vector<std::string> digits;
            for (const int digit : keeper.digits) digits.push_back(story.digit(digit));
            options.push_back(fmt::format("{} is {}", grid_.show({&keeper.cell, 1}, keeper.digits, story),
                                          listed(digits, "or")));
        }
        const std::string danger =
            is_grave() ? "each open cell would have two candidates, and each of those two places in a house"
                       : fmt::format("{} would hold only {}", grid_.show(cells_, pattern_digits(0), story),
                                     story.digits(pattern_digits(0).members()));
        return fmt::format("{}, or else {}, which gives a second solution", fmt::join(options, ", or "),
                           danger);
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    Tenths rating_;
    std::span<const int> cells_;
    std::span<const Keeper> keepers_;
    Deductions& out_;
    std::vector<int> holders_;  ///< The cells of the keepers.
    Set digits_;                ///< Of all guardians.
    SubsetSearch<Set> search_;
};

/// Grows a loop on two digits, always in a house that has just one of its cells so far.
template <class Set>
class LoopFinder {
public:
    LoopFinder(const CandidateGrid<Set>& grid, Technique technique, Deductions& out)
        : grid_(grid), map_(grid.map()), technique_(technique), out_(out), colours_(map_.house_count()) {}

    void run() {
        for (int cell = 0; cell < map_.cell_count(); ++cell) {
            pair_ = grid_.digits(cell);
            if (pair_.is_pair()) add(cell, 1);
        }
    }

private:
    using Keeper = typename Guardians<Set>::Keeper;

    /// The cells of one colour, 1 or 2, would hold the same digit.
    void add(int cell, unsigned colour) {
        const Set extra = grid_.digits(cell) - pair_;
        const auto is_taken = [&](UnitMap::Seat seat) { return (colours_[seat.unit] & colour) != 0; };
        const auto is_alike = [&](const Keeper& keeper) { return keeper.digits == extra; };
        if (std::ranges::any_of(map_.seats(cell), is_taken)) return;
        if (extra.empty()
                ? !loop_.empty() && cell < loop_.front()
                : keepers_.size() >= 2 && !(extra.is_single() && std::ranges::all_of(keepers_, is_alike)))
            return;
        loop_.push_back(cell);
        if (!extra.empty()) keepers_.push_back({cell, extra});
        for (const UnitMap::Seat seat : map_.seats(cell)) colours_[seat.unit] ^= colour;
        grow();
        for (const UnitMap::Seat seat : map_.seats(cell)) colours_[seat.unit] ^= colour;
        if (!extra.empty()) keepers_.pop_back();
        loop_.pop_back();
    }

    /// The places for both digits.
    [[nodiscard]] Set room_in(int house) const {
        return grid_.places(house, pair_.first()) & grid_.places(house, pair_.second());
    }

    void grow() {
        int narrowest = -1;
        for (const int cell : loop_) {
            for (const UnitMap::Seat seat : map_.seats(cell)) {
                if (colours_[seat.unit] != 3 &&
                    (narrowest < 0 || room_in(seat.unit).size() < room_in(narrowest).size()))
                    narrowest = seat.unit;
            }
        }
        if (narrowest < 0) return close();
        const std::size_t longest = technique_ == Technique::unique_rectangle ? 4 : 18;
        if (loop_.size() == longest || !out_.spend(4 * std::ssize(loop_))) return;
        for (const int place : room_in(narrowest))
            add(map_.cell_at(narrowest, place), colours_[narrowest] ^ 3U);
    }

    void close() {
        const int length = static_cast<int>(loop_.size());
        if (keepers_.empty() || (length == 4) != (technique_ == Technique::unique_rectangle)) return;
        std::vector<int> cells = loop_;
        std::ranges::sort(cells);
        Guardians<Set>(grid_, technique_, length >= 10 ? 50 : 43 + length / 2, cells, keepers_, out_).run();
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    Deductions& out_;
    Set pair_;
    std::vector<int> loop_;  ///< It starts with the first of its cells that has no guardian.
    std::vector<Keeper> keepers_;
    std::vector<unsigned> colours_;  ///< Those of the loop's cells in each house.
};

/// Notes the guardian that a digit with more than two places in a house has, if only one cell can hold it.
template <class Set>
void note_guardian(const CandidateGrid<Set>& grid, int house, int digit, std::vector<Set>& guardians) {
    if (grid.places(house, digit).is_pair()) return;
    Set roomy;
    for (const int place : grid.places(house, digit)) {
        if (!grid.digits(grid.map().cell_at(house, place)).is_pair()) roomy |= Set::of(place);
    }
    if (roomy.is_single()) guardians[grid.map().cell_at(house, roomy.first())] |= Set::of(digit);
}

template <class Set>
bool is_grave_without(const std::vector<Set>& guardians, const CandidateGrid<Set>& grid) {
    for (int house = 0; house < grid.map().house_count(); ++house) {
        for (const int digit : grid.missing(house)) {
            int count = 0;
            for (const int place : grid.places(house, digit))
                count += guardians[grid.map().cell_at(house, place)].has(digit) ? 0 : 1;
            if (count != 2) return false;
        }
    }
    return true;
}

template <class Set>
void find_grave(const CandidateGrid<Set>& grid, Deductions& out) {
    std::vector<Set> guardians(grid.map().cell_count());
    for (int house = 0; house < grid.map().house_count(); ++house) {
        for (const int digit : grid.missing(house)) note_guardian(grid, house, digit, guardians);
    }
    std::vector<typename Guardians<Set>::Keeper> keepers;
    for (int cell = 0; cell < grid.map().cell_count(); ++cell) {
        if (!grid.digits(cell).empty() && !(grid.digits(cell) - guardians[cell]).is_pair()) return;
        if (!guardians[cell].empty()) keepers.push_back({cell, guardians[cell]});
    }
    if (!keepers.empty() && is_grave_without(guardians, grid))
        Guardians<Set>(grid, Technique::bug, about(Technique::bug).rating, {}, keepers, out).run();
}

}  // namespace

template <class Set>
void find_deadly_patterns(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    technique == Technique::bug ? find_grave(grid, out) : LoopFinder(grid, technique, out).run();
}

template void find_deadly_patterns(const CandidateGrid<NarrowSet>&, Technique, Deductions&);
template void find_deadly_patterns(const CandidateGrid<WideSet>&, Technique, Deductions&);

}  // namespace puzzlesat::specialists::human
