// Patterns of one digit: fish with and without fins, the skyscraper, the kite and the empty rectangle.

#include <fmt/format.h>

#include "specialists/human_steps/candidate_grid.hpp"
#include "specialists/human_steps/subset_search.hpp"

namespace puzzlesat::specialists::human {

namespace {

/// The two places of a digit in a line.
struct ConjugatePair {
    int line;
    int near;  ///< The end at which a pattern goes on.
    int far;
};

template <class Set>
class FishFinder {
public:
    FishFinder(const CandidateGrid<Set>& grid, Technique technique, int digit, Deductions& out)
        : grid_(grid), map_(grid.map()), technique_(technique), digit_(digit), out_(out) {}

    /// In so many parallel lines, the digit has places in just so many crossing lines.
    void plain(int size) {
        for (int first = 0; first < map_.line_count(); first += grid_.side()) {
            search_.start(size, size);
            for (int line = 0; line < grid_.side(); ++line) search_.offer(line, places(first + line));
            search_.run([&](Set base, Set cover) { catch_fish(first, base, cover); });
        }
    }

    /// The same but for fins. Seen from a candidate that it removes: without the cells that see it, the
    /// lines have too few crossing lines left.
    void finned(int size) {
        for (int line = 0; line < map_.line_count(); ++line) {
            const int first = line - line % grid_.side();
            for (const int crossing : places(line)) {
                if (out_.is_content() || !out_.spend(grid_.side() * grid_.side())) return;
                search_.start(size, size - 1);
                for (int other = first; other < first + grid_.side(); ++other)
                    search_.offer(other - first,
                                  unseen(other, map_.cell_at(line, crossing)).without(crossing));
                search_.run([&](Set base, Set cover) {
                    if (!base.has(line - first)) catch_finned(first, base, cover | Set::of(crossing));
                });
            }
        }
    }

    /// Two conjugate pairs whose near ends see each other: one of the far ends holds the digit.
    void turbot() {
        const std::vector<ConjugatePair> pairs = conjugate_pairs();
        for (const ConjugatePair& one : pairs) {
            for (const ConjugatePair& other : pairs) {
                if (one.line < other.line && map_.sees(one.near, other.near)) join(one, other);
            }
        }
    }

    /// If the near end of a pair holds the digit, a box is left with places that all see a cell. So does the
    /// far end.
    void empty_rectangle() {
        for (const ConjugatePair& pair : conjugate_pairs()) {
            for (int box = map_.line_count(); box < map_.house_count(); ++box) {
                const Set rest = unseen(box, pair.near);
                if (rest.empty() || rest == places(box) || map_.contains(box, pair.near) ||
                    map_.contains(box, pair.far))
                    continue;
                std::vector<int> holders = grid_.cells_at(box, rest);
                holders.push_back(pair.far);
                grid_.remove_where_seen(holders, digit_, out_);
                if (Story* story = out_.conclude(technique_)) tell_rectangle(pair, box, rest, *story);
            }
        }
    }

private:
    [[nodiscard]] Set places(int unit) const { return grid_.places(unit, digit_); }

    /// The places in a unit that do not see the cell.
    [[nodiscard]] Set unseen(int unit, int cell) const {
        Set rest = places(unit);
        for (const int place : places(unit)) {
            if (map_.sees(cell, map_.cell_at(unit, place))) rest -= Set::of(place);
        }
        return rest;
    }

    /// The first of the lines that cross those from `first` on.
    [[nodiscard]] int across(int first) const { return (first / grid_.side() ^ 1) * grid_.side(); }

    void catch_fish(int first, Set base, Set cover) {
        for (const int crossing : cover) {
            const int line = across(first) + crossing;
            grid_.remove_at(line, places(line) - base, digit_, out_);
        }
        if (Story* story = out_.conclude(technique_))
            story->step.text = body(first, base, cover, "all in", *story);
    }

    void catch_finned(int first, Set base, Set cover) {
        std::vector<int> fins;
        for (const int line : base) {
            for (const int place : places(first + line) - cover)
                fins.push_back(map_.cell_at(first + line, place));
        }
        if (fins.empty()) return;
        for (const int crossing : cover) {
            for (const int place : places(across(first) + crossing) - base) {
                const int cell = map_.cell_at(across(first) + crossing, place);
                if (std::ranges::all_of(fins, [&](int fin) { return map_.sees(cell, fin); }))
                    out_.remove({cell, digit_});
            }
        }
        if (Story* story = out_.conclude(technique_)) {
            const std::string relation =
                fmt::format("all but the fin{} {} in", fins.size() > 1 ? "s" : "", story->cells(fins));
            story->step.text = body(first, base, cover, relation, *story) +
                               ", so a cell there that sees every fin loses it either way";
        }
    }

    std::string body(int first, Set base, Set cover, std::string_view relation, Story& story) const {
        std::vector<int> lines;
        std::vector<int> cells;
        for (const int line : base) {
            lines.push_back(first + line);
            for (const int place : places(first + line)) cells.push_back(map_.cell_at(first + line, place));
        }
        std::vector<std::string> crossings;
        for (const int crossing : cover) crossings.push_back(map_.unit(across(first) + crossing).name);
        return fmt::format("in {}, {} can go only in {}, {} {}", story.units(lines), story.digit(digit_),
                           grid_.show(cells, Set::of(digit_), story), relation, listed(crossings));
    }

    /// Each in both directions.
    [[nodiscard]] std::vector<ConjugatePair> conjugate_pairs() const {
        std::vector<ConjugatePair> pairs;
        for (int line = 0; line < map_.line_count(); ++line) {
            if (!places(line).is_pair()) continue;
            const int one = map_.cell_at(line, places(line).first());
            const int other = map_.cell_at(line, places(line).second());
            pairs.insert(pairs.end(), {{line, one, other}, {line, other, one}});
        }
        return pairs;
    }

    void join(ConjugatePair one, ConjugatePair other) {
        const bool are_parallel = map_.unit(one.line).shape == map_.unit(other.line).shape;
        const bool meet_on_a_line = map_.shared_unit(one.near, other.near) < map_.line_count();
        if (are_parallel != meet_on_a_line || are_parallel != (technique_ == Technique::skyscraper) ||
            one.far == other.far || one.far == other.near || one.near == other.far)
            return;
        grid_.remove_where_seen(std::array{one.far, other.far}, digit_, out_);
        Story* story = out_.conclude(technique_);
        if (story == nullptr) return;
        const std::string first = told_pair(one, *story);
        story->link({one.near, digit_}, {other.near, digit_}, false);
        story->step.text =
            fmt::format("{0} can go only in {1}, and only in {2}; {3} sees {4}, so {5} or {6} is {0}",
                        story->digit(digit_), first, told_pair(other, *story), story->cell(one.near),
                        story->cell(other.near), story->cell(one.far), story->cell(other.far));
    }

    std::string told_pair(ConjugatePair pair, Story& story) const {
        story.link({pair.far, digit_}, {pair.near, digit_}, true);
        return fmt::format("{} in {}",
                           grid_.show(grid_.cells_at(pair.line, places(pair.line)), Set::of(digit_), story),
                           story.unit(pair.line));
    }

    void tell_rectangle(ConjugatePair pair, int box, Set rest, Story& story) const {
        grid_.show(grid_.cells_at(box, places(box)), Set::of(digit_), story);
        for (const int cell : grid_.cells_at(box, places(box) - rest))
            story.link({pair.near, digit_}, {cell, digit_}, false);
        story.step.text = fmt::format(
            "{0} can go only in {1}; so {2} is {0}, or else {3} is, which in {4} leaves {0} only {5}",
            story.digit(digit_), told_pair(pair, story), story.cell(pair.far), story.cell(pair.near),
            story.unit(box), story.cells(grid_.cells_at(box, rest)));
    }

    const CandidateGrid<Set>& grid_;
    const UnitMap& map_;
    Technique technique_;
    int digit_;
    Deductions& out_;
    SubsetSearch<Set> search_;
};

int fish_size(Technique technique) {
    if (technique == Technique::x_wing || technique == Technique::finned_x_wing) return 2;
    return technique == Technique::swordfish || technique == Technique::finned_swordfish ? 3 : 4;
}

}  // namespace

template <class Set>
void find_fish(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    using enum Technique;
    for (int digit = 0; digit < grid.side() && !out.is_content(); ++digit) {
        out.spend(grid.map().line_count());
        FishFinder finder(grid, technique, digit, out);
        if (technique == x_wing || technique == swordfish || technique == jellyfish) {
            finder.plain(fish_size(technique));
        } else if (technique == skyscraper || technique == two_string_kite) {
            finder.turbot();
        } else if (technique == empty_rectangle) {
            finder.empty_rectangle();
        } else {
            finder.finned(fish_size(technique));
        }
    }
}

template void find_fish(const CandidateGrid<NarrowSet>&, Technique, Deductions&);
template void find_fish(const CandidateGrid<WideSet>&, Technique, Deductions&);

}  // namespace puzzlesat::specialists::human
