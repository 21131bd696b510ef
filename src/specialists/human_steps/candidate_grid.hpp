#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "specialists/human_steps/deductions.hpp"
#include "specialists/small_set.hpp"

namespace puzzlesat::specialists::human {

/// A grid with its pencil marks, seen both ways: the digits of each cell, and the places of each digit in
/// each unit. A cell that is filled has no candidates.
template <class Set>
class CandidateGrid {
public:
    /// What has come down to one option, oldest first. Some may have been dealt with since.
    template <class Item>
    struct Queue {
        std::vector<Item> items;
        std::size_t head = 0;

        [[nodiscard]] std::span<const Item> waiting() const { return std::span(items).subspan(head); }
    };
    struct HouseDigit {
        int house;
        int digit;
    };

    /// The values count from 1, with 0 for a blank. The map must outlive it.
    CandidateGrid(const UnitMap& map, std::span<const int> values)
        : map_(&map),
          side_(map.side()),
          values_(values.begin(), values.end()),
          digits_(map.cell_count()),
          places_(map.unit_count() * side_),
          missing_(map.unit_count(), Set::below(side_)) {
        for (int cell = 0; cell < map.cell_count(); ++cell) {
            if (values[cell] == 0) continue;
            for (const UnitMap::Seat seat : map.seats(cell)) missing_[seat.unit] -= Set::of(values[cell] - 1);
        }
        for (int cell = 0; cell < map.cell_count(); ++cell) {
            if (values[cell] == 0 && !map.seats(cell).empty()) open(cell);
        }
        for (int house = 0; house < map.house_count(); ++house) {
            for (const int digit : missing_[house]) note_places(house, digit);
        }
    }

    [[nodiscard]] const UnitMap& map() const { return *map_; }
    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] int open_count() const { return open_count_; }
    /// From 1, or 0.
    [[nodiscard]] int value(int cell) const { return values_[cell]; }
    [[nodiscard]] Set digits(int cell) const { return digits_[cell]; }
    [[nodiscard]] Set places(int unit, int digit) const { return places_[unit * side_ + digit]; }
    /// The digits that the unit does not hold yet.
    [[nodiscard]] Set missing(int unit) const { return missing_[unit]; }
    /// Set once a cell has no candidate, or a digit no place in a house.
    [[nodiscard]] bool is_broken() const { return is_broken_; }

    [[nodiscard]] std::span<const int> lone_cells() const { return lone_cells_.waiting(); }
    [[nodiscard]] std::span<const HouseDigit> lone_places(bool in_lines) const {
        return lone_places_[in_lines ? 1 : 0].waiting();
    }

    [[nodiscard]] std::vector<int> cells_at(int unit, Set some_places) const {
        std::vector<int> cells;
        for (const int place : some_places) cells.push_back(map_->cell_at(unit, place));
        return cells;
    }

    void remove(Candidate candidate) {
        const auto [cell, digit] = candidate;
        if (!digits_[cell].has(digit)) return;
        digits_[cell] -= Set::of(digit);
        if (values_[cell] == 0) note_digits(cell);
        for (const auto [unit, place] : map_->seats(cell)) {
            places_[unit * side_ + digit] -= Set::of(place);
            if (map_->is_house(unit) && missing_[unit].has(digit)) note_places(unit, digit);
        }
    }

    /// Does nothing if the cell is filled.
    void place(Candidate candidate) {
        const auto [cell, digit] = candidate;
        if (values_[cell] != 0) return;
        values_[cell] = digit + 1;
        --open_count_;
        for (const UnitMap::Seat seat : map_->seats(cell)) missing_[seat.unit] -= Set::of(digit);
        for (const int each : digits(cell)) remove({cell, each});
        for (const UnitMap::Seat seat : map_->seats(cell)) {
            for (const int other : places(seat.unit, digit)) remove({map_->cell_at(seat.unit, other), digit});
        }
        while (!lone_cells().empty() && digits(lone_cells().front()).empty()) ++lone_cells_.head;
        for (Queue<HouseDigit>& queue : lone_places_) {
            while (!queue.waiting().empty() &&
                   places(queue.waiting().front().house, queue.waiting().front().digit).empty())
                ++queue.head;
        }
    }

    // What techniques do with it.

    /// Has the digit removed wherever a cell sees all of these.
    void remove_where_seen(std::span<const int> cells, int digit, Deductions& out) const {
        for (const UnitMap::Seat seat : map_->seats(cells.front())) {
            for (const int place : places(seat.unit, digit).without(seat.place)) {
                const int target = map_->cell_at(seat.unit, place);
                if (std::ranges::all_of(cells.subspan(1), [&](int cell) { return map_->sees(target, cell); }))
                    out.remove({target, digit});
            }
        }
    }

    /// Has the digit removed from these places of a unit.
    void remove_at(int unit, Set some_places, int digit, Deductions& out) const {
        for (const int place : places(unit, digit) & some_places)
            out.remove({map_->cell_at(unit, place), digit});
    }

    /// Has these digits removed from a cell.
    void remove_in(int cell, Set some_digits, Deductions& out) const {
        for (const int digit : digits(cell) & some_digits) out.remove({cell, digit});
    }

    /// Puts the cells into the picture, with those of the digits that they have. Returns their names.
    std::string show(std::span<const int> cells, Set some_digits, Story& story) const {
        story.mark(cells);
        for (const int cell : cells) {
            for (const int digit : digits(cell) & some_digits) story.key({cell, digit});
        }
        return story.cells(cells);
    }

private:
    void open(int cell) {
        Set free = Set::below(side_);
        for (const UnitMap::Seat seat : map_->seats(cell)) free = free & missing_[seat.unit];
        digits_[cell] = free;
        ++open_count_;
        note_digits(cell);
        for (const auto [unit, place] : map_->seats(cell)) {
            for (const int digit : free) places_[unit * side_ + digit] |= Set::of(place);
        }
    }

    void note_digits(int cell) {
        if (digits_[cell].has_several()) return;
        is_broken_ = is_broken_ || digits_[cell].empty();
        lone_cells_.items.push_back(cell);
    }

    void note_places(int house, int digit) {
        if (places(house, digit).has_several()) return;
        is_broken_ = is_broken_ || places(house, digit).empty();
        lone_places_[house < map_->line_count() ? 1 : 0].items.push_back({house, digit});
    }

    const UnitMap* map_;
    int side_;
    int open_count_ = 0;
    bool is_broken_ = false;
    std::vector<int> values_;
    std::vector<Set> digits_;
    std::vector<Set> places_;
    std::vector<Set> missing_;
    Queue<int> lone_cells_;
    std::array<Queue<HouseDigit>, 2> lone_places_;  ///< In boxes and the like, and in lines.
};

// Each of these reports the patterns of one technique from its family.

/// Singles and locked candidates.
template <class Set>
void find_intersections(const CandidateGrid<Set>& grid, Technique technique, Deductions& out);
/// Naked and hidden subsets.
template <class Set>
void find_subsets(const CandidateGrid<Set>& grid, Technique technique, Deductions& out);
/// Fish, and the other patterns of one digit.
template <class Set>
void find_fish(const CandidateGrid<Set>& grid, Technique technique, Deductions& out);
/// Wings and aligned exclusion.
template <class Set>
void find_wings(const CandidateGrid<Set>& grid, Technique technique, Deductions& out);
/// The puzzle must have one solution, and no rules but its houses.
template <class Set>
void find_deadly_patterns(const CandidateGrid<Set>& grid, Technique technique, Deductions& out);

/// `last_looks` has for each clue the number of its candidates when it last gave nothing.
void find_by_clues(const CandidateGrid<NarrowSet>& grid, Technique technique, std::vector<int>& last_looks,
                   Deductions& out);

}  // namespace puzzlesat::specialists::human
