#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

void require_counts_as_by_sat(const std::string& batch) {
    const Outcome by_sat =
        puzzlesat({"count", "-", "--limit", "3", "--output", "line", "--engine", "sat"}, batch);
    const Outcome by_kernel = puzzlesat({"count", "-", "--limit", "3", "--output", "line"}, batch);
    REQUIRE(by_kernel.out == by_sat.out);
    REQUIRE(by_kernel.err == by_sat.err);
    REQUIRE(by_kernel.code == by_sat.code);
}

/// Line by line, the kernel's answers are those that JSON gives after the puzzle's own check.
void require_lines_as_in_json(const std::string& path) {
    const std::string lines = puzzlesat({"solve", path, "--output", "line", "--threads", "3"}).out;
    std::string expected;
    for (const Object& result : json_from({"solve", path, "--threads", "1"})) {
        expected += result["status"] == "solved"
                        ? fmt::format("{}\n", fmt::join(result["solution"].get<std::vector<int>>(), ""))
                        : result["status"].get<std::string>() + '\n';
    }
    REQUIRE(lines == expected);
}

}  // namespace

TEST_CASE("a batch of 9x9 with odd lines between gets the answers and the messages that SAT gives") {
    Random random(1);
    std::string batch;
    for (int i = 0; i < rounds(5000); ++i) {
        std::vector<int> givens = random_grid({3, 3}, random.between(40, 55), random).givens;
        if (random.percent(10)) givens[random.between(0, 80)] = random.between(1, 9);
        const std::string line = fmt::format("{}", fmt::join(givens, ""));
        const std::array<std::string, 7> odd{
            line + '\r', line + " # note", "# note", line.substr(1), 'x' + line.substr(1), "", two_solutions};
        batch += (random.percent(1) ? odd[random.below(odd.size())] : line) + '\n';
    }
    require_counts_as_by_sat(batch);
    Scratch scratch;
    require_lines_as_in_json(scratch.write("batch.txt", batch));
}

TEST_CASE("the records of a batch of 9x9 are those that each puzzle would get by itself") {
    Random random(2);
    std::string batch;
    for (int i = 0; i < 200; ++i) {
        std::vector<int> givens = random_grid({3, 3}, random.between(40, 60), random).givens;
        if (random.percent(10)) givens[random.between(0, 80)] = random.between(1, 9);
        batch += fmt::format("{}\n", fmt::join(givens, ""));
    }
    Scratch scratch;
    const std::string path =
        scratch.write(fmt::format("a \"b\", {} {}", SIZE_MAX, batch.substr(0, 81)), batch);
    const std::regex time(R"(,"cpu_seconds"[^}]*|\d\.\d+(e-\d+)?|\de-\d+)");
    for (const char* format : {"json", "csv"}) {
        for (Arguments arguments :
             {Arguments{"solve"}, Arguments{"count"}, Arguments{"count", "--limit", "2"}}) {
            arguments.insert(arguments.end(), {path, "--output", format});
            const Outcome together = puzzlesat(arguments);
            arguments.emplace_back("--stats");  // Each then has a record of its own.
            const Outcome apart = puzzlesat(arguments);
            CHECK(std::regex_replace(together.out, time, "") == std::regex_replace(apart.out, time, ""));
            CHECK((together.code == apart.code && lines_of(together.out).size() >= 200));
        }
    }
}

TEST_CASE("a sparse 9x9 that the kernel cannot refute goes to the general engines") {
    // From Peter Norvig's essay on Sudoku. Its contradiction lies in one box, and elsewhere nearly anything
    // goes.
    const char* const sparse =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    const Object result = json_from({"solve", sparse}).at(0);
    CHECK(result["status"] == "unsatisfiable");
    CHECK_FALSE(result.contains("kernel"));
    CHECK(json_from({"solve", std::string(81, '.')}).at(0)["kernel"] == "bit-sliced");
}

TEST_CASE("the 9x9 kernel counts the corpus as SAT does") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    for (const char* name : {"17_clue", "forum_hardest_1905_11plus", "serg_multi_solution",
                             "magictour_top1465", "norvig_10k", "emerentius_invalid", "tdoku_test_puzzles"}) {
        const std::vector<std::string> lines = lines_of(read_file(corpus + "sudoku9/" + name + ".txt"));
        std::string sample;
        for (std::size_t i = 0; i < lines.size(); i += 1 + lines.size() / rounds(300))
            sample += lines[i] + '\n';
        INFO(name);
        require_counts_as_by_sat(sample);
    }
}

}  // namespace puzzlesat::test
