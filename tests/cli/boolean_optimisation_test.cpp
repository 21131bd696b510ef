#include <array>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

TEST_CASE("OPB is answered in the lines of its competition") {
    const Outcome best = puzzlesat({"solve", source_path("examples/opb-knapsack.opb")});
    CHECK(best.code == 30);
    CHECK(best.out.ends_with("o 15\ns OPTIMUM FOUND\nv -x1 x2 x3 x4 x5\n"));
    CHECK(puzzlesat({"verify", source_path("examples/opb-knapsack.opb"), "-"}, best.out).out == "valid\n");
    CHECK(puzzlesat({"verify", source_path("examples/opb-knapsack.opb"), "-"}, "v x1 x2 x3 x4 x5\n").code ==
          1);
    CHECK_CONTAINS(puzzlesat({"verify", source_path("examples/opb-knapsack.opb"), "-"}, "v -x1 x2\n").out,
                   "x3 has no value");

    const Outcome some = puzzlesat({"solve", "-"}, "+1 x1 +1 ~x2 >= 2;\n");
    CHECK((some.code == 10 && some.out == "s SATISFIABLE\nv x1 -x2\n"));
    CHECK(puzzlesat({"solve", "-"}, "min: ;\n+1 x1 >= 1;\n").code == 30);
    const Outcome none = puzzlesat({"solve", "-"}, "min: +1 x1;\n+1 x1 +1 x2 >= 3;\n");
    CHECK((none.code == 20 && none.out == "s UNSATISFIABLE\n"));
}

TEST_CASE("OPB reads the same however it is spaced and signed") {
    const auto shown = [](const std::string& text) { return puzzlesat({"show", "opb", "-"}, text).out; };
    const std::string clean = shown("min: +2 x1 -1 x2 x3 ;\n+1 x1 +3 ~x2 >= 2 ;\n");
    CHECK(clean == "* #variable= 3 #constraint= 1\nmin: +2 x1 -1 x2 x3 ;\n+1 x1 +3 ~x2 >= 2 ;\n");
    CHECK(shown("* a title\r\n\r\nMIN : 2*X1 - x2*x3;\tx1 + 3~x2\r\n>=+2; * the end") == clean);
    CHECK(shown("min:+2x1+ -1x2x3;+1x1+3~x2>1;") == clean);
}

TEST_CASE("both forms of WCNF are answered in the lines of the MaxSAT evaluation") {
    for (const char* text :
         {"h 1 2 0\n3 -1 0\n5 -2 0\n",
          "p wcnf 2 3 18446744073709551615\n18446744073709551615 1 2 0\n3 -1 0 5\n-2 0\n"}) {
        const Outcome best = puzzlesat({"solve", "-"}, text);
        CHECK(best.code == 30);
        CHECK(best.out.ends_with("o 3\ns OPTIMUM FOUND\nv 10\n"));
    }
    CHECK(
        json_from({"solve", "-"}, "p wcnf 1 2\n4000000000000 1 0\n4000000000001 -1 0\n").at(0)["objective"] ==
        4'000'000'000'000);
    CHECK(puzzlesat({"solve", "-"}, "h 1 0\nh -1 0\n2 1 0\n").code == 20);
    for (const char* answer : {"v 10", "v 1 -2", "v 1 -2 0"})
        CHECK(puzzlesat({"verify", source_path("examples/wcnf-choice.wcnf"), answer}).code == 0);
}

TEST_CASE("verify takes the last values in a solver's log, and checks their objective") {
    const std::vector<std::array<const char*, 3>> cases{
        {"wcnf-choice.wcnf", "o 0\nv 00\no 3\ns OPTIMUM FOUND\nv 10\n", "valid\n"},
        {"wcnf-choice.wcnf", "o 0\nv 00\no 3\nv 10\ns UNKNOWN\n", "valid\n"},
        {"wcnf-choice.wcnf", "v 1 0\n", "valid\n"},
        {"opb-knapsack.opb", "v -X1 X2 X3 X4 X5\n", "valid\n"},
        {"opb-knapsack.opb", "o 99\nv -x1 x2 x3 x4 x5\n",
         "not valid: its objective is 15, but its 'o' line says 99\n"},
    };
    for (const auto& [file, log, verdict] : cases) {
        const Outcome outcome = puzzlesat({"verify", source_path("examples/") + file, "-"}, log);
        CHECK(outcome.out == verdict);
        CHECK(outcome.code != 2);
    }
}

TEST_CASE("bad OPB and WCNF get their line and cause") {
    const std::vector<std::array<const char*, 3>> cases{
        {"opb", "+1 x1 >= 1;\n+1 y >= 1;\n", ":2: expected a variable"},
        {"opb", "+1.5 x1 >= 1;\n", ":1: weights and bounds must be whole"},
        {"opb", "+1 x1 != 0;\n", ":1: expected '>='"},
        {"opb", "min: -5 x1\n * x2\n +1 x1;\n", ":2: this line may be a comment"},
        {"wcnf", "h 1 2\n3 -1 0\n", ":1: the clause does not end in 0"},
        {"opb", "+1 x1 >= 1\n", "expected ';'"},
        {"opb", "* #variable= 1 #constraint= 2\n+1 x1 >= 1;\n", "promises 2 constraints"},
        {"opb", "min: +1 x1;\nmax: +1 x1;\n", ":2: this is a second objective"},
        {"opb", "+99999999999999999999 x1 >= 1;\n", "2^62"},
        {"wcnf", "h 1 0\n-3 1 0\n", ":2: a clause starts with"},
        {"wcnf", "h 1 0\n3 1\n", "does not end in 0"},
        {"wcnf", "p wcnf 1 2 5\n5 1 0\n", "promises 2 clauses"},
        {"wcnf", "4611686018427387904 1 0\n", "2^62"},
        {"cnf", "p cnf 2 1\nx 1 2\n", ":2: an XOR line"},
    };
    for (const auto& [kind, text, message] : cases) {
        const Outcome outcome = puzzlesat({"solve", kind, "-"}, text);
        CAPTURE(text);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("OPB, WCNF and XOR lines become DIMACS that another solver agrees on") {
    if (!have_program("cadical")) return;
    Scratch scratch;
    const std::string path = scratch.path("out.cnf");
    const auto decoded = [&](Arguments arguments) {
        arguments.insert(arguments.end(), {"-o", path});
        REQUIRE(puzzlesat(arguments).code == 0);
        return puzzlesat({"decode", path, "-", "--output", "line"}, run({"cadical", path}).out).out;
    };
    for (const char* pb : {"bdd", "weight-counter", "totalizer", "adder", "watchdog"}) {
        const std::string knapsack = source_path("examples/opb-knapsack.opb");
        CHECK(decoded({"encode", knapsack, "--presolve", "none", "--pb", pb, "--bound", "15"}) ==
              "-x1 x2 x3 x4 x5\n");
        CHECK(decoded({"encode", knapsack, "--presolve", "none", "--pb", pb, "--bound", "16"}) ==
              "unsatisfiable\n");
    }
    CHECK(decoded({"encode", source_path("examples/wcnf-choice.wcnf"), "--bound", "4"}) == "10\n");
    CHECK(decoded({"encode", scratch.write("x.cnf", "p cnf 2 2\nx1 2 0\n-1 0\n")}) == "-1 2 0\n");
    CHECK_CONTAINS(puzzlesat({"encode", source_path("examples/wcnf-choice.wcnf")}).err, "--bound");
}

}  // namespace puzzlesat::test
