#include <filesystem>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* no_solution = "12....3.....4..3";  // No two givens clash.

std::string example() {
    return source_path("examples/sudoku-9x9.txt");
}

Object run_of(Arguments options) {
    options.insert(options.begin(), {"solve", two_solutions});
    return json_from(options).at(0);
}

}  // namespace

TEST_CASE("every engine gives the same answer to a proper puzzle") {
    const std::string answer = puzzlesat({"solve", example()}).out;
    for (const char* engine : {"backtrack", "local"}) {
        const Outcome outcome = puzzlesat({"solve", example(), "--engine", engine, "--stats"});
        CHECK(outcome.code == 0);
        CHECK(outcome.out == answer);
        CHECK_CONTAINS(outcome.err, "restart");
    }
    CHECK(puzzlesat({"count", std::string(16, '.'), "--engine", "backtrack"}).out == "288 solutions\n");
    CHECK(puzzlesat({"solve", no_solution, "--inference", "none"}).code == 1);
}

TEST_CASE("an engine's option selects it and JSON says what was in effect") {
    const Object tuned = run_of({"--engine", "backtrack"});
    CHECK(
        tuned["config"] ==
        Object::parse(R"({"presolve": "probe", "relaxation": false, "consistency": "node", "inference": "gac",
        "hidden_singles": false, "naked_pairs": false, "var_order": "wdeg", "value_order": "guided",
        "restarts": true, "restart_unit": 25, "seed": 0, "time_limit": null})"));
    for (const char* counter :
         {"nodes", "dead_ends", "revisions", "pruned", "presolve_seconds", "solve_seconds"}) {
        CHECK(tuned["stats"][counter].is_number());
    }

    const Object plain = run_of({"--var-order", "mrv", "--naked-pairs"});
    CHECK(plain["engine"] == "backtrack");
    CHECK(Object::array({plain["config"]["presolve"], plain["config"]["value_order"],
                         plain["config"]["restarts"], plain["config"]["naked_pairs"]}) ==
          Object::array({"none", "static", false, true}));
    CHECK(run_of({"--inference", "fc", "--presolve", "gac"})["config"]["presolve"] == "gac");
    CHECK(run_of({"--no-restarts", "--restarts"})["config"]["restarts"] == true);
    CHECK(run_of({"--restarts", "--no-restarts"})["config"]["restarts"] == false);
    CHECK(run_of({"--noise", "0.5"})["engine"] == "local");
    CHECK(lines_of(puzzlesat({"count", two_solutions, "--inference", "fc", "--output", "csv"}).out).at(0) ==
          "name,status,count,complete,message,engine,seconds,nodes,dead_ends,revisions,pruned,restarts");
}

TEST_CASE("options that do not go together are refused") {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"--engine", "sat", "--inference", "fc"}, "--inference is an option of the backtrack engine"},
        {{"--engine", "backtrack", "--alldiff", "log"}, "--alldiff is an option of the sat engine"},
        {{"--var-order", "mrv", "--tabu", "3"}, "--var-order of the backtrack engine"},
        {{"--engine", "local", "--trace", "tree.dot"}, "--trace is an option of the backtrack engine"},
        {{"--trace-limit", "5"}, "--trace"},
        {{"--trace", "/no/such/folder/tree.dot"}, "cannot write"},
        {{"--trace", "same", "-o", "same"}, "is also the file of -o"},
        {{two_solutions, "--trace", "tree.dot"}, "--trace FOLDER"},
        {{"--noise", "1.5"}, "a number from 0 to 1"},
        {{"--restart-unit", "0"}, "from 1 up"},
        {{"--inference", "magic"}, "none, fc, ac3, gac"},
    };
    for (auto [arguments, message] : cases) {
        arguments.insert(arguments.begin(), {"solve", two_solutions});
        const Outcome outcome = puzzlesat(arguments);
        CHECK(outcome.code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("local search ends and never claims that there is no solution") {
    const Arguments walk{"solve", no_solution, "--walk", "min-conflicts"};
    const auto with = [&](const Arguments& more) {
        Arguments all = walk;
        all.insert(all.end(), more.begin(), more.end());
        return json_from(all).at(0);
    };
    CHECK(with({"--presolve", "probe"})["status"] == "unsatisfiable");
    const Object limited = with({"--max-steps", "500"});
    CHECK(limited["status"] == "unknown");
    CHECK(limited["message"] == "the step limit was reached");
    CHECK(limited["stats"]["steps"] == 500);
    CHECK(with({})["config"]["max_steps"] == 10'000'000);
    const Object timed = with({"--presolve", "none", "--time-limit", "0.1"});
    CHECK(timed["config"]["max_steps"].is_null());
    CHECK(timed["message"] == "the time limit was reached");

    const Outcome counted = puzzlesat({"count", two_solutions, "--max-steps", "1000"});
    CHECK(counted.code == 3);
    CHECK_CONTAINS(counted.out, "at least 2 solutions");
}

TEST_CASE("auto names the engine that answered and a batch does not depend on the threads") {
    const Object walked = json_from({"solve", "latin", "19"}).at(0);
    CHECK(walked["engine"] == "local");
    CHECK(walked["config"]["walk"] == "reinforce");
    CHECK(walked["stats"]["steps"] > 0);
    CHECK(json_from({"solve", "latin", "20", "--presolve", "none"}).at(0)["engine"] == "sat");

    const auto batch = [](const char* threads) {
        return puzzlesat({"solve", "latin", "12", "20", "15", "--output", "line", "--threads", threads}).out;
    };
    CHECK(batch("1") == batch("4"));
}

TEST_CASE("a walk that cannot take a puzzle's constraints says so") {
    const Outcome outcome = puzzlesat({"solve", "magic", "4", "--walk", "heat-bath"});
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, "takes only AllDifferent and NotEqual");
}

TEST_CASE("path consistency refuses a large grid with its size and the batch goes on") {
    std::string empty = "64 8 8\n";
    for (int cell = 0; cell < 64 * 64; ++cell) empty += cell % 64 == 63 ? "0\n" : "0 ";
    const Outcome outcome =
        puzzlesat({"solve", "-", two_solutions, "--consistency", "path", "--output", "line"}, empty);
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, "<stdin>:1: path consistency needs 8322 MiB");
    CHECK(lines_of(outcome.out).at(1).size() == 16);
}

TEST_CASE("a trace marks dead ends and pruned values and the solution and Graphviz reads it") {
    Scratch scratch;
    const std::string input = scratch.write(R"(a "b" \N &lt;.txt)", read_file(example()));
    const std::string trace = scratch.path("tree.dot");
    const Outcome outcome =
        puzzlesat({"solve", input, "--inference", "ac3", "--var-order", "mrv", "--trace", trace});
    CHECK(outcome.code == 0);
    for (const char* part : {"digraph", "dead end", "pruned", "solution", "penwidth", " != "}) {
        CHECK_CONTAINS(read_file(trace), part);
    }

    const std::string cut = scratch.path("cut.dot");
    CHECK_CONTAINS(
        puzzlesat({"count", input, "--inference", "fc", "--trace", cut, "--trace-limit", "20"}).err,
        "truncated");
    CHECK(lines_of(read_file(cut)).size() < 50);
    puzzlesat({"solve", two_solutions, no_solution, "--trace", scratch.path("many")});
    CHECK_CONTAINS(read_file(scratch.path("many/000002-puzzle.dot")), "dead end");
    CHECK(puzzlesat({"solve", input, "--trace", input}).code == 2);
    CHECK(read_file(input) == read_file(example()));

    if (!have_program("dot")) return;
    const Outcome drawn = run({"dot", "-Tsvg", trace});
    CHECK(drawn.code == 0);
    CHECK_CONTAINS(drawn.out, R"(a &quot;b&quot; \N &amp;lt;.txt)");
}

}  // namespace puzzlesat::test
