#include <algorithm>

#include "engines/backtrack/tree_search.hpp"
#include "harness/allocations.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/sudokus.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

using Role = SearchTree::Role;

SearchTree tree_of(const Model& model, const std::string& options, bool all = false,
                   std::uint64_t limit = 100'000) {
    Config config = config_of(options);
    config.trace_limit = limit;
    return (all ? find_all : find_first)(model, config).report.tree.value();
}

Condition first_decision(const Model& model, const std::string& options) {
    return tree_of(model, "--inference fc " + options).nodes.at(1).condition;
}

}  // namespace

TEST_CASE("the Luby sequence") {
    LubySequence luby;
    for (const std::uint64_t term : {1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1}) {
        CHECK(luby.term() == term);
        luby.advance();
    }
}

TEST_CASE("four queens take as many nodes as they do on paper") {
    const Counters checking =
        find_first(queens(4), config_of("--inference none --var-order static")).report.counters;
    CHECK(checking.nodes == 26U);
    CHECK(checking.dead_ends == 18U);
    CHECK(checking.pruned == 0U);
    const Counters forward =
        find_first(queens(4), config_of("--inference fc --var-order static")).report.counters;
    CHECK(forward.nodes == 8U);
    CHECK(forward.dead_ends == 2U);
    CHECK(forward.pruned > 0U);
    CHECK(forward.revisions > 0U);
}

TEST_CASE("stronger inference meets fewer dead ends and finds the same solutions in the same order") {
    Found weaker = find_all(queens(8), config_of("--inference none --var-order static"));
    REQUIRE(weaker.solutions.size() == 92);
    for (const std::string inference : {"fc", "ac3", "gac"}) {
        const Found found = find_all(queens(8), config_of("--var-order static --inference " + inference));
        CHECK(found.solutions == weaker.solutions);
        CHECK(found.report.counters.dead_ends < weaker.report.counters.dead_ends);
        if (inference == "fc") weaker = found;  // On queens, neither of the other two implies the other.
    }
}

TEST_CASE("each variable order starts where its definition says") {
    Model model;
    for (const int size : {6, 2, 2, 9, 3, 9, 9}) model.add_variable(1, size);
    for (const auto& [x, y] : {std::pair(3, 0), {3, 2}, {3, 4}, {3, 5}, {3, 6}, {4, 5}, {4, 6}, {4, 0}}) {
        model.add({NotEqual{{Var{x}}, {Var{y}}}});
    }
    CHECK(first_decision(model, "--var-order static").var.index == 0);
    CHECK(first_decision(model, "--var-order mrv").var.index == 1);
    CHECK(first_decision(model, "--var-order mrv-degree").var.index == 2);
    CHECK(first_decision(model, "--var-order degree").var.index == 3);
    CHECK(first_decision(model, "--var-order wdeg").var.index == 4);
}

TEST_CASE("weights lead the search to the part that fails") {
    Model model;
    for (int i = 0; i < 12; ++i) model.add_variable(1, 2);
    for (int i = 0; i < 12; ++i)
        model.add({Clause{{{Var{i}, Relation::at_most, 2}, {Var{(i + 1) % 12}, Relation::equal, 1}}}});
    AllDifferent crowded;
    for (int i = 0; i < 5; ++i) crowded.terms.push_back({model.add_variable(1, 4)});
    model.add({crowded});
    const auto dead_ends = [&](const std::string& options) {
        return find_all(model, config_of("--inference ac3 " + options)).report.counters.dead_ends.value();
    };
    CHECK(dead_ends("--var-order mrv") == 4096 * 24);
    CHECK(dead_ends("--var-order wdeg") < 1000);
    CHECK(dead_ends("--var-order wdeg --restart-unit 4") < 200);
}

TEST_CASE("each value order starts where its definition says") {
    Model model;
    model.add_variable(1, 4);
    for (const std::vector<int>& values : {std::vector{1, 2, 9}, {1, 2, 4}, {3, 4}}) {
        model.add({NotEqual{{Var{0}}, {model.add_variable(values)}}});
    }
    CHECK(first_decision(model, "--var-order static").value == 1);
    CHECK(first_decision(model, "--var-order static --value-order lcv").value == 3);
    std::set<Value> firsts;
    for (int seed = 0; seed < 40; ++seed) {
        const std::string options = "--var-order static --value-order random --seed " + std::to_string(seed);
        firsts.insert(first_decision(model, options).value);
        REQUIRE(first_decision(model, options) == first_decision(model, options));
    }
    CHECK(firsts == std::set<Value>{1, 2, 3, 4});
}

TEST_CASE("guided values solve large Sudokus with fewer dead ends") {
    std::uint64_t guided = 0;
    std::uint64_t rising = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Model model = LatinGrid(random_grid({5, 5}, 47, random)).model({Use::solve});
        const Found found = find_first(model, config_of("--restarts --value-order guided"));
        REQUIRE(satisfies(found.solutions.at(0), model));
        guided += *found.report.counters.dead_ends;
        rising += *find_first(model, config_of("--restarts --value-order static")).report.counters.dead_ends;
    }
    CHECK(guided < rising);
}

TEST_CASE("the recorded tree matches the counters") {
    const std::vector<Config> configs = all_backtracking();
    for (int seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        Config config = configs[random.next() % configs.size()];
        config.trace_limit = 1'000'000;
        const Found found = find_all(random_network(random), config);
        if (!found.report.tree) continue;
        const std::vector<SearchTree::Node>& nodes = found.report.tree->nodes;
        const auto count = [&](auto test) {
            return static_cast<std::uint64_t>(std::ranges::count_if(nodes, test));
        };
        CAPTURE(seed);
        REQUIRE(count([](const auto& node) { return node.role == Role::decision; }) ==
                found.report.counters.nodes);
        REQUIRE(count([](const auto& node) { return node.role == Role::restart; }) ==
                found.report.counters.restarts);
        REQUIRE(count([](const auto& node) { return node.fate == SearchTree::Fate::dead_end; }) ==
                found.report.counters.dead_ends);
        auto solution = found.solutions.begin();
        for (const SearchTree::Node& leaf : nodes) {
            if (leaf.fate != SearchTree::Fate::solution) continue;
            REQUIRE(solution != found.solutions.end());
            for (const auto* node = &leaf; node->role == Role::decision; node = &nodes[node->parent]) {
                REQUIRE((node->leads_to_solution &&
                         node->condition.holds_for((*solution)[node->condition.var.index])));
            }
            ++solution;
        }
        REQUIRE(solution == found.solutions.end());
    }
}

TEST_CASE("a truncated tree still shows the way to the solution") {
    const SearchTree tree = tree_of(queens(8), "--inference fc --var-order static", false, 10);
    CHECK(tree.truncated);
    REQUIRE(tree.nodes.size() == 11);
    CHECK(tree.nodes.back().role == Role::beyond);
    CHECK(tree.nodes[tree.nodes.back().parent].leads_to_solution);
}

TEST_CASE("search allocates nothing for a node") {
    Model model = queens(11);
    const Condition guard{Var{1}, Relation::at_most, 9};
    model.add({AllDifferent{{{Var{0}, 70}, {Var{5}}, {Var{9}}}}, guard});
    model.add({Table{{Var{2}, Var{3}, Var{4}}, {{1, 3, 5}, {2, 4, 6}}, Table::Mode::forbidden}});
    model.add({Table{{Var{6}, Var{7}}, {{1, 3}}, Table::Mode::forbidden}, guard});
    model.add({Linear{{{2, Var{0}}, {-1, Var{10}}}, Comparison::at_most, 15}});
    model.add({Clause{{guard, {Var{8}, Relation::greater, 2}}}});
    for (const char* options :
         {"--inference none --var-order degree", "--inference fc --var-order mrv-degree --value-order lcv",
          "--inference ac3 --hidden-singles --naked-pairs --value-order random", "--inference gac"}) {
        const auto engine = load_engine(model, model.domains(), config_of(options), {});
        const std::vector<Var> vars = all_variables(model);
        int solutions = 0;
        const SolutionVisitor hundreds = [&](const Assignment&) { return ++solutions % 100 != 0; };
        engine->enumerate(vars, {}, hundreds);
        const std::uint64_t before = allocation_count();
        engine->enumerate(vars, {}, hundreds);
        const std::uint64_t after = allocation_count();
        INFO(options);
        CHECK(solutions == 200);
        CHECK(after == before);
    }
}

TEST_CASE("search allocates nothing for a restart") {
    Model model = queens(12);
    model.add({Clause{{{Var{0}, Relation::equal, 1}}}});
    for (const Var x : all_variables(model)) model.add({Clause{{{x, Relation::at_most, 11}}}});
    const auto engine =
        load_engine(model, model.domains(), config_of("--inference ac3 --restart-unit 1"), {});
    engine->solve({}, {{}, 50});
    const std::uint64_t restarts = *engine->counters().restarts;
    const std::uint64_t before = allocation_count();
    engine->solve({}, {{}, 200});
    const std::uint64_t after = allocation_count();
    CHECK(engine->counters().restarts > restarts + 10);
    CHECK(after == before);
}

TEST_CASE("a branch may be as deep as the model is large") {
    constexpr int length = 300'000;
    Model model;
    for (int i = 0; i < length; ++i) model.add_variable(1, 3);
    for (int i = 1; i < length; ++i) model.add({NotEqual{{Var{i - 1}}, {Var{i}}}});
    const Found found = find_first(model, config_of("--var-order static"));
    CHECK(found.report.counters.nodes == static_cast<std::uint64_t>(length));
    CHECK(satisfies(found.solutions.at(0), model));
}

TEST_CASE("domains may be wider than a word") {
    const Model model = queens(100);
    for (const char* options :
         {"--inference fc --var-order mrv --value-order random --restarts", "--naked-pairs"}) {
        CHECK(satisfies(find_first(model, config_of(options)).solutions.at(0), model));
    }
}

}  // namespace puzzlesat::test
