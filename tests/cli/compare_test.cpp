#include <algorithm>
#include <set>

#include "base/csv.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

TEST_CASE("the default comparison covers each encoding and each inference and local search") {
    const Object result = json_from({"compare", two_solutions}).at(0);
    CHECK(result["agree"] == true);
    CHECK(result["status"] == "solved");
    CHECK(result["solution"].size() == 16);
    std::set<std::string> covered;
    for (const Object& run : result["runs"]) {
        const Object& config = run["config"];
        CHECK(run["status"] == "solved");
        CHECK(config["time_limit"] == 5);
        if (config["presolve"] == "none" && run["engine"] != "local")
            covered.insert(config.value("alldiff", config.value("inference", "")));
        if (run["engine"] == "local" && config["max_steps"].is_number()) covered.insert(config["walk"]);
    }
    CHECK(covered == std::set<std::string>{"conflict", "dual", "order", "log", "none", "fc", "ac3", "gac",
                                           "min-conflicts", "reinforce"});
}

TEST_CASE("the table of a comparison is aligned") {
    const Outcome outcome = puzzlesat({"compare", two_solutions, "--count"});
    CHECK(outcome.code == 0);
    const std::vector<std::string> lines = lines_of(outcome.out);
    int rows = 0;
    for (const std::string& line : lines) {
        CHECK(line.size() <= 100);
        if (line.find("solved") == std::string::npos) continue;
        ++rows;
        CHECK(line.find("solved ") + 6 == lines[0].find("verdict") + 7);
        CHECK(line.rfind('.') + 3 == lines[0].find(" conflicts"));
    }
    CHECK(rows == 10);
    CHECK(lines.back() == "All 10 answers agree.");
}

TEST_CASE("named configurations get a reference run unless they hold one") {
    const auto labels = [](Arguments arguments) {
        arguments.insert(arguments.begin(), {"compare", two_solutions});
        std::vector<std::string> found;
        const Object result = json_from(arguments).at(0);
        for (const Object& run : result["runs"]) found.push_back(run["configuration"]);
        return found;
    };
    CHECK(labels({"--with", "--inference=fc  --no-restarts", "--with", "--engine sat"}) ==
          Arguments{"--inference=fc --no-restarts", "--engine sat", "--engine sat --presolve none"});
    CHECK(labels({"--with", "--alldiff log", "--presolve", "none"}) ==
          Arguments{"--alldiff log --presolve none"});
    CHECK(labels({"--with", "--naked-pairs", "--no-reference"}) == Arguments{"--naked-pairs"});
    for (const char* bad : {"fc", "--inference", "--colour red", "--engine sat --tabu 1", "--no-inference"}) {
        const Outcome outcome = puzzlesat({"compare", two_solutions, "--with", bad});
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, "--with");
    }
}

TEST_CASE("a run that gives up or is cut short is no disagreement") {
    const Outcome outcome = puzzlesat({"compare", "11" + std::string(14, '.'), "--with",
                                       "--presolve none --walk min-conflicts --max-steps 9"});
    CHECK(outcome.code == 0);
    CHECK_CONTAINS(outcome.out, "unsatisfiable");
    CHECK_CONTAINS(outcome.out, "--max-steps 9: the step limit was reached");

    const Object limited =
        json_from({"compare", std::string(16, '.'), "--count", "--limit", "5", "--with", "--inference fc"})
            .at(0);
    CHECK(Object::array({limited["agree"], limited["count"], limited["complete"]}) ==
          Object::array({true, 5, false}));
}

TEST_CASE("a batch is summed up with median and PAR-2") {
    const Arguments batch{"compare",      source_path("examples/sudoku-batch.txt"),
                          "--time-limit", "100",
                          "--with",       "--engine backtrack",
                          "--with",       "--presolve none --max-steps 1"};
    const auto with = [&](const Arguments& more) {
        Arguments all = batch;
        all.insert(all.end(), more.begin(), more.end());
        return all;
    };
    const std::vector<Object> summary = json_from(with({"--summary"}));
    REQUIRE(summary.size() == 3);
    CHECK(summary[0]["solved"] == 12);
    CHECK(summary[0]["median_seconds"].is_number());
    CHECK(summary[0]["par2_seconds"] < 100);
    CHECK(summary[1]["unknown"] == 12);
    CHECK(summary[1]["median_seconds"].is_null());
    CHECK(summary[1]["par2_seconds"] == 200);

    CHECK(lines_of(puzzlesat(batch).out).back() == "12 puzzles, with 100 s for each run. No runs disagree.");
    CHECK_CONTAINS(puzzlesat(with({"--each"})).out, "sudoku-batch.txt:13\nconfiguration");
    const std::vector<std::string> rows = lines_of(puzzlesat(with({"--output", "csv"})).out);
    REQUIRE(rows.size() == 1 + 12 * 3);
    CHECK(rows[0].starts_with("name,configuration,engine,status,agree,seconds"));
    CHECK(split_csv(rows[2], ',').size() == split_csv(rows[0], ',').size());
}

TEST_CASE("a bad puzzle in a comparison is reported and the rest is compared") {
    const Outcome outcome =
        puzzlesat({"compare", "-", "--with", "--engine backtrack", "--summary", "--output", "csv"},
                  std::string(two_solutions) + "\n.2.4.4.22143432\n" + two_solutions + '\n');
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, "<stdin>:2");
    CHECK(split_csv(lines_of(outcome.out).at(1), ',').at(1) == "2");
}

TEST_CASE("a comparison gives the learning engine the global constraints, as solve does") {
    const std::string circuit =
        "var 1..5: a; var 1..5: b; var 1..5: c; var 1..5: d; var 1..5: e;\n"
        "constraint puzzlesat_circuit([a, b, c, d, e], 1);\nsolve satisfy;\n";
    const Object solved =
        json_from({"solve", "flatzinc", "-", "--learning", "--threads", "1"}, circuit).at(0);
    const Object compared =
        json_from({"compare", "flatzinc", "-", "--with=--learning", "--threads", "1"}, circuit).at(0);
    CHECK(compared["confirmed"] == true);
    CHECK(compared["runs"][0]["stats"]["conflicts"] == solved["stats"]["conflicts"]);
}

TEST_CASE("the default comparison runs the team where that is the default") {
    const Object runs = json_from({"compare", source_path("examples/opb-knapsack.opb")}).at(0)["runs"];
    CHECK(std::ranges::count_if(runs, [](const Object& run) { return run["config"].contains("learning"); }) ==
          1);
}

TEST_CASE("the repeats of the learning engine are different searches") {
    const Object runs =
        json_from({"compare", "opb", "-", "--with=--learning", "--repeats", "4", "--no-reference"},
                  "+1 x1 +1 x2 +1 x3 +1 x4 +1 x5 +1 x6 +1 x7 +1 x8 = 4 ;\n")
            .at(0)["runs"];
    std::set<Object> solutions;
    for (const Object& run : runs) solutions.insert(run.at("solution"));
    CHECK(solutions.size() > 1);
}

}  // namespace puzzlesat::test
