#include <algorithm>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/studies.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* one_shown =
    "var 1..3: x :: output_var; var 1..9: hidden; constraint int_lt(x, hidden); ";

std::string answer_to_flatzinc(const std::string& text, std::string_view flags = "") {
    const Outcome outcome = puzzlesat_with(fmt::format("solve flatzinc - {}", flags), {}, text);
    CHECK(outcome.code == 0);
    return outcome.out;
}

}  // namespace

TEST_CASE("FlatZinc is answered with MiniZinc's separators, and solutions differ in what is printed") {
    const std::string model = fmt::format("{}solve satisfy;", one_shown);
    for (const char* engine : {"sat", "backtrack"}) {
        std::vector<std::string> all =
            lines_of(answer_to_flatzinc(model, fmt::format("-a -f -p 2 -r 5 -t 0 --engine {}", engine)));
        CHECK(all.back() == "==========");
        std::ranges::sort(all);
        CHECK(all == std::vector<std::string>{"----------", "----------", "----------",
                                              "==========", "x = 1;", "x = 2;", "x = 3;"});
    }
    CHECK(lines_of(answer_to_flatzinc(model)).size() == 2);
    CHECK(lines_of(answer_to_flatzinc(model, "-n 2")).size() == 4);
    CHECK(answer_to_flatzinc("var 1..2: x; solve satisfy;", "-a") == "----------\n==========\n");
    CHECK(answer_to_flatzinc("var 1..2: x; constraint int_lt(x, 1); solve satisfy;", "-a") ==
          "=====UNSATISFIABLE=====\n");
    const std::string pigeons =
        "var 1..2: a; var 1..2: b; var 1..2: c; constraint all_different_int([a,b,c]); solve satisfy;";
    CHECK(answer_to_flatzinc(pigeons, "--presolve none --max-steps 9").ends_with("\n=====UNKNOWN=====\n"));
    CHECK(answer_to_flatzinc(pigeons, "-s").ends_with("\n%%%mzn-stat-end\n"));
    CHECK(puzzlesat({"solve", two_solutions, "-a"}).code == 2);
}

TEST_CASE("an objective improves to its optimum, and is reported with its own sign") {
    const std::string most =
        fmt::format("{}solve :: int_search([x], input_order, indomain_min, complete) maximize x;", one_shown);
    CHECK(answer_to_flatzinc(most) == "x = 3;\n----------\n==========\n");
    CHECK(answer_to_flatzinc(most, "-a --inference ac3") ==
          "x = 1;\n----------\nx = 2;\n----------\nx = 3;\n----------\n==========\n");
    CHECK_CONTAINS(answer_to_flatzinc(most, "-s"),
                   "%%%mzn-stat: objective=3\n%%%mzn-stat: objectiveBound=3\n");
    const Object result = json_from({"solve", "-"}, most).at(0);
    CHECK((result["objective"] == 3 && result["upper_bound"] == 3 && result["optimal"] == true));
    CHECK(json_from({"solve", "-"}, fmt::format("{}solve minimize hidden;", one_shown)).at(0)["objective"] ==
          2);
    CHECK(json_from({"count", "flatzinc", "-", "--bound", "2"}, most).at(0)["count"] == 2);
    CHECK_CONTAINS(puzzlesat({"encode", "-"}, most).err, "--bound");
    CHECK(puzzlesat({"compare", "-", "--time-limit", "0.2"}, most).code == 0);
}

TEST_CASE("FlatZinc's arrays, aliases and spellings are read, and printed as they are declared") {
    const std::string model = R"(predicate unused(array [int] of var int: xs, float: f);
        float: pi = 3.1e+0; array [1..1] of set of int: sets = [1..2]; set of int: s = {0x10, -0o7}; % comment; "
        int: seven = 7; array [1..2] of int: signs = [1, -1,];
        var 0..99: a :: mzn_path("x);\"") :: seq([f(1..2), g(0.5)]);
        var int: b :: is_defined_var; var bool: t :: output_var = true; var 16..20: alias :: output_var = a;
        array [1..4] of var int: grid :: output_array([0..1, 5..6]) = [a, seven, b, -2];
        array [1..0] of var int: none :: output_array([1..0]) = [];
        constraint set_in(grid[1], s) :: domain; constraint
            int_lin_eq(signs, [a, b], 19);
        solve satisfy;)";
    CHECK(answer_to_flatzinc(model, "-a") ==
          "t = true;\nalias = 16;\ngrid = array2d(0..1, 5..6, [16, 7, -3, -2]);\nnone = array1d(1..0, "
          "[]);\n----------\n==========\n");
    CHECK(json_from({"solve", "flatzinc", "-"}, model).at(0)["solution"] ==
          Object::parse(R"({"t": true, "alias": 16, "grid": [[16, 7], [-3, -2]], "none": []})"));
}

TEST_CASE("what FlatZinc cannot be taken is refused with its line and its variable") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"var 0.5..1.5: speed;", ":2: the variable 'speed' is a float"},
        {"var set of 1..3: team;", ":2: the variable 'team' is a set"},
        {"constraint int_lin_le([4611686018427387903], [x], 0);", "add up to 2^62"},
        {"constraint cumulative([x]);", ":2: the constraint 'cumulative' is not supported"},
        {"constraint int_le(x);", "takes 2 arguments"},
        {"constraint bool_clause([x], []);", "argument 1 of bool_clause must be an array of Booleans"},
        {"constraint int_lin_eq([1, 2], [x], 0);", "one coefficient for each"},
        {"constraint int_le(x, y);", "'y' is not declared"},
        {"var 1..2: x;", "declared twice"},
        {"array [1..2] of var int: a = [x];", "declared with 2"},
        {"constraint int_le(x, 99999999999999999999);", "between -2^62 and 2^62"},
        {"constraint int_le(x, 1)", ":3: expected ';', found 'solve'"}};
    for (const auto& [items, message] : cases) {
        const Outcome outcome =
            puzzlesat({"solve", "-"}, fmt::format("var 1..3: x;\n{}\nsolve satisfy;\n", items));
        CAPTURE(items);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
    }
    CHECK_CONTAINS(puzzlesat({"solve", "-"}, "var 1..3: x;\n").err, "the end of the input");
}

TEST_CASE("verify finds values for the variables that a FlatZinc solution leaves out") {
    const std::string triples = source_path("examples/flatzinc-triples.fzn");
    CHECK(puzzlesat({"verify", triples, "a = 3; b = 4; c = 5;"}).code == 0);
    for (const char* wrong : {"a = 3; b = 4; c = 6;", "a = 3; b = 4;", "a = 0; b = 4; c = 4;"})
        CHECK(puzzlesat({"verify", triples, wrong}).code == 1);
}

}  // namespace puzzlesat::test
