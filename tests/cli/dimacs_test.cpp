#include "encoders/dimacs/dimacs.hpp"

#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/models.hpp"

namespace puzzlesat::test {

namespace {

/// Runs a real solver on the CNF, and returns its answer.
using OutsideSolver = std::string (*)(const std::string& cnf);

void check_round_trips(OutsideSolver solve) {
    const Scratch scratch;
    const std::string cnf = scratch.path("formula.cnf");
    const auto round_trip = [&](const std::string& puzzle, const std::string& options) {
        Arguments encode{"encode", puzzle, "-o", cnf};
        for (const std::string_view word : split_words(options)) encode.emplace_back(word);
        INFO(puzzle << ' ' << options);
        REQUIRE(puzzlesat(encode).code == 0);
        return puzzlesat({"decode", cnf, "-", "--output", "line"}, solve(cnf));
    };

    const std::string hard = source_path("examples/sudoku-9x9.txt");
    const std::string unique = puzzlesat({"solve", hard, "--output", "line"}).out;
    for (const EncodingOptions encoding : all_encodings()) {
        CHECK(round_trip(hard, describe(encoding) + " --presolve singles").out == unique);
    }
    for (const char* options :
         {"", "--presolve none", "--presolve none --alldiff log", "--presolve none --alldiff order"}) {
        CHECK(round_trip("1.3434122143432.", options).out == "1234341221434321\n");
        CHECK(round_trip("11..............", options).code == 1);
        CHECK(round_trip("123....4........", options).code == 1);
    }
    for (const char* name : {"examples/sudoku-16x16.txt", "examples/sudoku-36x36.txt"}) {
        CHECK(
            puzzlesat({"verify", source_path(name), "-"}, round_trip(source_path(name), "--presolve gac").out)
                .code == 0);
    }
}

/// The number of ways to assign the variables of the `c p show` lines.
int count_shown_models(const std::string& cnf) {
    std::vector<int> shown;
    for (const std::string& line : lines_of(cnf)) {
        if (!line.starts_with("c p show ")) continue;
        for (const std::string_view word : split_words(std::string_view(line).substr(9))) {
            shown.push_back(parse_integer(word).value_or(0));
        }
        REQUIRE(shown.back() == 0);
        shown.pop_back();
    }
    CadicalSolver solver(SatTuning::stock, 0);
    const auto input = LineReader::from_text(cnf, {"cnf", 1});
    read_dimacs_clauses(*input, read_dimacs_header(*input),
                        [&](std::span<const Lit> clause) { solver.add_clause(clause); });
    int count = 0;
    for (; solver.solve({}, {}, {}) == Verdict::solved; ++count) {
        std::vector<Lit> another;
        another.reserve(shown.size());
        for (const int variable : shown) {
            another.emplace_back(solver.is_true(variable) ? -variable : variable);
        }
        solver.add_clause(another);
    }
    return count;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace

TEST_CASE("decode reads cadical and the CNF passes its strict parser") {
    if (!have_program("cadical")) return;
    check_round_trips([](const std::string& cnf) { return run({"cadical", "--strict", cnf}).out; });
}

TEST_CASE("decode reads minisat") {
    if (!have_program("minisat")) return;
    check_round_trips([](const std::string& cnf) {
        run({"minisat", cnf, cnf + ".result"});
        return read_file(cnf + ".result");
    });
}

TEST_CASE("decode reads picosat") {
    if (!have_program("picosat")) return;
    check_round_trips([](const std::string& cnf) { return run({"picosat", cnf}).out; });
}

TEST_CASE("decode reads cryptominisat") {
    if (!have_program("cryptominisat5")) return;
    check_round_trips([](const std::string& cnf) { return run({"cryptominisat5", cnf}).out; });
}

TEST_CASE("counting over the shown variables counts the puzzle's solutions") {
    for (const EncodingOptions encoding : all_encodings()) {
        const std::string options = describe(encoding);
        Arguments arguments{"encode", "1..............."};
        for (const std::string_view word : split_words(options)) arguments.emplace_back(word);
        INFO(options);
        CHECK(count_shown_models(puzzlesat(arguments).out) == 72);
    }
    CHECK(count_shown_models(puzzlesat({"encode", "1.3434122143432."}).out) == 1);
}

TEST_CASE("stored CNF of format version 1 still decodes") {
    const auto decoded = [](const std::string& view, const std::string& model) {
        return puzzlesat(
                   {"decode", source_path("tests/data/version-1-" + view + ".cnf"), "-", "--output", "line"},
                   "s SATISFIABLE\nv " + model + " 0\n")
            .out;
    };
    CHECK(decoded("direct", "1 -2 -3 4 -5 6 7 -8") == "1234341221434321\n");
    CHECK(decoded("order", "-1 2 3 -4 -5 6 7 -8 9 -10 -11 12") == "3214143221434321\n");
    CHECK(decoded("bits", "-1 2 3 -4") == "1234341221434321\n");
}

TEST_CASE("decode refuses answers and formulas that it cannot trust") {
    Scratch scratch;
    const std::string cnf = puzzlesat({"encode", two_solutions}).out;
    const std::string good = "s SATISFIABLE\nv 1 -2 -3 4 -5 6 7 -8 0\n";
    const auto check = [&](const std::string& formula, const std::string& answer, int code,
                           const std::string& message) {
        const Outcome outcome = puzzlesat({"decode", scratch.write("formula", formula), "-"}, answer);
        INFO(message);
        CHECK(outcome.code == code);
        CHECK_CONTAINS(outcome.out + outcome.err, message);
    };
    check(cnf, good, 0, "[2]");
    check(cnf, "s UNKNOWN\n", 3, "gave up");
    check(cnf, "c UNKNOWN\n", 3, "gave up");
    check(cnf, "UNSAT\n", 2, "it says unsatisfiable, and");
    const std::string impossible = puzzlesat({"encode", "queens", "3", "--presolve", "none"}).out;
    check(impossible, "UNSAT\n", 1, "a search of our own agrees");
    check(impossible, "c found 'p cnf 8 24' header\ns UNSATISFIABLE\n", 2, "another formula: 'p cnf 8 24'");
    check(impossible, good, 2, "no model of the formula");
    check(cnf, "", 2, "no verdict");
    check(cnf, "SATISFIABLE\n", 2, "no model follows");
    check(cnf, replaced(good, " 0", ""), 2, "cut off");
    check(cnf, replaced(good, "-8", "9"), 2, "<stdin>:2: literal 9 is not in the formula");
    check(cnf, replaced(good, "-8", "-7"), 2, "both true and false");
    check(cnf, replaced(good, "-2", "2"), 2, "no model of the formula");
    check(cnf, good + good, 2, "a second model");
    check("p cnf 1 1\n1 0\n", good, 2, "no variable map");
    check(replaced(cnf, "puzzlesat-cnf 1", "puzzlesat-cnf 3"), good, 2,
          "formula:1: the variable map has version '3'");
    check(replaced(cnf, "c fixed r1c2 2\n", ""), good, 2, "expected the map of r1c2");
    check(replaced(cnf, "booleans 1 2", "booleans 91 92"), good, 2, "more variables than the formula");
    check(cnf.substr(0, cnf.find("c var")) + cnf.substr(cnf.find("p cnf")), good, 2, "map is missing");
    check(replaced(cnf, "booleans 1 2", "booleans 1"), good, 2, "do not match");
    check(cnf.substr(0, cnf.rfind('\n', cnf.size() - 2)), good, 2, "the header promises");
    check(replaced(cnf, "c fixed r1c2 2", "c fixed r1c2 3"), good, 2, "was the CNF edited?");
}

TEST_CASE("formulas that were shown as JSON read back after a formatter has indented them") {
    const std::string indented = json_from({"show", "cnf", "p cnf 2 1 / 1 2 0"}).at(0).dump(2) + '\n';
    CHECK(puzzlesat({"count", "cnf", "-", "--output", "line"}, indented + indented).out == "3\n3\n");
}

TEST_CASE("formulas that were shown as CSV read back after a spreadsheet has saved them") {
    const std::string as_shown = puzzlesat({"show", "cnf", "p cnf 1 1 / 1 0", "--output", "csv"}).out;
    for (const std::string csv : {"name;status;puzzle;message\nf;unknown;p cnf 2 1 / 1 2 0;\n;;;\n",
                                  "Name\tStatus\tPuzzle\nf\tunknown\tp cnf 2 1 / 1 2 0\n",
                                  "\"puzzle\", \"name\", \"status\"\n\"p cnf 2 1 / 1 2 0\", \"f\", \"\"\n"}) {
        CAPTURE(csv);
        const auto outcome = puzzlesat({"count", "cnf", "-", "--output", "line"}, csv + as_shown);
        CHECK(outcome.out == "3\n1\n");
        CHECK(outcome.err.empty());
    }
}

TEST_CASE("a batch is encoded into a folder") {
    Scratch scratch;
    const std::string batch =
        scratch.write("few.txt", std::string(two_solutions) + "\n12345\n................\n");
    CHECK_CONTAINS(puzzlesat({"encode", batch}).err, "-o FOLDER");
    CHECK_CONTAINS(puzzlesat({"encode", batch, "-o", scratch.path("one.cnf")}).err, "-o FOLDER");
    CHECK(puzzlesat({"encode", batch, "-o", scratch.path("out")}).code == 2);
    std::set<std::string> names;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path("out"))) {
        names.insert(file.path().filename());
    }
    CHECK(names == std::set<std::string>{"000001-few.cnf", "000003-few.cnf"});
    CHECK(count_shown_models(read_file(scratch.path("out/000003-few.cnf"))) == 288);
}

}  // namespace puzzlesat::test
