#include "specialists/human_steps/deducer.hpp"

#include <fmt/format.h>

#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::specialists::human {

namespace {

using AnyGrid = std::variant<CandidateGrid<NarrowSet>, CandidateGrid<WideSet>>;

AnyGrid grid_for(const UnitMap& map, std::span<const int> givens) {
    if (map.side() <= NarrowSet::capacity) return CandidateGrid<NarrowSet>(map, givens);
    return CandidateGrid<WideSet>(map, givens);
}

template <class Set>
void find_pattern(const CandidateGrid<Set>& grid, Technique technique, Deductions& out) {
    using enum Technique;
    switch (pattern_of(technique)) {
        case lone_single:
        case hidden_single:
        case locked_candidates:
            return find_intersections(grid, technique, out);
        case naked_pair:
        case hidden_pair:
        case naked_triple:
        case hidden_triple:
        case naked_quad:
        case hidden_quad:
            return find_subsets(grid, technique, out);
        case xy_wing:
        case xyz_wing:
        case w_wing:
        case aligned_pair:
        case aligned_triple:
            return find_wings(grid, technique, out);
        case unique_rectangle:
        case unique_loop:
        case bug:
            return find_deadly_patterns(grid, technique, out);
        default:
            return find_fish(grid, technique, out);
    }
}

/// The grid must be broken.
std::string dead_end(const CandidateGrid<NarrowSet>& grid, const Story& story) {
    for (int house = 0; house < grid.map().house_count(); ++house) {
        for (const int cell : grid.map().unit(house).cells) {
            if (grid.value(cell) == 0 && grid.digits(cell).empty())
                return story.cell(cell) + " has no candidate left";
        }
        for (const int digit : grid.missing(house)) {
            if (grid.places(house, digit).empty())
                return fmt::format("{} has no place left in {}", story.digit(digit),
                                   grid.map().unit(house).name);
        }
    }
    throw InternalError("a trial failed for no reason");
}

bool is_any_of(Technique technique, std::initializer_list<Technique> some) {
    return std::ranges::find(some, technique) != some.end();
}

}  // namespace

Deducer::Deducer(std::shared_ptr<const UnitMap> map, std::span<const int> givens,
                 std::span<const Value> solution, bool is_unique)
    : map_(std::move(map)), grid_(grid_for(*map_, givens)), solution_(solution), is_unique_(is_unique) {}

Deducer Deducer::of(const GridPuzzle& puzzle, const Assignment& solution, bool is_unique,
                    const Deadline& deadline) {
    const Grid& grid = puzzle.grid();
    const auto* variant = puzzle.as<VariantGrid>();
    Deducer deducer(variant != nullptr ? std::make_shared<const UnitMap>(variant->board(), deadline)
                                       : UnitMap::of(grid.box),
                    grid.givens, solution, is_unique);
    for (int cell = 0; cell < std::ssize(grid.marks); ++cell) {
        for (int digit = 0; digit < grid.side(); ++digit) {
            if (!grid.allows(cell, digit + 1)) deducer.remove({cell, digit});
        }
    }
    return deducer;
}

void Deducer::find(Technique technique, Deductions& out, int nesting) {
    using enum Technique;
    if (is_any_of(technique, {cage_combinations, rule, innies, outies})) {
        if (!map_->clues().empty()) find_by_clues(std::get<0>(grid_), technique, last_looks_, out);
    } else if (technique == trial) {
        if (!map_->clues().empty()) find_by_trial(out);
    } else if (technique >= nishio || is_any_of(technique, {x_chain, xy_chain, aic})) {
        find_chains(technique, out, nesting);
    } else if ((is_unique_ && map_->has_only_houses()) ||
               !is_any_of(technique, {unique_rectangle, unique_loop, bug})) {
        std::visit([&](const auto& grid) { find_pattern(grid, technique, out); }, grid_);
    }
}

bool Deducer::find_easiest(Technique hardest, Deductions& out) {
    out.clear();
    for (const TechniqueRow& row : std::span(techniques).subspan(1)) {
        if (row.value > hardest || row.value == Technique::guess ||
            (row.grade > Grade::hard && out.budget <= 0))
            break;
        const int deepest = row.value == Technique::nested_chain ? deepest_nesting() : 1;
        for (int nesting = 1; nesting <= deepest; ++nesting) {
            find(row.value, out, nesting);
            if (!out.found().empty()) return true;
        }
    }
    return false;
}

std::int64_t Deducer::budget() const {
    return map_->side() <= 9 && map_->has_only_houses() && is_unique_ ? INT64_MAX : 1'000'000'000;
}

/// Each depth beyond the fourth may suppose one more digit, so the number of cells is always enough.
int Deducer::deepest_nesting() const {
    if (!map_->clues().empty()) return 0;
    return budget() == INT64_MAX ? map_->cell_count() : 2;
}

void Deducer::find_chains(Technique technique, Deductions& out, int nesting) {
    // With several solutions, a deep search would end in a guess all the same.
    if (technique >= Technique::dynamic_chain && !is_unique_) return;
    if (!graph_) {
        graph_.emplace(*map_, candidates(), solution_);
        is_graph_canonical_ = false;
        out.spend(20 * graph_->node_count());
    }
    if (technique < Technique::nishio) return find_alternating_chains(*graph_, technique, out);
    constexpr int most_nodes = 20'000;
    if (graph_->node_count() > most_nodes) return;
    if (is_unique_ && !std::exchange(is_graph_canonical_, true)) graph_->renumber_canonically();
    find_forcing_chains(*graph_, technique, nesting, out);
}

/// Chains know only which cells must differ. A trial takes the clues in too, and so is a list of whole steps.
void Deducer::find_by_trial(Deductions& out) const {
    Deductions steps(*map_, Deductions::Keep::simplest, std::nullopt, out.deadline());
    for (int most_steps = 4; most_steps <= 256 && is_unique_; most_steps *= 4) {
        for (const Candidate each : candidates()) {
            if (solution_[each.cell] == each.digit + 1) continue;
            steps.budget = out.budget;
            const bool is_refuted = fails(each, most_steps, steps, nullptr);
            out.budget = steps.budget;
            if (out.budget <= 0) return;
            if (!is_refuted) continue;
            out.remove(each);
            if (Story* story = out.conclude(Technique::trial)) {
                Deductions told_steps(*map_, Deductions::Keep::simplest, out.alphabet(), out.deadline());
                story->step.reasons.push_back({0, "suppose " + story->statement(each)});
                fails(each, most_steps, told_steps, &story->step.reasons);
                story->mark({&each.cell, 1});
                story->step.text =
                    fmt::format("if {}, then {}", story->statement(each), story->step.reasons.back().text);
            }
            return;
        }
    }
}

bool Deducer::fails(Candidate supposed, int most_steps, Deductions& steps,
                    std::vector<SolvingStep::Reason>* reasons) const {
    Deducer attempt = *this;
    attempt.apply({.placed = supposed});
    const auto& grid = std::get<0>(attempt.grid_);
    for (int count = 0; !grid.is_broken(); ++count) {
        // The clues go first, since they are not looked at once their cells are filled.
        steps.clear();
        attempt.find(Technique::cage_combinations, steps);
        if (steps.found().empty()) attempt.find(Technique::rule, steps);
        if (count == most_steps || (steps.found().empty() && !attempt.find_easiest(Technique::outies, steps)))
            return false;
        steps.spend(10 * map_->cell_count());
        attempt.apply(steps.found().front());
        if (reasons != nullptr) reasons->push_back({1, told(std::move(steps.found().front())).text});
    }
    if (reasons != nullptr) reasons->push_back({1, dead_end(grid, Story(*map_, *steps.alphabet()))});
    return true;
}

void Deducer::guess(Deductions& out) const {
    std::visit(
        [&](const auto& grid) {
            int best = -1;
            for (int cell = 0; cell < map_->cell_count(); ++cell) {
                if (!grid.digits(cell).empty() &&
                    (best < 0 || grid.digits(cell).size() < grid.digits(best).size()))
                    best = cell;
            }
            const Candidate right{best, static_cast<int>(solution_[best]) - 1};
            if (Story* story = out.place(right, Technique::guess, 0)) {
                story->mark({&best, 1});
                story->step.text =
                    story->statement(right) + ", out of " + story->digits(grid.digits(best).members());
            }
        },
        grid_);
}

void Deducer::apply(const Deduction& deduction) {
    graph_.reset();
    std::visit(
        [&](auto& grid) {
            if (deduction.placed) grid.place(*deduction.placed);
            for (const Candidate each : deduction.removed) grid.remove(each);
        },
        grid_);
}

void Deducer::remove(Candidate candidate) {
    graph_.reset();
    std::visit([&](auto& grid) { grid.remove(candidate); }, grid_);
}

bool Deducer::is_solved() const {
    return std::visit([](const auto& grid) { return grid.open_count() == 0; }, grid_);
}

std::vector<int> Deducer::digits(int cell) const {
    return std::visit(
        [&](const auto& grid) {
            return grid.value(cell) != 0 ? std::vector{grid.value(cell) - 1} : grid.digits(cell).members();
        },
        grid_);
}

Domains Deducer::domains() const {
    Domains all;
    for (int cell = 0; cell < map_->cell_count(); ++cell) {
        std::vector<int> values = digits(cell);
        for (int& value : values) ++value;
        if (values.empty()) values.push_back(0);  // A gap between grids.
        all.add(values);
    }
    return all;
}

std::vector<Candidate> Deducer::candidates() const {
    std::vector<Candidate> all;
    std::visit(
        [&](const auto& grid) {
            all.reserve(4 * grid.open_count());
            for (int cell = 0; cell < map_->cell_count(); ++cell) {
                for (const int digit : grid.digits(cell)) all.push_back({cell, digit});
            }
        },
        grid_);
    return all;
}

}  // namespace puzzlesat::specialists::human
