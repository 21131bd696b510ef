#include <csignal>
#include <filesystem>

#include <fmt/format.h>

#include "formats/puzzle_source.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

std::ptrdiff_t files_in(const Scratch& scratch) {
    return std::distance(std::filesystem::directory_iterator(scratch.path("")), {});
}

}  // namespace

TEST_CASE("every command reports a full disk") {
    for (const char* command :
         {"--help", "--version", "solve --help", "solve queens 8", "count queens 6 --list", "show queens 8",
          "compare queens 4", "verify queens 1 1", "encode queens 8", "generate sudoku", "explain queens 3",
          "solve cnf 'p cnf 1 0'", "study 3sat --size 5 --ratio 1 --trials 1",
          "study 3sat --size 5 --ratio 1 --trials 1 | \"$0\" report -"}) {
        const Outcome outcome = puzzlesat_in_shell(fmt::format("\"$0\" {} >/dev/full", command));
        CAPTURE(command);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, "standard output: cannot write: No space left on device");
    }
}

TEST_CASE("a file that cannot be finished leaves the old one and nothing else") {
    for (const char* command :
         {"encode queens 30 -o", "count queens 10 --list -o", "generate sudoku --count 500 -o",
          "solve queens 40 --output svg -o", "count queens 8 --inference fc --trace",
          "solve queens 12 r1c1 r2c3 r3c5 r4c2 r5c4 r6c12 r7c9 --proof"}) {
        Scratch scratch;
        const std::string path = scratch.write("result", "old");
        const Outcome outcome = puzzlesat_in_shell(fmt::format("ulimit -f 2; \"$0\" {} {}", command, path));
        CAPTURE(command);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, "cannot write: File too large");
        CHECK(read_file(path) == "old");
        CHECK(files_in(scratch) == 1);
    }
}

TEST_CASE("a closed pipe ends endless work with a message") {
    for (const char* command : {"count latin 9 --list", "generate sudoku --count 1000000000 --output line",
                                "study 3sat --size 5 --trials 1000000"}) {
        const Outcome outcome =
            puzzlesat_in_shell(fmt::format("(\"$0\" {}; echo code $? >&2) | head -n 1", command));
        CAPTURE(command);
        CHECK_CONTAINS(outcome.err, "standard output: cannot write: Broken pipe\ncode 2\n");
    }
}

TEST_CASE("an interrupt keeps the old file and puts the results so far beside it") {
    for (const int signal : {SIGINT, SIGTERM}) {
        Scratch scratch;
        const std::string path = scratch.write("result", "old");
        // The second input's error shows that the first is done, and the third never ends.
        Process process({"sh", "-c",
                         R"(exec "$0" solve 1.3434122143432. missing.txt - --output line -o "$1" 2>&1)",
                         PUZZLESAT_PROGRAM, path});
        REQUIRE(process.await_lines(1));
        process.signal(signal);
        const Outcome outcome = process.wait(false);
        CHECK(outcome.code == 3);
        CHECK_CONTAINS(outcome.out, "the old file is kept");
        CHECK(read_file(path) == "old");
        CHECK(read_file(path + ".partial").starts_with("1234341221434321\ninvalid\n"));
        CHECK(files_in(scratch) == 2);
    }
}

TEST_CASE("a time limit stops MiniZinc's flattening") {
    if (!have_program("minizinc")) return;
    Scratch scratch;
    const std::string model = scratch.write(
        "slow.mzn",
        "int: n = sum(i in 1..100000)(sum(j in 1..100000)(i * j mod 2));\nvar 0..1: x;\nconstraint x < n;\n");
    const Outcome outcome = puzzlesat({"solve", model, "--time-limit", "0.2"});
    CHECK(outcome.code == 0);
    CHECK_CONTAINS(outcome.out,
                   "the time limit was reached before the input was read to its end\n=====UNKNOWN=====");
}

TEST_CASE("a time limit stops the reading of one input and not the next") {
    Scratch scratch;
    std::string edges;
    for (int i = 0; i < 200'000; ++i) edges += fmt::format("{} {}\n", i, i + 1);
    const std::vector<Object> results =
        json_from({"solve", "coloring", scratch.write("path", edges), "a b / b c", "--time-limit", "0.002"});
    REQUIRE(results.size() == 2);
    CHECK(results[0]["status"] == "unknown");
    CHECK_CONTAINS(results[0]["message"].get<std::string>(), "before the input was read to its end");
    CHECK(results[1]["name"] == "a b / b c");
}

TEST_CASE("a deadline stops the reading of a puzzle inside one line of JSON or CSV") {
    const std::string formula = puzzlesat({"generate", "cnf", "--seed", "1", "--size", "5000"}).out;
    Scratch scratch;
    for (const char* form : {"json", "csv"}) {
        CAPTURE(form);
        const std::string saved = puzzlesat({"show", scratch.write("a.cnf", formula), "--output", form}).out;
        auto lines = LineReader::from_text(saved, {"saved", 1});
        LineReader& input = *lines;
        PuzzleSource source(find_kind("cnf")->format, std::move(lines), {});
        input.set_deadline({0, nullptr});
        CHECK_THROWS_AS(source.next(), Stopped);
    }
}

TEST_CASE("a formula that is not read in time is unknown and hides no error") {
    Scratch scratch;
    const std::string large = scratch.path("large.cnf");
    REQUIRE(puzzlesat({"generate", "cnf", "--seed", "1", "--size", "30000", "-o", large}).code == 0);
    const std::string result = scratch.write("result", "s SATISFIABLE\n");
    CHECK(puzzlesat({"solve", large, "--time-limit", "0.001", "-o", result}).code == 0);
    CHECK_CONTAINS(read_file(result), "s UNKNOWN");
    CHECK(puzzlesat({"solve", large, "missing.cnf", "--time-limit", "0.001"}).code == 2);
}

#ifndef PUZZLESAT_SANITIZED  // Sanitizers reserve terabytes of address space.
TEST_CASE("running out of memory ends with a message wherever it happens") {
    for (const char* command :
         {"solve queens 50000000", "generate cnf --size 400000 --output json",
          "solve cnf 'p cnf 20000000 0' --output line", "generate coloring --size 5000000 --ratio 9",
          "solve queens 9000 --engine backtrack", "solve magic 30 --engine sat --alldiff log --time-limit 20",
          "solve coloring 'p edge 10000000 0 / c' --colors 100"}) {
        const Outcome outcome =
            puzzlesat_in_shell(fmt::format("ulimit -v 200000; \"$0\" {} --threads 1", command));
        CAPTURE(command, outcome.err);
        CHECK((outcome.code == 3 || outcome.code == 2 || (outcome.code == 0 && outcome.out == "unknown\n")));
        CHECK_CONTAINS(outcome.out + outcome.err, "memory");
    }
}
#endif

TEST_CASE("CaDiCaL's environment variables change nothing") {
    const Scratch scratch;
    const std::string command = "\"$0\" count queens 6 7 --engine sat --list --threads 2 --output line";
    const Outcome plain = puzzlesat_in_shell(command);
    for (const std::string& variables :
         {std::string("CADICAL_QUIET=0 CADICAL_VERBOSE=3 CADICAL_REPORT=1"),
          std::string("CADICAL_PHASE=0 CADICAL_REVERSE=1"),
          std::string("CADICAL_CHECKFROZEN=1 CADICAL_CHECK=1 CADICAL_FACTOR=1 CADICAL_LRAT=1"),
          "CADICAL_API_TRACE=" + scratch.path("trace"), "CADICALAPITRACE=" + scratch.path("trace")}) {
        const Outcome outcome = puzzlesat_in_shell(fmt::format("{} {}", variables, command));
        CAPTURE(variables);
        CHECK((outcome.code == 0 && outcome.out == plain.out && outcome.err.empty()));
    }
    CHECK(lines_of(plain.out).size() == 4 + 40);
    CHECK(files_in(scratch) == 0);
}

}  // namespace puzzlesat::test
