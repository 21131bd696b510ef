// Steps against the solutions that plain backtracking finds.

#include <algorithm>
#include <map>
#include <set>

#include "generators/generator.hpp"
#include "generators/grid/random_grids.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "harness/variants.hpp"
#include "kinds/kind.hpp"
#include "puzzles/grid/houses.hpp"
#include "specialists/catalog.hpp"
#include "specialists/human_steps/grading.hpp"

namespace puzzlesat::test {

namespace {

using human::Technique;

/// The values that a grid's solutions give to each cell.
class UsedValues {
public:
    /// False if there are too many solutions to see them all.
    bool collect(PartialGrid& grid) {
        int best = -1;
        std::vector<int> fewest;
        for (int cell = 0; cell < grid.houses().cell_count(); ++cell) {
            if (grid.values()[cell] != 0) continue;
            std::vector<int> values;
            grid.for_each_candidate(cell, [&](int value) { values.push_back(value); });
            if (best >= 0 && values.size() >= fewest.size()) continue;
            best = cell;
            fewest = std::move(values);
            if (fewest.size() <= 1) break;
        }
        if (best < 0) add(as_assignment(grid.values()));
        return --nodes_left_ > 0 && std::ranges::all_of(fewest, [&](int value) {
            grid.set(best, value);
            const bool is_whole = collect(grid);
            grid.clear(best);
            return is_whole;
        });
    }

    void add(const Assignment& solution) {
        used_.resize(solution.size());
        for (std::size_t cell = 0; cell < solution.size(); ++cell) used_[cell] |= 1U << solution[cell];
        if (count++ == 0) first = solution;
    }

    void require_sound(const human::Deduction& step) const {
        INFO(about(step.technique).name);
        REQUIRE(step.placed.has_value() == step.removed.empty());
        if (step.placed) REQUIRE(used_[step.placed->cell] == 2U << step.placed->digit);
        REQUIRE(std::ranges::none_of(
            step.removed, [&](human::Candidate each) { return (used_[each.cell] & 2U << each.digit) != 0; }));
    }

    Assignment first;
    int count = 0;

private:
    std::vector<unsigned> used_;
    int nodes_left_ = 3000;
};

/// Wherever singles are stuck, checks all that each technique up to `hardest` finds, and not only the
/// easiest.
void check_every_finding(human::Deducer deducer, const UsedValues& truth, Technique hardest,
                         std::set<Technique>& seen) {
    const Deadline never;
    human::Deductions all(deducer.map(), human::Deductions::Keep::all_allowed, std::nullopt, never);
    human::Deductions next(deducer.map(), human::Deductions::Keep::simplest, std::nullopt, never);
    all.allowed = 200;
    for (int looks = 0; deducer.find_easiest(hardest, next); deducer.apply(next.found().front())) {
        const Technique easiest = next.found().front().technique;
        truth.require_sound(next.found().front());
        seen.insert(easiest);
        if (easiest <= Technique::rule || ++looks > 3) continue;
        for (const human::TechniqueRow& row :
             std::span(human::techniques).subspan(1, static_cast<std::size_t>(hardest))) {
            all.clear();
            deducer.find(row.value, all);
            REQUIRE((row.value >= easiest || all.found().empty()));
            for (const human::Deduction& step : all.found()) truth.require_sound(step);
            if (!all.found().empty()) seen.insert(row.value);
        }
    }
}

std::vector<GeneratedPuzzle> made_by(std::string_view kind, const Settings& settings, int count) {
    std::vector<PuzzleSeed> seeds;
    seeds.reserve(count);
    for (int index = 0; index < count; ++index) seeds.push_back(puzzle_seed(1, index));
    return find_kind(kind)->generator->make(settings, nullptr)->make(seeds, {});
}

/// The techniques of its steps.
std::set<std::string_view> explained_rightly(const GeneratedPuzzle& made) {
    const Deadline never;
    const Assignment& solution = made.solution.value();
    const auto steps = human_steps(*made.puzzle->as<GridPuzzle>(), solution, true, never);
    std::set<std::string_view> used;
    const auto holds = [&](Condition each) { return solution[each.var.index] == each.value; };
    while (const std::optional<SolvingStep> step = steps->next()) {
        used.insert(step->technique);
        if (step->placed ? !holds(*step->placed)
                         : step->removed.empty() || std::ranges::any_of(step->removed, holds))
            FAIL(step->text);
    }
    const Domains end = steps->candidates();
    for (int cell = 0; cell < end.variable_count(); ++cell) {
        if (end.values(Var{cell}) != std::vector{solution[cell]})
            FAIL("it ends with cell " << cell << " open");
    }
    return used;
}

}  // namespace

TEST_CASE("no step removes a candidate that some solution uses, and each is the easiest that there is") {
    constexpr std::array boxes{Box{3, 3}, Box{2, 4}, Box{3, 2}, Box{1, 7}, Box{1, 8}, Box{2, 5}, Box{1, 9}};
    std::set<Technique> seen;
    for (int seed = 0; seed < rounds(1500); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const HouseMap houses(boxes[seed % boxes.size()]);
        const int count = houses.cell_count() * random.between(34, 50) / 100;
        PartialGrid grid(houses, planted_givens(random_full_grid(houses.box(), random), count, random));
        UsedValues truth;
        if (!truth.collect(grid)) continue;
        check_every_finding({human::UnitMap::of(houses.box()), grid.values(), truth.first, truth.count == 1},
                            truth, Technique::forcing_chain, seen);
    }
    CHECK(seen.size() >= 30);
}

TEST_CASE("all that any technique finds in a minimal puzzle agrees with its solution") {
    std::set<Technique> seen;
    for (const auto& [kind, size, count] :
         {std::tuple("sudoku", "9", 400), {"sudoku", "6", 300}, {"latin", "7", 100}}) {
        for (const GeneratedPuzzle& made : made_by(kind, {{"size", size}}, rounds(count))) {
            UsedValues truth;
            truth.add(made.solution.value());
            check_every_finding(human::Deducer::of(*made.puzzle->as<GridPuzzle>(), truth.first, true, {}),
                                truth, Technique::dynamic_chain, seen);
        }
    }
    for (const Technique technique :
         {Technique::unique_rectangle, Technique::unique_loop, Technique::dynamic_chain})
        CHECK(seen.contains(technique));
}

TEST_CASE("thousands of minimal puzzles are explained to their end without a guess") {
    std::set<std::string_view> seen;
    for (const GeneratedPuzzle& made : made_by("sudoku", {}, rounds(4000)))
        seen.merge(explained_rightly(made));
    CHECK_FALSE(seen.contains("guess"));
    CHECK(seen.contains("bug"));
    CHECK(seen.size() >= 27);
}

TEST_CASE("variants are explained by their own houses, cages and rules") {
    const auto techniques_for = [](const char* rule, const char* size, int count) {
        CAPTURE(rule);
        std::set<std::string_view> seen;
        for (const GeneratedPuzzle& made : made_by("sudoku", {{"rule", rule}, {"size", size}}, count))
            seen.merge(explained_rightly(made));
        return seen;
    };
    for (const char* rule : {"diagonal", "jigsaw", "anti-knight"})
        CHECK_FALSE(techniques_for(rule, "6", 60).contains("guess"));
    CHECK_FALSE(techniques_for("windoku", "9", 10).contains("guess"));
    for (const char* rule : {"thermo", "kenken", "kropki", "futoshiki"})
        CHECK(techniques_for(rule, "4", 25).contains("rule"));
    const std::set<std::string_view> in_killers = techniques_for("killer", "8", 15);
    for (const char* technique : {"cage-combinations", "innies", "outies"})
        CHECK(in_killers.contains(technique));
}

TEST_CASE("no step of a variant loses one of its several solutions") {
    std::set<Technique> seen;
    for (int seed = 0; seed < rounds(40); ++seed) {
        for (const RuleType* type : all_rule_types()) {
            if (type->post == nullptr || type->name == "entropic") continue;  // That needs a larger grid.
            CAPTURE(seed, type->name);
            Random random(seed);
            const Box box{2, 2};
            const std::vector<int> solution = as_ints(random_solution(box, random));
            Grid grid{box, Alphabet::decimal, solution};
            for (int& given : grid.givens) given = random.percent(15) ? given : 0;
            const Board bare(grid, {});
            Rules rules{random_rule(*type, {bare, solution}, random)};
            for (int more = 0; more < 3; ++more)
                rules.push_back(random_rule(*make_rule("cage").type, {bare, solution}, random));
            const VariantGrid puzzle(Board(grid, rules));
            UsedValues truth;
            for (const Assignment& each : checked_completions(puzzle)) truth.add(each);
            if (truth.count > 0)
                check_every_finding(human::Deducer::of(puzzle, truth.first, truth.count == 1, {}), truth,
                                    Technique::forcing_chain, seen);
        }
    }
    for (const Technique technique : {Technique::rule, Technique::cage_combinations, Technique::innies})
        CHECK(seen.contains(technique));
}

TEST_CASE("equivalent puzzles get the same rating, technique and grade") {
    std::set<int> ratings;
    Random random(1);
    for (const auto& [kind, size, count] :
         {std::tuple("sudoku", "9", 600), {"sudoku", "8", 100}, {"latin", "8", 40}}) {
        for (const GeneratedPuzzle& made : made_by(kind, {{"size", size}}, rounds(count))) {
            const auto& puzzle = *made.puzzle->as<GridPuzzle>();
            Grid full = puzzle.grid();
            full.givens = as_ints(made.solution.value());
            Random same = random;
            const Assignment solution = as_assignment(shuffled(full, same).givens);
            const Rating other = human_rating(LatinGrid(shuffled(puzzle.grid(), random)), solution, {});
            const Rating rating = human_rating(puzzle, *made.solution, {});
            REQUIRE(std::tie(rating.tenths, rating.technique, rating.grade) ==
                    std::tie(other.tenths, other.technique, other.grade));
            ratings.insert(rating.tenths.value());
        }
    }
    CHECK(*ratings.rbegin() >= 85);
    CHECK(ratings.size() >= 15);
}

TEST_CASE("a grid with more than 64 digits is solved by the same patterns") {
    Random random(3);
    const Box box{6, 11};
    std::vector<int> solution(box.side() * box.side());
    for (int cell = 0; cell < std::ssize(solution); ++cell) {
        const int row = cell / box.side();
        solution[cell] = (row % box.rows * box.columns + row / box.rows + cell) % box.side() + 1;
    }
    const Assignment values = as_assignment(solution);
    human::Deducer deducer(human::UnitMap::of(box), planted_givens(solution, 66 * 66 * 66 / 100, random),
                           values);
    const Deadline never;
    human::Deductions found(deducer.map(), human::Deductions::Keep::simplest, std::nullopt, never);
    std::set<Technique> seen;
    for (; deducer.find_easiest(Technique::x_wing, found); deducer.apply(found.found().front())) {
        const human::Deduction& step = found.found().front();
        const auto holds = [&](human::Candidate each) { return solution[each.cell] == each.digit + 1; };
        REQUIRE((step.placed ? holds(*step.placed) : std::ranges::none_of(step.removed, holds)));
        seen.insert(step.technique);
    }
    CHECK(seen.contains(Technique::locked_candidates));
    CHECK(seen.contains(Technique::hidden_single));
}

}  // namespace puzzlesat::test
