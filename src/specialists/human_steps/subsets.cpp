// Naked and hidden pairs, triples and quads.

#include <fmt/format.h>

#include "specialists/human_steps/candidate_grid.hpp"
#include "specialists/human_steps/subset_search.hpp"

namespace puzzlesat::specialists::human {

namespace {

template <class Set>
class SubsetFinder {
public:
    SubsetFinder(const CandidateGrid<Set>& grid, Technique technique, Deductions& out)
        : grid_(grid), map_(grid.map()), technique_(technique), out_(out) {}

    /// So many cells have just so many digits among them.
    void naked(int size) {
        for (int unit = map_.unit_count() - 1; unit >= 0 && goes_on(); --unit) {
            if (grid_.missing(unit).size() <= size) continue;
            search_.start(size, size);
            const std::vector<int>& cells = map_.unit(unit).cells;
            for (int place = 0; place < std::ssize(cells); ++place)
                search_.offer(place, grid_.digits(cells[place]));
            search_.run([&](Set places, Set digits) { clear_beside(unit, places, digits); });
        }
    }

    /// So many digits have just so many places among them.
    void hidden(int size) {
        const bool is_direct = pattern_of(technique_) != technique_;
        for (int house = map_.house_count() - 1; house >= 0 && goes_on(); --house) {
            if (grid_.missing(house).size() <= size) continue;
            search_.start(size, size);
            for (const int digit : grid_.missing(house)) search_.offer(digit, grid_.places(house, digit));
            search_.run([&](Set digits, Set places) {
                is_direct ? place_beside(house, places, digits) : clear_within(house, places, digits);
            });
        }
    }

private:
    bool goes_on() {
        out_.spend(grid_.side());
        return !out_.is_content();
    }

    void clear_beside(int unit, Set places, Set digits) {
        for (const int digit : digits) grid_.remove_at(unit, grid_.places(unit, digit) - places, digit, out_);
        if (Story* story = out_.conclude(technique_)) {
            story->step.text = fmt::format("in {}, {} can hold only {}", story->unit(unit),
                                           grid_.show(grid_.cells_at(unit, places), digits, *story),
                                           story->digits(digits.members()));
        }
    }

    void clear_within(int house, Set places, Set digits) {
        for (const int place : places)
            grid_.remove_in(map_.cell_at(house, place), grid_.missing(house) - digits, out_);
        if (Story* story = out_.conclude(technique_))
            story->step.text = confinement(house, places, digits, *story);
    }

    /// The direct form: another digit then has one place left in the house.
    void place_beside(int house, Set places, Set digits) {
        for (const int digit : grid_.missing(house) - digits) {
            const Set rest = grid_.places(house, digit) - places;
            if (!rest.is_single() || rest == grid_.places(house, digit)) continue;
            const Candidate last{map_.cell_at(house, rest.first()), digit};
            if (Story* story = out_.place(last, technique_, about(technique_).rating)) {
                story->step.text =
                    fmt::format("{}; so {}, which has no other place there",
                                confinement(house, places, digits, *story), story->statement(last));
            }
        }
    }

    std::string confinement(int house, Set places, Set digits, Story& story) const {
        return fmt::format("in {}, {} can go only in {}", story.unit(house), story.digits(digits.members()),
                           grid_.show(grid_.cells_at(house, places), digits, story));
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    Deductions& out_;
    SubsetSearch<Set> search_;
};

}  // namespace

template <class Set>
void find_subsets(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    using enum Technique;
    SubsetFinder finder(grid, technique, out);
    const Technique pattern = pattern_of(technique);
    if (pattern == naked_pair || pattern == naked_triple || pattern == naked_quad)
        return finder.naked(pattern == naked_pair ? 2 : pattern == naked_triple ? 3 : 4);
    finder.hidden(pattern == hidden_pair ? 2 : pattern == hidden_triple ? 3 : 4);
}

template void find_subsets(const CandidateGrid<NarrowSet>&, Technique, Deductions&);
template void find_subsets(const CandidateGrid<WideSet>&, Technique, Deductions&);

}  // namespace puzzlesat::specialists::human
