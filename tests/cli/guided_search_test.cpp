#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

/// Three different digits that add up to 15.
std::string with_goal(std::string_view goal) {
    return fmt::format(
        "var 1..9: a :: output_var; var 2..8: b :: output_var; var {{1,2,3,6,7}}: c :: output_var;\n"
        "array [1..3] of var int: x = [a,b,c];\n"
        "constraint all_different_int(x); constraint int_lin_eq([1,1,1],x,15);\nsolve {};\n",
        goal);
}

/// A ruler with eight marks, whose least length is 34.
std::string golomb_ruler() {
    constexpr int marks = 8;
    std::string text;
    std::string constraints;
    std::vector<std::string> distances;
    for (int j = 1; j < marks; ++j) {
        for (int i = 0; i < j; ++i) {
            text += fmt::format("var 1..70: {};\n", distances.emplace_back(fmt::format("d{}_{}", i, j)));
            if (i > 0) constraints += fmt::format("constraint int_plus(d0_{0},d{0}_{1},d0_{1});\n", i, j);
        }
    }
    return fmt::format("{}{}constraint all_different_int([{}]);\nsolve minimize d0_{};\n", text, constraints,
                       fmt::join(distances, ","), marks - 1);
}

std::ptrdiff_t blocks_in(const std::string& output) {
    return std::ranges::count(lines_of(output), "----------");
}

}  // namespace

TEST_CASE("the first solution is the one that the search annotations lead to") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"int_search(x,input_order,indomain_min,complete)", "a = 1; b = 8; c = 6;"},
        {"int_search(x,input_order,indomain_max,complete)", "a = 9; b = 5; c = 1;"},
        {"int_search([x[3],a,4],input_order,indomain_reverse_split)", "a = 6; b = 2; c = 7;"},
        {"int_search([a,c],first_fail,indomain_max,complete) :: int_search([b],input_order,indomain_min)",
         "a = 6; b = 2; c = 7;"},
        {"seq_search([int_search([b],smallest,outdomain_min,complete),int_search([c],largest,indomain_split,"
         "complete)])",
         "a = 6; b = 8; c = 1;"},
        {"restart_luby(10) :: unknown([1.5,{2},\"x\"],3..4) :: warm_start_array([warm_start([b,c],[4,6])])",
         "a = 5; b = 4; c = 6;"},
    };
    for (const auto& [annotation, first] : cases) {
        for (const char* engine : {"auto", "sat", "backtrack"}) {
            CAPTURE(annotation, engine);
            const std::string model = with_goal(fmt::format(":: {} satisfy", annotation));
            CHECK(puzzlesat({"solve", "flatzinc", "-", "--engine", engine, "--output", "line"}, model).out ==
                  fmt::format("{}\n", first));
            CHECK(blocks_in(puzzlesat({"solve", "flatzinc", "-", "--engine", engine, "-a"}, model).out) ==
                  21);
        }
    }
}

TEST_CASE("backtracking improves in the order of the annotations, unless the search is free") {
    const std::string model = with_goal(":: int_search([b,c],input_order,indomain_max,complete) minimize b");
    const std::string guided =
        puzzlesat({"solve", "flatzinc", "-", "--engine", "backtrack", "-a"}, model).out;
    CHECK(guided.starts_with("a = 1;\nb = 8;\nc = 6;\n----------\na = 2;\nb = 7;\nc = 6;\n"));
    CHECK(blocks_in(guided) == 7);
    CHECK(blocks_in(puzzlesat({"solve", "flatzinc", "-", "--engine", "backtrack", "-a", "-f"}, model).out) <
          7);
}

TEST_CASE("a team proves the same optimum on any number of threads") {
    for (const char* threads : {"1", "5"}) {
        const Object found =
            objects_in(
                puzzlesat({"solve", "flatzinc", "-", "-p", threads, "--output", "json"}, golomb_ruler()).out)
                .at(0);
        CHECK(found["objective"] == 34);
        CHECK(found["optimal"] == true);
    }
}

}  // namespace puzzlesat::test
