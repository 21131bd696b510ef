// Singles, and locked candidates.

#include <fmt/format.h>

#include "specialists/human_steps/candidate_grid.hpp"

namespace puzzlesat::specialists::human {

namespace {

template <class Set>
void find_lone_singles(const CandidateGrid<Set>& grid, Deductions& out) {
    for (const int cell : grid.lone_cells()) {
        if (out.is_content()) return;
        if (grid.digits(cell).empty()) continue;
        const Candidate last{cell, grid.digits(cell).first()};
        if (Story* story = out.place(last, Technique::lone_single, about(Technique::lone_single).rating)) {
            story->mark({&cell, 1});
            story->step.text = story->statement(last) + ", its last candidate";
        }
    }
}

/// People look in boxes first, and the last blank of a house is easier still.
template <class Set>
void find_hidden_singles(const CandidateGrid<Set>& grid, Deductions& out) {
    for (const bool in_lines : {false, true}) {
        for (const auto [house, digit] : grid.lone_places(in_lines)) {
            if (out.is_content()) return;
            if (grid.places(house, digit).empty()) continue;
            const Candidate last{grid.map().cell_at(house, grid.places(house, digit).first()), digit};
            const Tenths rating = grid.missing(house).is_single() ? 10 : in_lines ? 15 : 12;
            if (Story* story = out.place(last, Technique::hidden_single, rating)) {
                story->mark({&last.cell, 1});
                story->step.text = fmt::format("{}, which has no other place in {}", story->statement(last),
                                               story->unit(house));
            }
        }
    }
}

/// The places of a digit in a house all see some other cells, which so cannot hold it.
template <class Set>
class LockFinder {
public:
    LockFinder(const CandidateGrid<Set>& grid, Technique technique, Deductions& out)
        : grid_(grid), map_(grid.map()), technique_(technique), out_(out) {}

    void run() {
        if (map_.is_regular() && map_.house_count() == map_.line_count()) return;
        const int first = technique_ == Technique::direct_pointing ? map_.line_count() : 0;
        const int end = technique_ == Technique::direct_claiming ? map_.line_count() : map_.house_count();
        for (int house = end - 1; house >= first && !out_.is_content(); --house) {
            for (const int digit : grid_.missing(house)) {
                if (grid_.places(house, digit).has_several()) look_at(house, digit);
            }
        }
    }

private:
    [[nodiscard]] bool lies_within(int unit, int house, Set places) const {
        while (!places.empty() && map_.contains(unit, map_.cell_at(house, places.first())))
            places = places.without_first();
        return places.empty();
    }

    void look_at(int house, int digit) {
        const Set places = grid_.places(house, digit);
        for (const UnitMap::Seat seat : map_.seats(map_.cell_at(house, places.first()))) {
            if (seat.unit == house || !lies_within(seat.unit, house, places.without_first())) continue;
            if (grid_.places(seat.unit, digit).size() > places.size()) return lock(house, digit, seat.unit);
        }
        if (map_.is_regular() || technique_ != Technique::locked_candidates) return;
        grid_.remove_where_seen(grid_.cells_at(house, places), digit, out_);
        if (Story* story = out_.conclude(technique_, rating_in(house)))
            story->step.text = confinement(house, digit, *story) + ", which all see the same cells";
    }

    void lock(int house, int digit, int other) {
        for (const int place : grid_.places(other, digit)) {
            const int cell = map_.cell_at(other, place);
            if (map_.contains(house, cell)) continue;
            technique_ == Technique::locked_candidates ? out_.remove({cell, digit})
                                                       : place_beside(house, {cell, digit}, other);
        }
        if (Story* story = out_.conclude(technique_, rating_in(house)))
            story->step.text =
                fmt::format("{}, all in {}", confinement(house, digit, *story), story->unit(other));
    }

    /// The direct form: without the candidate and its like, a house of the same shape has one place left.
    void place_beside(int house, Candidate lost, int other) {
        for (const UnitMap::Seat seat : map_.seats(lost.cell)) {
            if (!map_.is_house(seat.unit) || map_.unit(seat.unit).shape != map_.unit(house).shape) continue;
            Set rest;
            for (const int place : grid_.places(seat.unit, lost.digit)) {
                const int cell = map_.cell_at(seat.unit, place);
                if (!map_.contains(other, cell) || map_.contains(house, cell)) rest |= Set::of(place);
            }
            if (!rest.is_single()) continue;
            const Candidate last{map_.cell_at(seat.unit, rest.first()), lost.digit};
            if (Story* story = out_.place(last, technique_, about(technique_).rating)) {
                story->step.text = fmt::format("{}, all in {}; so {}, which has no other place in {}",
                                               confinement(house, lost.digit, *story), story->unit(other),
                                               story->statement(last), story->unit(seat.unit));
            }
        }
    }

    [[nodiscard]] Tenths rating_in(int house) const { return house < map_.line_count() ? 28 : 26; }

    std::string confinement(int house, int digit, Story& story) const {
        const std::vector<int> cells = grid_.cells_at(house, grid_.places(house, digit));
        return fmt::format("in {}, {} can go only in {}", story.unit(house), story.digit(digit),
                           grid_.show(cells, Set::of(digit), story));
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    Deductions& out_;
};

}  // namespace

template <class Set>
void find_intersections(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    if (technique == Technique::lone_single) return find_lone_singles(grid, out);
    if (technique == Technique::hidden_single) return find_hidden_singles(grid, out);
    LockFinder(grid, technique, out).run();
}

template void find_intersections(const CandidateGrid<NarrowSet>&, Technique, Deductions&);
template void find_intersections(const CandidateGrid<WideSet>&, Technique, Deductions&);

}  // namespace puzzlesat::specialists::human
