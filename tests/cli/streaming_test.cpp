#include <csignal>

#include "formats/grid/draw.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* easy = "1.3434122143432.\n";

/// An empty 100x100 grid, which no test waits for.
std::string endless() {
    return std::string(10'000, '.') + " # symbols=decimal\n";
}

std::string random_batch(int count) {
    Random random(4);
    std::string batch;
    for (int i = 0; i < count; ++i) {
        const Grid grid = random_grid({3, 3}, random.between(20, 60), random);
        batch += draw_line(grid, grid.givens) + '\n';
    }
    return batch;
}

}  // namespace

TEST_CASE("output does not depend on the number of threads") {
    const std::string batch = random_batch(300);
    const Outcome alone = puzzlesat({"solve", "-", "--output", "line", "--threads", "1"}, batch);
    CHECK(alone.code == 0);
    CHECK(lines_of(alone.out).size() == 300);
    CHECK(alone.err.empty());
    CHECK((puzzlesat({"solve", "-", "--output", "line", "--threads", "7"}, batch).out == alone.out));

    const Arguments listing{"count", "-", "--list", "--limit", "5", "--output", "line", "--threads"};
    const auto list_with = [&](const char* threads) {
        Arguments arguments = listing;
        arguments.emplace_back(threads);
        return puzzlesat(arguments, batch).out;
    };
    CHECK((list_with("1") == list_with("7")));
}

TEST_CASE("a batch reports each failure in its place and exits with the highest code") {
    const Outcome outcome = puzzlesat({"solve", "-", "missing.txt", "11..............", "--output", "line"},
                                      std::string(easy) + "12345\n" + easy);
    CHECK(outcome.out == "1234341221434321\ninvalid\n1234341221434321\ninvalid\nunsatisfiable\n");
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, "<stdin>:2: the line has 5 cells");

    const Object bad = json_from({"solve", "-"}, std::string(easy) + "12345\n").at(1);
    CHECK(bad["status"] == "invalid");
    CHECK_CONTAINS(bad["message"].get<std::string>(), "<stdin>:2");
}

TEST_CASE("puzzles before unreadable data are still solved") {
    const Outcome outcome = puzzlesat({"solve", "-", "--output", "line"}, easy + std::string(1, '\0'));
    CHECK(outcome.out == "1234341221434321\ninvalid\n");
    CHECK_CONTAINS(outcome.err, "<stdin>:2: this is binary");
}

TEST_CASE("a time limit gives unknown and the batch goes on") {
    const Outcome outcome = puzzlesat(
        {"solve", "-", "--time-limit", "0.5", "--threads", "1", "--output", "line"}, endless() + easy);
    CHECK(outcome.code == 3);
    CHECK(outcome.out == "unknown\n1234341221434321\n");
    CHECK_CONTAINS(outcome.err, "time limit");
}

TEST_CASE("a count that runs out of time keeps what it found") {
    const Outcome outcome =
        puzzlesat({"count", std::string(81, '.'), "--time-limit", "1", "--output", "json"});
    CHECK(outcome.code == 3);
    const Object total = objects_in(outcome.out).at(0);
    CHECK(total["status"] == "unknown");
    CHECK(total["complete"] == false);
    CHECK(total["count"] > 0);
}

TEST_CASE("an answer comes before the next puzzle is sent") {
    Process process({PUZZLESAT_PROGRAM, "solve", "-", "--output", "line"});
    process.send(random_batch(1));
    CHECK(process.await_lines(1));
    CHECK(process.wait().code == 0);
}

TEST_CASE("an interrupt stops search and reading and keeps what is finished") {
    for (const int signal : {SIGINT, SIGTERM}) {
        Process process({PUZZLESAT_PROGRAM, "solve", "-", "--output", "line", "--threads", "2"});
        process.send(random_batch(3) + endless());
        REQUIRE(process.await_lines(3));
        process.signal(signal);
        const Outcome outcome = process.wait(false);
        CHECK(outcome.code == 3);
        CHECK_CONTAINS(outcome.err, "interrupted");
        const std::vector<std::string> lines = lines_of(outcome.out);
        CHECK(lines.at(2).size() == 81);
        CHECK((lines.size() == 3 || lines.back() == "unknown"));
    }
}

}  // namespace puzzlesat::test
