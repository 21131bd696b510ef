// Outside solvers, limits that repeat, and studies of a user's own instances.

#include <chrono>
#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

/// A process that has ended may stay listed until its parent asks.
bool ends_soon(const std::string& id) {
    for (int tries = 0; tries < 600; ++tries) {
        const std::string state = run({"ps", "-o", "stat=", "-p", id}).out;
        if (state.empty() || state.find('Z') != std::string::npos) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    return false;
}

}  // namespace

TEST_CASE("outside solvers solve, refute and count") {
    for (const std::string solver : {"minisat", "cryptominisat5", "cadical"}) {
        if (!have_program(solver)) continue;
        INFO(solver);
        CHECK(json_from({"solve", "queens", "8", "--solver", solver}).at(0)["status"] == "solved");
        CHECK(json_from({"solve", "queens", "3", "--presolve", "none", "--solver", solver}).at(0)["status"] ==
              "unsatisfiable");
        CHECK(json_from({"count", "queens", "6", "--solver", solver}).at(0)["count"] == 4);
        CHECK_CONTAINS(
            puzzlesat({"compare", "queens", "8", "--with", "--engine sat", "--solver", solver}).out, "agree");
    }
}

TEST_CASE("an outside solver is started without a shell, and is not believed") {
    Scratch scratch;
    const auto answering = [&](const std::string& script) {
        return puzzlesat({"solve", "queens", "8", "--solver", "sh " + scratch.write("solver.sh", script)});
    };
    const Outcome false_model = answering("echo s SATISFIABLE; echo v $(seq 64) 0; exit 10");
    CHECK_CONTAINS(false_model.out, "leaves a clause false");
    CHECK(false_model.code == 4);
    CHECK_CONTAINS(answering("echo s UNSATISFIABLE; exit 20").out, "CaDiCaL finds one");
    CHECK_CONTAINS(answering("echo broken; exit 7").err, "code 7");
    CHECK_CONTAINS(puzzlesat({"solve", "queens", "8", "--solver", "no-such-solver"}).err,
                   "a program that is installed");

    const std::string mark = scratch.path("mark");
    CHECK(puzzlesat({"solve", "queens", "8", "--solver", "true ; touch " + mark}).code != 0);
    CHECK_FALSE(std::filesystem::exists(mark));
}

TEST_CASE("an outside solver's children end at the limit, and with us") {
    if (!have_program("ps")) return;
    Scratch scratch;
    const std::string ids = scratch.path("id");
    const std::string solver =
        "sh " +
        scratch.write("slow.sh", fmt::format("sleep 500 & echo $! > {0}.new; mv {0}.new {0}; wait", ids));
    CHECK(puzzlesat({"solve", "queens", "8", "--solver", solver, "--time-limit", "2"}).code == 3);
    CHECK(ends_soon(lines_of(read_file(ids)).at(0)));

    std::filesystem::remove(ids);
    Process us({PUZZLESAT_PROGRAM, "solve", "queens", "8", "--solver", solver});
    for (int tries = 0; tries < 1000 && !std::filesystem::exists(ids); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    us.signal(SIGKILL);
    us.wait();
    CHECK(ends_soon(lines_of(read_file(ids)).at(0)));
}

TEST_CASE("limits on nodes and conflicts stop at the same place each time") {
    const Object search =
        json_from({"solve", "queens", "30", "--inference", "none", "--node-limit", "500"}).at(0);
    CHECK(search["status"] == "unknown");
    CHECK(search["stats"]["nodes"] == 500);
    const std::string formula =
        puzzlesat({"generate", "cnf", "--size", "300", "--ratio", "4.6", "--seed", "1"}).out;
    const Arguments limited{"solve", "cnf", "-", "--conflict-limit", "200", "--stats"};
    const Object first = json_from(limited, formula).at(0);
    CHECK(first["status"] == "unknown");
    CHECK(first["stats"]["conflicts"] == json_from(limited, formula).at(0)["stats"]["conflicts"]);
    CHECK(first["stats"]["cpu_seconds"] > 0);
    CHECK(first["stats"]["peak_memory_bytes"] > 1'000'000);
}

TEST_CASE("repeats are shuffled, keep the answers, and get a spread and a paired test") {
    const Arguments comparison{"compare",   "queens",
                               "7",         "--count",
                               "--with",    "FC: --inference fc",
                               "--with",    "SAT: --engine sat --presolve none",
                               "--repeats", "6"};
    std::set<int> nodes;
    const Object rows = json_from(comparison).at(0)["runs"];
    REQUIRE(rows.size() == 12);
    for (const Object& row : rows) {
        CHECK(row["count"] == 40);
        if (row["stats"].contains("nodes")) nodes.insert(row["stats"]["nodes"].get<int>());
    }
    CHECK(nodes.size() > 1);
    const std::string summary = puzzlesat(comparison).out;
    CHECK_CONTAINS(summary, "p  spread\nFC ");
    for (const std::string& line :
         lines_of(summary + puzzlesat({"compare", "queens", "8", "--preset", "ablation"}).out))
        CHECK(line.size() <= 100);
    CHECK_CONTAINS(puzzlesat({"compare", "queens", "6", "--preset", "ablation"}).out, "path consistency");
}

TEST_CASE("a study of one's own folder is sharded and resumed, and reported in LaTeX") {
    Scratch scratch;
    std::filesystem::create_directory(scratch.path("own"));
    scratch.write("own/a.txt", read_file(source_path("examples/sudoku-9x9.txt")));
    scratch.write("own/b.txt",
                  puzzlesat({"generate", "sudoku", "--count", "2", "--seed", "1", "--output", "line"}).out);
    const std::string results = scratch.path("runs.jsonl");
    Arguments study{"study",
                    "sudoku",
                    scratch.path("own"),
                    "--with",
                    R"(100% \input{x}_: --engine sat)",
                    "--with",
                    "search: --engine backtrack",
                    "-o",
                    results,
                    "--shard",
                    "1/2"};
    REQUIRE(puzzlesat(study).code == 0);
    const std::size_t share = lines_of(read_file(results)).size();
    CHECK((share > 0 && share < 6));
    const std::string first = lines_of(read_file(results)).at(0) + '\n';
    scratch.write("runs.jsonl", first);
    REQUIRE(puzzlesat(study).code == 0);
    CHECK(read_file(results).starts_with(first));
    CHECK(lines_of(read_file(results)).size() == share);
    Arguments other_shard(study.begin(), study.end() - 4);
    other_shard.insert(other_shard.end(), {"--shard", "2/2", "-o", scratch.path("rest.jsonl")});
    REQUIRE(puzzlesat(other_shard).code == 0);
    CHECK(lines_of(read_file(scratch.path("rest.jsonl"))).size() == 6 - share);

    REQUIRE(puzzlesat({"report", results, "-o", scratch.path("tables.tex")}).code == 0);
    for (const std::string& line : lines_of(read_file(scratch.path("tables.tex"))))
        CHECK((line.starts_with('%') || line.find("\\input") == std::string::npos));
    CHECK_CONTAINS(read_file(scratch.path("tables.tex")), "\n100\\% ");
    if (have_program("gnuplot")) {
        REQUIRE(puzzlesat({"report", results, "--charts", scratch.path("charts"), "--chart-format", "pdf"})
                    .code == 0);
        int figures = 0;
        for (const auto& file : std::filesystem::directory_iterator(scratch.path("charts")))
            figures += read_file(file.path()).starts_with("%PDF") ? 1 : 0;
        CHECK(figures > 0);
    }

    scratch.write("own/a.txt", two_solutions);
    CHECK(puzzlesat(study).code == 2);
    CHECK(lines_of(read_file(results)).size() == share);
}

TEST_CASE("a study sweeps a parameter of a MiniZinc model") {
    if (!have_program("minizinc")) return;
    Scratch scratch;
    const std::string model = scratch.write("holes.mzn",
                                            "int: n; array[1..n] of var 1..4: x; constraint forall(i, j in "
                                            "1..n where i < j)(x[i] != x[j]); solve satisfy;");
    REQUIRE(
        puzzlesat({"study", model, "--sweep", "n=3:5:1", "--threads", "1", "-o", scratch.path("runs.jsonl")})
            .code == 0);
    std::vector<std::string> verdicts;
    for (const Object& trial : objects_in(read_file(scratch.path("runs.jsonl"))))
        verdicts.push_back(trial["status"]);
    CHECK(verdicts == std::vector<std::string>{"solved", "solved", "unsatisfiable"});
}

}  // namespace puzzlesat::test
