#include <map>
#include <ranges>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "engines/bit_sets/bit_search.hpp"
#include "engines/loaders.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "generators/grid/random_grids.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "harness/variants.hpp"
#include "propagation/implied_sums.hpp"
#include "puzzles/grid/canonical.hpp"
#include "solve/drafts.hpp"

namespace puzzlesat::test {

namespace {

/// Each choice of each encoding, and each way to search.
std::vector<std::string> ways_to_solve_variants() {
    std::vector<std::string> ways{"", "--engine sat", "--engine backtrack", "--inference fc",
                                  "--engine backtrack --no-bit-sets"};
    for (const char* option : {"alldiff", "amo", "int", "card", "pb"}) {
        for (const std::string& choice : engine_option(option).choices) {
            if (choice != "lazy" || CadicalSolver::takes_propagators())
                ways.push_back(fmt::format("--{} {} --presolve none", option, choice));
        }
    }
    return ways;
}

Solutions listed_solutions(const Puzzle& puzzle, const std::string& way) {
    Options options = options_of(way, Use::count);
    options.lists_solutions = true;
    Solutions found;
    const Result result = solved(*find_kind("sudoku"), puzzle, options, [&](const Assignment& solution) {
        REQUIRE(found.insert(solution).second);
        return true;
    });
    REQUIRE(result.count.value().complete);
    return found;
}

}  // namespace

TEST_CASE("each rule of a variant agrees with brute force under every encoding") {
    const std::vector<std::string> ways = ways_to_solve_variants();
    for (const Box box : {Box{2, 2}, Box{2, 3}}) {
        for (const RuleType* type : clue_types_for(box.side())) {
            bool has_pruned = false;
            for (int round = 0; round < rounds(2 * static_cast<int>(ways.size())); ++round) {
                Random random(hash_of(type->name) + round);
                const VariantGrid puzzle(random_variant(box, std::array{type}, random));
                const std::string& way =
                    ways[(round + (is_sanitized ? type->meaning.size() : 0)) % ways.size()];
                CAPTURE(box.side(), round, way, puzzle.board().rules()[0].text());
                const Solutions expected = checked_completions(puzzle);
                REQUIRE(listed_solutions(puzzle, way) == expected);
                REQUIRE(listed_solutions(puzzle, "") == expected);
                has_pruned = has_pruned || expected.size() < completions_by_hand(puzzle.grid()).size();
            }
            CAPTURE(type->name);
            CHECK((has_pruned || is_sanitized));  // Those few rounds may all miss.
        }
    }
}

TEST_CASE("mixed rules and the sums that they imply agree with brute force") {
    for (int seed = 0; seed < rounds(600); ++seed) {
        Random random(seed);
        const Box box{2, 2 + seed % 2};
        const std::vector<const RuleType*> all = clue_types_for(box.side());
        std::vector<const RuleType*> types(random.between(0, 3), make_rule("cage").type);
        for (int more = 3; more > 0; --more) {
            const RuleType* type = all[random.below(all.size())];
            if (type->extent != Extent::none || random.percent(20)) types.push_back(type);
        }
        const VariantGrid puzzle(random_variant(box, types, random));
        CAPTURE(seed);
        const Solutions expected = checked_completions(puzzle);
        for (const char* way : {"", "--engine sat", "--engine backtrack --no-bit-sets"})
            REQUIRE(listed_solutions(puzzle, way) == expected);

        const std::optional<Domains> candidates = true_candidates(puzzle, {}, {});
        REQUIRE(candidates.has_value() == !expected.empty());
        for (const Var x : candidates ? own_variables(puzzle) : std::vector<Var>()) {
            std::set<Value> values;
            for (const Assignment& solution : expected) values.insert(solution[x.index]);
            REQUIRE(candidates->values(x) == std::vector(values.begin(), values.end()));
        }
    }
}

namespace {

Model random_digit_sums(int largest, Random& random) {
    Model model;
    Assignment planted;
    for (int count = random.between(1, 6); count > 0; --count) {
        std::vector<int> values(random.between(1, 5));
        for (int& value : values) value = random.between(1, largest);
        planted.push_back(values[0]);
        sort_distinct(values);
        model.add_variable(values);
    }
    for (int constraints = 2; constraints > 0; --constraints) {
        AllDifferent distinct;
        Linear sum{
            {}, random.percent(80) ? Comparison::equal : Comparison::at_most, random.percent(80) ? 0 : 1};
        for (const Var x : all_variables(model)) {
            if (random.percent(60)) distinct.terms.push_back({x});
            sum.terms.push_back({random.percent(70) ? 1 : random.between(-2, 2), x});
            sum.bound += sum.terms.back().coefficient * planted[x.index];
        }
        model.add({distinct});
        model.add({sum, random.percent(25) ? std::optional(random_condition(model, random)) : std::nullopt});
    }
    return model;
}

}  // namespace

TEST_CASE("sums over digits that partly differ agree with brute force on bit sets") {
    for (int seed = 0; seed < rounds(3000); ++seed) {
        Random random(seed);
        const Model model = random_digit_sums(std::array{4, 9, 16, 32}[seed % 4], random);
        REQUIRE(has_bit_filters(model));
        BitSearch search(model, model.domains(), {});
        search.start({}, all_variables(model));
        Solutions found;
        while (search.next({}) == Verdict::solved) found.insert(search.solution());
        CAPTURE(seed);
        REQUIRE(found == brute_force(model));
    }
}

TEST_CASE("the cages of a box imply the digit that sticks out of it") {
    const Grid grid{classic_box, Alphabet::decimal, std::vector<int>(81)};
    const VariantGrid puzzle(Board(grid, {make_rule("cage", rectangle_at({0, 0}, 2, 3), {30}),
                                          make_rule("cage", rectangle_at({2, 0}, 1, 4), {22})}));
    const Model model = puzzle.model({});
    const std::vector<Linear> sums = implied_sums(model, model.domains(), {});
    REQUIRE(!sums.empty());
    REQUIRE(sums[0].terms.size() == 1);
    CHECK(sums[0].terms[0].var == Var{21});
    CHECK(sums[0].bound == 7);
}

TEST_CASE("the search on bit sets and SAT count each solution once when they share the work") {
    for (int seed = 0; seed < rounds(40); ++seed) {
        Random random(seed);
        const VariantGrid puzzle(random_variant({2, 3}, std::array{make_rule("thermo").type}, random));
        const Model model = puzzle.model({});
        const auto engine = load_bit_set_engine(model, model.domains(), {}, {}, 0);
        Solutions found;
        const auto keep = [&](const Assignment& solution) { return found.insert(solution).second; };
        CAPTURE(seed);
        REQUIRE(engine->enumerate(own_variables(puzzle), {}, keep) == Enumeration::exhausted);
        REQUIRE(found == checked_completions(puzzle));
    }
}

TEST_CASE("a suggested given leaves the fewest solutions") {
    for (int seed = 0; seed < rounds(60); ++seed) {
        Random random(seed);
        const VariantGrid puzzle(
            random_variant({2, 2 + seed % 2}, std::array{make_rule("odd").type}, random));
        const Solutions solutions = checked_completions(puzzle);
        if (solutions.size() < 2) continue;
        std::map<std::pair<int, Value>, std::uint64_t> counts;
        for (const Assignment& solution : solutions) {
            for (int cell = 0; cell < std::ssize(solution); ++cell) ++counts[{cell, solution[cell]}];
        }
        const std::uint64_t fewest = std::ranges::min(counts | std::views::values);
        std::vector<Condition> expected;
        for (const auto& [given, count] : counts) {
            if (count == fewest) expected.push_back({Var{given.first}, Relation::equal, given.second});
        }
        const Suggestions found = suggest_givens(puzzle, {}, {});
        CAPTURE(seed);
        REQUIRE(found.solutions_left == fewest);
        REQUIRE((found.givens == expected));
    }
}

TEST_CASE("equivalent grids have one canonical form and none comes before it") {
    for (int seed = 0; seed < rounds(60); ++seed) {
        Random random(seed);
        const Grid grid = random_grid(classic_box, random.between(10, 100), random);
        const ClassicCells form = canonical_form(classic_cells(grid.givens));
        REQUIRE(std::ranges::count(form, 0) == std::ranges::count(grid.givens, 0));
        REQUIRE(canonical_form(form) == form);
        for (int round = 0; round < 3; ++round) {
            const ClassicCells other = classic_cells(shuffled(grid, random).givens);
            REQUIRE(canonical_form(other) == form);
            REQUIRE(form <= other);
        }
    }
}

}  // namespace puzzlesat::test
