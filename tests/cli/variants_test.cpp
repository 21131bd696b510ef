#include <map>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/repeated.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* blank_rows = "....\n....\n....\n....\n";

Object first_json(const Arguments& arguments, const std::string& input = "") {
    return json_from(arguments, input).at(0);
}

std::string generated_variant(Arguments options) {
    options.insert(options.begin(), {"generate", "--seed", "3"});
    const Outcome outcome = puzzlesat(options);
    CAPTURE(outcome.err);
    REQUIRE(outcome.code == 0);
    return outcome.out;
}

/// What the corpus says of one puzzle.
struct ExpectedVariant {
    std::string count;
    std::vector<int> solution;
};

std::map<std::string, std::vector<ExpectedVariant>> expected_variants(const std::string& folder) {
    std::map<std::string, std::vector<ExpectedVariant>> by_file;
    const std::vector<std::string> rows = lines_of(read_file(folder + "expected.tsv"));
    for (const std::string& line : std::span(rows).subspan(1)) {
        const std::vector<std::string> row = split_csv(line, '\t');
        ExpectedVariant& expected = by_file[row[0]].emplace_back(ExpectedVariant{row[4], {}});
        for (const std::string_view word : split_words(row[5], ",/")) {
            if (std::stoi(row[2]) > 9) expected.solution.push_back(parse_integer(word).value());
            for (const char digit : std::stoi(row[2]) > 9 ? "" : word)
                expected.solution.push_back(digit - '0');
        }
    }
    return by_file;
}

/// The number of puzzles that were finished.
int check_variant_file(const std::string& path, const std::vector<ExpectedVariant>& expected,
                       const Arguments& options) {
    Arguments command{"count", path, "--limit", "2", "--list", "--threads", "1"};
    command.insert(command.end(), options.begin(), options.end());
    if (expected[0].count != "1") command.emplace_back("--ignore-drawings");
    std::size_t puzzle = 0;
    int finished = 0;
    for (const Object& record : json_from(command)) {
        CAPTURE(path, puzzle);
        REQUIRE(record["status"] != "invalid");
        const auto& [count, solution] = expected.at(puzzle);
        if (record.contains("solution") && count == "1" && !solution.empty())
            CHECK(record["solution"] == Object(solution));
        if (record.contains("solution")) continue;
        if (record["status"] != "unknown" && count != "?") CHECK(record["count"] == std::stoi(count));
        finished += record["status"] != "unknown" ? 1 : 0;
        ++puzzle;
    }
    CHECK(puzzle == expected.size());
    return finished;
}

}  // namespace

TEST_CASE("every variant of the corpus reads and no engine contradicts its answer") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    int finished = 0;
    for (const auto& [file, expected] : expected_variants(corpus + "variants/")) {
        const std::string path = fmt::format("{}variants/{}", corpus, file);
        finished += check_variant_file(path, expected, {"--time-limit", "0.1"});
        if (!is_sanitized) check_variant_file(path, expected, {"--time-limit", "0.03", "--engine", "sat"});
    }
    CHECK(finished > 20);  // So many need next to no search.
}

TEST_CASE("a variant is never taken for a classic in a batch") {
    const std::string nine = lines_of(read_file(source_path("examples/sudoku-batch.txt"))).back();
    const std::string batch = repeated(nine + '\n', 5);
    CHECK(puzzlesat({"count", "-", "--output", "line", "--rule", "anti-king", "--rule", "diagonal"}, batch)
              .out == repeated("0\n", 5));
    const std::string variant = puzzlesat({"show", "-", "--rule", "anti-king", "--output", "line"}, nine).out;
    CHECK(puzzlesat({"count", "-", "--output", "line"}, batch + variant + batch).out ==
          repeated("1\n", 5) + "0\n" + repeated("1\n", 5));
    CHECK(puzzlesat({"count", "latin", "-"}, variant).code == 2);
    CHECK_CONTAINS(puzzlesat({"count", nine, "--rule", "cage"}).err, "anti-knight");
}

TEST_CASE("every command works on a variant") {
    Scratch scratch;
    const std::string file =
        scratch.write("killer.txt", generated_variant({"6", "--rule", "killer", "--rule", "sandwich"}));
    const std::string solution = puzzlesat({"solve", file, "--output", "line"}).out;
    CHECK(first_json({"count", file, "--certify"})["certified"] == true);
    CHECK(puzzlesat({"compare", file, "--time-limit", "0.2"}).code == 0);
    CHECK(puzzlesat({"verify", file, "-"}, solution).out == "valid\n");
    CHECK_CONTAINS(puzzlesat({"verify", file, "123456456123231564564231312645645312"}).out,
                   " is broken by r1c");
    puzzlesat({"encode", file, "--presolve", "none", "-o", scratch.path("f.cnf")});
    CHECK(puzzlesat({"decode", scratch.path("f.cnf"), "-", "--output", "line"},
                    puzzlesat({"solve", scratch.path("f.cnf")}).out)
              .out == solution);
}

TEST_CASE("explain takes cages and lines for clues") {
    const Object conflict =
        first_json({"explain", "-"},
                   "1...\n....\n....\n....\ncage 7: r4c1 r4c2\nthermo: r1c2 r1c1\nx-sum 3: r2c1-r2c4\n");
    CHECK(conflict["conflict"] == Object{"r1c1", "thermo: r1c2 r1c1"});
    const std::string full = "1234\n3412\n2143\n4321\n";
    const Object spare =
        first_json({"explain", "-", "--redundant"}, "12.4\n.412\n214.\n4.21\nx-sum 8: r2c1-r2c4\n");
    CHECK(spare["redundant"].back() == "x-sum 8: r2c1-r2c4");
    // Without the mark, the negative rule would break the puzzle.
    const Object kept = first_json({"explain", "-", "--redundant"},
                                   full +
                                       "negative-difference 3\nwhite-dot 3: r2c2 r2c3\nwhite-dot 3: r3c2 "
                                       "r3c3\nwhite-dot 3: r2c2 r3c2\nwhite-dot 3: r2c3 r3c3\n");
    CHECK(kept["redundant"].back() == "negative-difference 3");
}

TEST_CASE("prose is mentioned where a puzzle has no solution or several") {
    const std::string prose = "puzzlesat-variant 1\nprose: Snakes are odd.\n";
    for (const char* command : {"solve", "count", "explain"}) {
        CHECK_CONTAINS(puzzlesat({command, "-"}, prose + blank_rows + "diagonal\n").err, "prose");
        CHECK_CONTAINS(puzzlesat({command, "-"}, prose + blank_rows + "cage 2: r1c1 r1c2\n").err, "prose");
        CHECK(puzzlesat({command, "-"}, prose + "1234\n3412\n2143\n432.\n").err.empty());
    }
}

TEST_CASE("a samurai is solved in each way of writing it") {
    Scratch scratch;
    const std::string text = generated_variant({"--rule", "samurai"});
    const Object shown = first_json({"show", "-"}, text);
    std::string dotted;
    for (const int value : shown["cells"])
        dotted += std::to_string(value) + (dotted.size() % 22 == 20 ? "\n" : "");
    const std::string bare = text.substr(text.find('\n') + 1, text.find("grid:") - text.find('\n') - 1);
    std::string line = bare;
    std::erase_if(line, [](char c) { return c == ' ' || c == '\n'; });
    for (const std::string& form : {text, dotted, bare, line, shown.dump()}) {
        CAPTURE(form);
        CHECK(puzzlesat({"count", "-"}, form).out == "1 solution\n");
    }
    const std::string file = scratch.write("samurai.txt", text);
    for (const char* output : {"text", "line", "grid", "json", "csv"})
        CHECK(puzzlesat({"verify", file, "-"}, puzzlesat({"solve", file, "--output", output}).out).out ==
              "valid\n");
    CHECK(puzzlesat({"show", file, "--output", "link"}).code == 2);
}

TEST_CASE("generated variants have one solution and with --minimal no needless clue") {
    for (const char* rule :
         {"killer",     "jigsaw",  "diagonal", "thermo",   "kropki",  "kenken",       "futoshiki",
          "skyscraper", "towers",  "arrow",    "renban",   "whisper", "palindrome",   "between",
          "zipper",     "modular", "xv",       "sandwich", "x-sum",   "little-killer"}) {
        CAPTURE(rule);
        const std::string puzzles =
            generated_variant({"6", "--rule", rule, "--count", "3", "--output", "line"});
        CHECK(puzzlesat({"count", "-", "--engine", "sat", "--output", "line"}, puzzles).out == "1\n1\n1\n");
        const Object spare = first_json({"explain", "-", "--redundant"},
                                        generated_variant({"6", "--rule", rule, "--minimal"}));
        CHECK(spare["unique"] == true);
        CHECK((spare["redundant"].empty() || spare["redundant"] == Object{"diagonal"}));
    }
    CHECK(first_json({"show", "-"}, generated_variant({"--rule", "killer"}))["givens"] == 0);
    CHECK(puzzlesat({"generate", "4", "--seed", "1", "--rule", "anti-king"}).code == 2);
}

TEST_CASE("a share of givens is one of the cells that grids cover") {
    const Object puzzle =
        json_from({"generate", "--rule", "samurai", "--givens", "60%", "--seed", "1"}).at(0);
    CHECK(std::ranges::count_if(puzzle["cells"], [](const Object& cell) { return cell > 0; }) ==
          369 * 60 / 100);
}

TEST_CASE("generate refuses what it cannot make or write") {
    CHECK_CONTAINS(puzzlesat({"generate", "256", "--rule", "jigsaw"}).err, "needs a side from 3 to 16");
    CHECK_CONTAINS(puzzlesat({"generate", "wordsearch", "--words", "and/or"}).err, "a grid cannot hold");
}

TEST_CASE("the boxes that are drawn hold under rules in any notation") {
    const std::string upper = repeated(". . | . . | . .\n", 3);
    const std::string grid = upper + "----+-----+----\n" + upper + '\n';
    for (const char* rule : {"thermo: r2c1 r2c2\n", ".Thermo~R2C1~R2C2\n"})
        CHECK(json_from({"show", "-"}, grid + rule).at(0)["box_rows"] == 3);
}

TEST_CASE("generate follows a pattern and reaches few givens") {
    Scratch scratch;
    const std::string pattern =
        "xx.....x.\nx..x...x.\n..x.x...x\n.x...x...\n..x.x.x..\n...x...x.\nx...x.x..\n.x...x..x\n.x.....xx\n";
    std::string puzzle = generated_variant(
        {"--pattern", scratch.write("pattern.txt", "My pattern\n" + pattern), "--output", "line"});
    CHECK(puzzlesat({"count", "-"}, puzzle).out == "1 solution\n");
    std::ranges::replace_if(puzzle, is_digit, 'x');
    std::string marks = pattern;
    std::erase(marks, '\n');
    CHECK(puzzle == marks + '\n');
    if (is_sanitized) return;
    const std::string sparse = generated_variant({"--givens", "19", "--output", "line"});
    CHECK(std::ranges::count_if(sparse, is_digit) == 19);
    CHECK(puzzlesat({"count", "-", "--engine", "sat"}, sparse).out == "1 solution\n");
}

TEST_CASE("true candidates are those of some solution also where there are very many") {
    const Object shown = first_json({"show", "-", "--true-candidates"},
                                    "123......" + std::string(72, '.') + "\nthermo: r2c1-r2c3\n");
    CHECK(shown["candidates"][9] == Object{4, 5, 6, 7});
    CHECK(shown["candidates"][80].size() == 9);
    CHECK(first_json({"show", "-", "--true-candidates"}, std::string(blank_rows) + "anti-king\n")["status"] ==
          "unsatisfiable");
    CHECK(first_json({"explain", two_solutions, "--suggest"})["suggestions"].size() == 8);
}

TEST_CASE("each word of a generated word search occurs once") {
    for (const char* seed : {"1", "2", "3"}) {
        const std::string puzzle =
            puzzlesat({"generate", "wordsearch", "--words", "cats,cat,dog,go,Stra\u00dfe", "--seed", seed})
                .out;
        CHECK(puzzlesat({"count", "wordsearch", "-", "--straight", "--output", "line"}, puzzle).out ==
              repeated("1\n", 5));
    }
}

}  // namespace puzzlesat::test
