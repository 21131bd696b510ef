#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* large_weights =
    "var 0..1: a :: output_var; var 0..1: b :: output_var; var 0..3000001: sum;"
    "constraint int_lin_le([1,1],[a,b],1); constraint int_lin_eq([1500000,1500001,-1],[a,b,sum],0); solve "
    "maximize sum;";

constexpr const char* rectangle =
    "var 1..1000: w :: output_var; var 1..1000: h :: output_var;"
    "constraint int_times(w,h,389827); constraint int_lt(w,h); solve satisfy;";

Json answer_to(const std::string& model, const Arguments& options = {}, const char* command = "solve") {
    Arguments arguments{command, "flatzinc", "-", "--output", "json"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const Outcome outcome = puzzlesat(arguments, model);
    INFO(outcome.err);
    return Json::parse(outcome.out);
}

}  // namespace

TEST_CASE("wide sums and products are solved by each complete method") {
    for (const Arguments& options :
         {Arguments{}, {"--int", "log"}, {"--pb", "watchdog"}, {"--engine", "backtrack"}}) {
        CAPTURE(options);
        const Json best = answer_to(large_weights, options);
        CHECK((best["objective"] == 1'500'001 && best["optimal"] == true));
        CHECK(answer_to(rectangle, options)["solution"] == Json{{"w", 391}, {"h", 997}});
        const Json count = answer_to(rectangle, options, "count");
        CHECK((count["count"] == 1 && count["complete"] == true));
        const Json root = answer_to(
            "var 0..2000000000: x; var 0..4000000000000000000: y; constraint int_times(x,x,y);"
            "constraint int_le(1000000000000000001,y); constraint int_le(x,1000000100); constraint "
            "int_le(999999900,x); solve minimize y;",
            options);
        CHECK((root["objective"] == 1'000'000'002'000'000'001 && root["optimal"] == true));
    }
}

TEST_CASE("local search reaches a far value in a wide domain") {
    const Json found = answer_to(
        "var 0..1000000000000: x :: output_var; var 0..1000000000000: y :: output_var;"
        "constraint int_lin_eq([1,3],[x,y],777777777777); constraint int_le(y,x); solve satisfy;",
        {"--engine", "local", "--presolve", "none"});
    CHECK(found["solution"]["x"].get<Value>() + 3 * found["solution"]["y"].get<Value>() == 777'777'777'777);
}

TEST_CASE("bounds that follow give a proof") {
    const Json pair = answer_to(
        "var int: x; var int: y; var int: z :: output_var; constraint int_lin_eq([1,1],[x,y],10);"
        "constraint int_lin_eq([1,-1],[x,y],4); constraint int_times(x,y,z); solve satisfy;",
        {}, "count");
    CHECK((pair["count"] == 1 && pair["complete"] == true));
    const Json least =
        answer_to("var int: t; constraint int_lin_le([-3],[t],-1000000007); solve minimize t;");
    CHECK((least["objective"] == 333'333'336 && least["optimal"] == true));
    const Json far = answer_to(
        "var int: x; var int: y; constraint int_times(x,x,y); constraint int_le(1000001,y); solve minimize "
        "y;");
    CHECK((far["objective"] == 1'002'001 && far["optimal"] == true));
    CHECK(answer_to("var int: x; var int: y; constraint int_lt(x,y); constraint int_lt(y,x); solve satisfy;")
              ["status"] == "unsatisfiable");
}

TEST_CASE("a range that the search chose proves nothing") {
    for (const char* engine : {"sat", "backtrack"}) {
        INFO(engine);
        const Arguments options{"--engine", engine};
        // The only solutions lie beyond every range.
        const Json beyond = answer_to(
            "var int: x; var bool: b; constraint int_lin_le_reif([-1],[x],-4611686018427387903,b);"
            "var int: y; constraint int_lt(x,y); constraint bool_eq(b,true); solve satisfy;",
            options);
        CHECK(beyond["status"] == "unknown");
        CHECK_CONTAINS(beyond["message"].get<std::string>(), "unbounded");

        const Json endless = answer_to("var int: x; constraint int_le(0,x); solve maximize x;", options);
        CHECK((endless["status"] == "solved" && endless["optimal"] == false &&
               endless["upper_bound"].is_null()));

        // It is far from the first range, and all that any range holds.
        const std::string hidden =
            "var int: x :: output_var; var bool: a; var bool: b; constraint int_eq_reif(x,5,a);"
            "constraint int_eq_reif(x,-70000,b); constraint bool_clause([a,b],[]); solve ";
        const Json both = answer_to(hidden + "satisfy;", options, "count");
        CHECK((both["count"] == 2 && both["complete"] == false && both["status"] == "unknown"));
        const Json lowest = answer_to(hidden + "minimize x;", options);
        CHECK((lowest["objective"] == -70'000 && lowest["optimal"] == false));
        CHECK(puzzlesat({"solve", "flatzinc", "-", "-a", "--engine", engine}, hidden + "satisfy;").out ==
              "x = 5;\n----------\nx = -70000;\n----------\n% 'x' is unbounded, and the search covered only "
              "values between -2^62 and 2^62\n");
    }
    CHECK(answer_to("var int: x :: output_var; solve satisfy;", {"--limit", "700"}, "count")["count"] == 700);
    const Outcome exported =
        puzzlesat({"encode", "flatzinc", "-"}, "var int: x :: output_var; solve satisfy;");
    CHECK(exported.code == 2);
    CHECK_CONTAINS(exported.err, "'x' is unbounded");
}

TEST_CASE("what could overflow is refused") {
    for (const char* constraint :
         {"int_le(x,4611686018427387904)", "int_lin_le([4611686018427387903,5],[x,x],1)"}) {
        const Outcome outcome =
            puzzlesat({"solve", "flatzinc", "-"},
                      fmt::format("var 0..9: x; constraint {}; solve satisfy;", constraint));
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, "2^62");
    }
    const Outcome unary =
        puzzlesat({"solve", "flatzinc", "-", "--int", "order"}, "var 0..1000000000000: x; solve satisfy;");
    CHECK_CONTAINS(unary.err, "--int auto");
}

TEST_CASE("a formula with a log view has version 2, and decodes") {
    if (!have_program("cadical")) return;
    const Scratch scratch;
    const std::string path = scratch.path("wide.cnf");
    REQUIRE(puzzlesat({"encode", "flatzinc", "-", "--presolve", "none", "-o", path},
                      "var -9000000000..9000000000: x :: output_var; var {-5000000000,7}: y; constraint "
                      "int_times(x,x,49); constraint int_lt(x,y);"
                      "solve satisfy;")
                .code == 0);
    CHECK(read_file(path).starts_with("c puzzlesat-cnf 2\n"));
    CHECK(puzzlesat({"decode", path, "-"}, run({"cadical", path}).out).out == "x = -7;\n----------\n");
}

}  // namespace puzzlesat::test
