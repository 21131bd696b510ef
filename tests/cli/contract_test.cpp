#include <filesystem>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* first_solution = "1234341221434321";

}  // namespace

TEST_CASE("JSON has the fields of the contract") {
    const Object solved =
        json_from({"solve", two_solutions, "--engine", "sat", "--alldiff", "order", "--seed", "7"}).at(0);
    CHECK(solved["schema"] == 1);
    CHECK(solved["kind"] == "sudoku");
    CHECK(solved["name"] == two_solutions);
    CHECK(solved["status"] == "solved");
    CHECK(solved["solution"].size() == 16);
    CHECK(solved["engine"] == "sat");
    CHECK(solved["config"]["alldiff"] == "order");
    CHECK(solved["config"]["seed"] == 7);
    CHECK(solved["seconds"].is_number());
    for (const char* counter : {"variables", "clauses", "conflicts"}) {
        CHECK(solved["stats"][counter].is_number_unsigned());
    }

    const Object shown =
        json_from({"show", "-", "--candidates", "--box", "3x2"}, "\n1" + std::string(35, '.')).at(0);
    CHECK(shown["name"] == "<stdin>:2");
    CHECK(std::vector<int>{shown["n"], shown["box_rows"], shown["box_cols"], shown["cells"][0],
                           shown["cells"][1]} == std::vector{6, 3, 2, 1, 0});
    CHECK(shown["candidates"][1] == Object{2, 3, 4, 5, 6});
}

TEST_CASE("bad usage exits 2 with a message and no output") {
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{}, "solve"},
        {{"unsolve", two_solutions}, "unsolve"},
        {{"solve"}, "INPUT"},
        {{"solve", "kakuro", two_solutions}, "nor a kind"},
        {{"solve", "sudoku"}, "no input"},
        {{"solve", "missing-puzzle-file.txt"}, "missing-puzzle-file.txt: cannot open"},
        {{"solve", "-"}, "no puzzle"},
        {{"solve", two_solutions, "--alldiff", "magic"}, "conflict, dual, order, log"},
        {{"solve", two_solutions, "--box", "3by3"}, "--box"},
        {{"solve", two_solutions, "--box", "3x3"}, "--box 3x3"},
        {{"solve", two_solutions, "--symbols", "runes"}, "--symbols"},
        {{"solve", two_solutions, "--time-limit", "nan"}, "--time-limit"},
        {{"solve", two_solutions, "--threads", "0"}, "--threads"},
        {{"solve", two_solutions, "-o", "/no/such/folder/out"}, "cannot write"},
        {{"solve", two_solutions, two_solutions, "--output", "svg"}, "-o FOLDER"},
        {{"count", two_solutions, "--limit", "0"}, "--limit"},
        {{"count", two_solutions, "--output", "svg"}, "--output"},
        {{"show", two_solutions, "--candidates", "--output", "line"}, "--candidates"},
        {{"verify", two_solutions}, "two inputs"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = puzzlesat(arguments);
        INFO(message);
        CHECK(outcome.code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("help shows the defaults") {
    const Outcome help = puzzlesat({"solve", "--help"});
    CHECK(help.code == 0);
    for (const char* word : {"default: probe", "wdeg)", "--no-restarts", "default: dual", "auto)", "text)",
                             "--box", "--time-limit"}) {
        CHECK_CONTAINS(help.out, word);
    }
    CHECK_CONTAINS(puzzlesat({"--version"}).out, "CaDiCaL");
}

TEST_CASE("verify tells a wrong solution from a bad file") {
    CHECK(puzzlesat({"verify", two_solutions, first_solution}).out == "valid\n");
    const Outcome wrong = puzzlesat({"verify", two_solutions, "1234341221434312"});
    CHECK(wrong.code == 1);
    CHECK(wrong.out == "not valid: r4c3 holds 1, but the puzzle gives 2\n");
    CHECK(puzzlesat({"verify", two_solutions, two_solutions}).code == 1);
    CHECK(puzzlesat({"verify", two_solutions, std::string(81, '1')}).code == 1);
    CHECK(puzzlesat({"verify", two_solutions, "-"}, "12343412214343\n").code == 2);
    CHECK(puzzlesat({"verify", two_solutions, "-"}, "").code == 2);
    CHECK(
        puzzlesat({"verify", two_solutions, "-"}, std::string(first_solution) + '\n' + first_solution).code ==
        2);
}

TEST_CASE("verify keeps a batch in step across puzzles without a solution") {
    Scratch scratch;
    const std::string batch =
        scratch.write("batch", std::string(two_solutions) + "\n11..............\n1234\n" + two_solutions);
    for (const char* format : {"text", "line", "grid", "json", "csv"}) {
        INFO(format);
        const std::string solutions = puzzlesat({"solve", batch, "--output", format}).out;
        CHECK(puzzlesat({"verify", batch, "-", "--output", "line"}, solutions).out ==
              "valid\nwrong\ninvalid\nvalid\n");
    }
}

TEST_CASE("show converts a batch between formats without loss") {
    const std::string batch = std::string(two_solutions) + "\n1" + std::string(35, '.') + " # box=3x2\n" +
                              read_file(source_path("examples/sudoku-36x36.txt"));
    const std::string expected = puzzlesat({"show", "-", "--output", "grid"}, batch).out;
    REQUIRE(lines_of(expected).size() == 3 + 4 + 6 + 36);
    for (const char* format : {"text", "line", "grid", "json", "csv"}) {
        INFO(format);
        CHECK(puzzlesat({"show", "-", "--output", "grid"},
                        puzzlesat({"show", "-", "--output", format}, batch).out)
                  .out == expected);
    }
}

TEST_CASE("tables of spaced puzzles and batches of tiny grids read back") {
    const std::string large = source_path("examples/sudoku-36x36.txt");
    CHECK(puzzlesat({"show", "-"}, puzzlesat({"show", large, "--output", "csv"}).out).out ==
          puzzlesat({"show", large}).out);
    const std::string tiny = "3 1 3\n1 0 0\n0 0 0\n0 0 0\n3 3 1\n0 0 0\n0 0 0\n0 0 2\n";
    CHECK(puzzlesat({"show", "-", "--output", "grid"}, tiny).out == tiny);
}

TEST_CASE("show draws candidates before and after presolve") {
    CHECK_CONTAINS(puzzlesat({"show", "1.....2........3", "--candidates"}).out, "| 1   234  | 34 4   |\n");
    CHECK_CONTAINS(puzzlesat({"show", "1.....2........3", "--candidates", "--presolve", "singles"}).out,
                   "| 1  2   | 3  4 |\n");
}

TEST_CASE("a hostile file name stays text in every format") {
    Scratch scratch;
    const std::string path = scratch.write("<b>&\",\n1 0\n--quiet=0\xff.txt", two_solutions);
    CHECK_CONTAINS(json_from({"solve", path}).at(0)["name"].get<std::string>(), "<b>&\",\n1 0\n");
    CHECK(lines_of(puzzlesat({"solve", path, "--output", "csv"}).out).size() == 2);
    const std::string svg = puzzlesat({"solve", path, "--output", "svg"}).out;
    CHECK_CONTAINS(svg, "&#60;b&#62;&#38;&#34;,\\x0a");
    const std::string cnf = puzzlesat({"encode", path}).out;
    CHECK_CONTAINS(cnf, "\\x0a1 0\\x0a-\\x2dquiet=0\\xff.txt:1\n");
}

TEST_CASE("SVG sets the givens apart and a batch fills a folder") {
    const Scratch scratch;
    REQUIRE(puzzlesat({"solve", "-", "--output", "svg", "-o", scratch.path("out")},
                      std::string(two_solutions) + '\n' + first_solution)
                .code == 0);
    const std::vector<std::string> lines = lines_of(read_file(scratch.path("out/000001-stdin.svg")));
    const auto found = std::ranges::find_if(
        lines, [](const std::string& line) { return line.starts_with("<g class=\"found\""); });
    const auto is_symbol = [](const std::string& line) { return line.starts_with("<text"); };
    CHECK(std::count_if(lines.begin(), found, is_symbol) == 12);
    CHECK(std::count_if(found, lines.end(), is_symbol) == 4);
    CHECK(std::filesystem::exists(scratch.path("out/000002-stdin.svg")));
}

TEST_CASE("a run that fails leaves the old output file") {
    Scratch scratch;
    const std::string path = scratch.write("result", "old");
    CHECK(puzzlesat({"solve", "missing.txt", "-o", path}).code == 2);
    CHECK(puzzlesat({"encode", "-", "--time-limit", "0.001", "-o", path}, std::string(10'000, '.')).code ==
          3);
    CHECK(read_file(path) == "old");
    CHECK(puzzlesat({"solve", first_solution, "--output", "line", "-o", path}).out.empty());
    CHECK(read_file(path) == std::string(first_solution) + '\n');

    const Outcome full = puzzlesat({"solve", two_solutions, "-o", "/dev/full"});
    CHECK(full.code == 2);
    CHECK_CONTAINS(full.err, "cannot write");
}

TEST_CASE("help offers a command only the options that it heeds") {
    const auto offers = [](const char* command, const char* text) {
        return puzzlesat({command, "--help"}).out.find(text) != std::string::npos;
    };
    CHECK((offers("count", "--components") && offers("generate", "to hide")));
    CHECK_FALSE(
        (offers("solve", "--components") || offers("study", "--components") || offers("study", "to hide")));
}

}  // namespace puzzlesat::test
