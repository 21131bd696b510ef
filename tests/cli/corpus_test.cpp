#include <algorithm>
#include <cstring>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/random_puzzles.hpp"
#include "kinds/kind.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::test {

namespace {

enum Column : std::uint8_t { file, kind, puzzles, side, box_rows, box_columns, givens, digest, reading };

void check_reading(const std::string& path, const std::vector<std::string>& row) {
    const std::vector<Entry> entries = read_entries(*find_kind(row[kind]), read_file(path));
    const auto good =
        std::ranges::count_if(entries, [](const Entry& entry) { return entry.puzzle != nullptr; });
    REQUIRE(std::to_string(good) == row[puzzles]);
    REQUIRE(std::ssize(entries) == std::max<std::ptrdiff_t>(good, 1));
    if (good == 0) {
        CHECK(entries[0].error.starts_with("in:"));
        CHECK(is_digit(entries[0].error.at(3)));
        if (row[file].ends_with(".dzn"))
            CHECK_CONTAINS(entries[0].error, row[reading].substr(std::strlen("error: ")));
        if (row[reading] == "not a puzzle") CHECK_CONTAINS(entries[0].error, "not a puzzle");
        return;
    }

    const auto& first = dynamic_cast<const LatinGrid&>(*entries.front().puzzle);
    const Grid& grid = first.grid();
    CHECK(std::to_string(grid.side()) == row[side]);
    if (row[box_rows] != "?" && row[kind] == "sudoku")
        CHECK(grid.box.to_string() == row[box_rows] + 'x' + row[box_columns]);
    CHECK(run({"sha256sum"}, fmt::format("{}", fmt::join(grid.givens, ","))).out.substr(0, 12) ==
          row[digest]);
    CHECK(std::to_string(std::ssize(grid.givens) - std::ranges::count(grid.givens, 0)) == row[givens]);
    CHECK(grid.marks.empty() == (row[reading] != "candidates"));
    CHECK(first.clash().has_value() == (row[reading] == "clash"));
}

}  // namespace

TEST_CASE("corpus files are read as expected.tsv lists them") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    int checked = 0;
    for (const std::string& line : lines_of(read_file(corpus + "expected.tsv"))) {
        const std::vector<std::string> row = split_csv(line, '\t');
        if (row[file] == "file") continue;
        INFO(row[file]);
        check_reading(corpus + row[file], row);
        ++checked;
    }
    CHECK(checked > 400);
}

TEST_CASE("counts and solutions match those that tdoku publishes") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    const std::string path = corpus + "sudoku9/tdoku_test_puzzles.txt";
    const std::vector<std::string> published = lines_of(read_file(path));
    REQUIRE(published.size() == 43);
    for (const Arguments& options : std::vector<Arguments>{{"--alldiff", "dual", "--presolve", "none"},
                                                           {"--alldiff", "conflict"},
                                                           {"--alldiff", "order"},
                                                           {"--alldiff", "log"},
                                                           {"--engine", "backtrack"},
                                                           {"--inference", "fc", "--hidden-singles"},
                                                           {"--consistency", "path", "--inference", "ac3"}}) {
        const auto answers = [&](const char* command) {
            Arguments arguments{command, path, "--output", "line"};
            arguments.insert(arguments.end(), options.begin(), options.end());
            return lines_of(puzzlesat(arguments).out);
        };
        const std::vector<std::string> counts = answers("count");
        const std::vector<std::string> solutions = answers("solve");
        for (std::size_t i = 0; i < published.size(); ++i) {
            INFO(options[1] << ' ' << published[i]);
            const std::vector<std::string_view> fields = split_words(published[i], ":\r");
            CHECK(counts.at(i) == std::string(fields[1]));
            if (fields.size() > 2) CHECK(solutions.at(i) == std::string(fields[2]));
        }
    }
}

TEST_CASE("the solutions of Project Euler 96 have its sum") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    int sum = 0;
    for (const std::string& line :
         lines_of(puzzlesat({"solve", corpus + "sudoku9/p096_sudoku.txt", "--output", "line"}).out)) {
        sum += parse_integer(line.substr(0, 3)).value_or(0);
    }
    CHECK(sum == 24'702);
}

TEST_CASE("published verdicts on 9x9 collections hold") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    const auto counts = [&](const std::string& name) {
        const auto lines = lines_of(
            puzzlesat({"count", corpus + "sudoku9/" + name, "--limit", "2", "--output", "line"}).out);
        return std::set(lines.begin(), lines.end());
    };
    CHECK(counts("emerentius_invalid.txt") == std::set<std::string>{"0"});
    CHECK(counts("forum_hardest_1106.txt") == std::set<std::string>{"1"});
    CHECK(counts("magictour_top1465.txt") == std::set<std::string>{"1"});
    CHECK(counts("serg_multi_solution.txt") == std::set<std::string>{"2"});

    const std::string table = corpus + "sudoku9/puzzle_solution_clues.csv";
    CHECK(puzzlesat({"verify", table, table}).code == 0);
    CHECK(puzzlesat({"verify", corpus + "sudoku-large/uci/Npq_random12x12.txt",
                     corpus + "sudoku-large/uci/solution_random12x12.txt"})
              .code == 0);
}

}  // namespace puzzlesat::test
