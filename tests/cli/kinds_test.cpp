#include <filesystem>
#include <set>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

/// Calls `check(kind, path, options)` for each example, whose name starts with its kind.
template <class Check>
void for_each_example(Check check) {
    for (const auto& file : std::filesystem::directory_iterator(source_path("examples"))) {
        if (file.is_directory()) continue;
        const std::string name = file.path().filename();
        const std::string kind = name.substr(0, name.find('-'));
        INFO(name);
        const Arguments without_objective = kind == "coloring"                ? Arguments{"--colors", "4"}
                                            : kind == "opb" || kind == "wcnf" ? Arguments{"--bound", "4"}
                                                                              : Arguments();
        check(kind, file.path().string(), without_objective);
    }
}

Arguments joined(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string counts_of(const Arguments& arguments, const std::string& input = "") {
    return puzzlesat(joined(joined({"count"}, arguments), {"--output", "line"}), input).out;
}

}  // namespace

TEST_CASE("blanks in front are no reason to shift what follows") {
    CHECK(json_from({"show", "latin", "0000000000000012"}).at(0)["n"] == 4);
    CHECK_CONTAINS(puzzlesat({"show", "coloring", "-"}, "from\tto\tweight\n\tb\t3\n").err,
                   "<stdin>:2: the columns 'from' and 'to'");
}

TEST_CASE("every example is solved and its solution verifies in every format") {
    for_each_example([](const std::string& kind, const std::string& path, const Arguments& /*options*/) {
        for (const std::string format : {"text", "line", "grid", "json", "csv"}) {
            INFO(format);
            const Outcome solved = puzzlesat({"solve", kind, path, "--output", format});
            if (format == "grid" && solved.err.find("is not a form of") != std::string::npos) continue;
            REQUIRE(solved.code == (kind == "cnf" ? 10 : kind == "opb" || kind == "wcnf" ? 30 : 0));
            const Outcome verified = puzzlesat({"verify", kind, path, "-"}, solved.out);
            INFO(verified.out << verified.err);
            CHECK(verified.code == 0);
        }
    });
}

TEST_CASE("every kind goes through an outside solver and back and all engines agree on it") {
    if (!have_program("cadical")) return;
    for_each_example([](const std::string& kind, const std::string& path, const Arguments& options) {
        if (kind == "sudoku") return;
        const Scratch scratch;
        REQUIRE(puzzlesat(
                    joined({"encode", kind, path, "--presolve", "none", "-o", scratch.path("cnf/")}, options))
                    .code == 0);
        std::string solutions;
        const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(scratch.path("cnf")),
                                                    {});
        for (const std::filesystem::path& cnf : files) {
            solutions += puzzlesat({"decode", cnf, "-", "--output", "json"}, run({"cadical", cnf}).out).out;
        }
        CHECK(puzzlesat(joined({"verify", kind, path, "-"}, options), solutions).code == 0);

        for (const Object& result : json_from({"compare", kind, path, "--time-limit", "0.3"}))
            CHECK(result["agree"] == true);
        CHECK(puzzlesat(
                  joined({"compare", kind, path, "--count", "--limit", "20", "--time-limit", "0.3"}, options))
                  .code == 0);
    });
}

TEST_CASE("small puzzles of the other kinds have their known counts") {
    for (const Arguments& engine : std::vector<Arguments>{
             {}, {"--engine", "sat"}, {"--alldiff", "order", "--presolve", "none"}, {"--inference", "fc"}}) {
        CHECK(counts_of(joined({"queens", "1", "2", "3", "4", "5", "6", "7", "8"}, engine)) ==
              "1\n0\n0\n2\n10\n4\n40\n92\n");
        CHECK(counts_of(joined({"queens", "1", "4", "5", "6", "7", "8", "--distinct"}, engine)) ==
              "1\n1\n2\n1\n6\n12\n");
        CHECK(counts_of(joined({"queens", "5", "r3c3", "--distinct"}, engine)) == "1\n");
        CHECK(counts_of(joined({"queens", "8", "r1c1"}, engine)) == "4\n");
        CHECK(counts_of(joined({"magic", "1", "2", "3", "1 2 . / . . . / . . ."}, engine)) == "1\n0\n8\n0\n");
        CHECK(counts_of(joined({"latin", "1", "2", "3", "4"}, engine)) == "1\n2\n12\n576\n");
        CHECK(counts_of(joined({"-"}, engine), "p cnf 2 1\n1 2 0\n%\n0\n") == "3\n");
        CHECK(counts_of(joined({"-"}, engine), "p cnf 3 2\n1\n\n2 0 -1 3 0\n") == "4\n");
        CHECK(counts_of(joined({"cnf", "p cnf 3 2 / 1 2 0 / -1 3 0", "--project", "1-2"}, engine)) == "3\n");
        CHECK(counts_of(joined({"coloring", "a b / b c / c a / d", "--colors", "4"}, engine)) == "96\n");
        CHECK(counts_of(joined({"wordsearch", "XLEVELX", "level", "EVE", "LEVELL"}, engine)) == "2\n2\n0\n");
        CHECK(counts_of(joined({"palindromes", "aab", "aaaaa", "étée"}, engine)) == "2\n16\n2\n");
    }
    CHECK(counts_of({"magic", "4"}) == "7040\n");
    CHECK_CONTAINS(puzzlesat({"count", "palindromes", std::string(101, 'a'), "--output", "json"}).out,
                   R"("count":1267650600228229401496703205376,)");
}

TEST_CASE("a formula is answered as in the SAT competition") {
    const auto answer = [](const std::string& formula, const Arguments& options = {}) {
        const Outcome outcome = puzzlesat(joined({"solve", "-"}, options), formula);
        return std::to_string(outcome.code) + ' ' + outcome.out;
    };
    const std::string impossible = "p cnf 2 4\n1 2 0 -1 2 0 1 -2 0 -1 -2 0\n";
    CHECK(answer("c x\np cnf 2 2\n1 0 -1 -2 0\n") == "10 s SATISFIABLE\nv 1 -2 0\n");
    CHECK(answer("p cnf 0 0\n") == "10 s SATISFIABLE\nv 0\n");
    CHECK(answer(impossible) == "20 s UNSATISFIABLE\n");
    CHECK(answer(impossible, {"--inference", "ac3", "--output", "json"}).starts_with("20 {"));
    CHECK(answer(impossible, {"--max-steps", "50"}) == "0 c the step limit was reached\ns UNKNOWN\n");
    CHECK(answer("p cnf 2 2\n1 0\n") == "2 ");
    CHECK(puzzlesat({"solve", "cnf", "-", "missing.cnf", "--max-steps", "5"}, impossible).code == 2);
    CHECK(lines_of(puzzlesat({"encode", "-"}, "p cnf 3 1\n1 -3 0\n").out).back() == "1 -3 0");
}

TEST_CASE("colouring reports its bounds") {
    const Outcome loop = puzzlesat({"solve", "-", "--output", "json"}, "p edge 2 2\ne 1 2\ne 2 2\n");
    CHECK(Object::parse(loop.out)["colors"] == 2);
    CHECK_CONTAINS(loop.err, "dropped 1 loop");
    CHECK(json_from({"solve", "-"}, "c x\np edge 4 1\ne 1 2\n").at(0)["solution"].size() == 4);

    const std::string graph = source_path("examples/coloring-groetzsch.col");
    const auto bounds = [&](const Arguments& options) {
        const Object result = json_from(joined({"solve", graph}, options)).at(0);
        return Object::array(
            {result["status"], result["objective"], result["lower_bound"], result["optimal"]});
    };
    CHECK(bounds({}) == Object::array({"solved", 4, 4, true}));
    CHECK(bounds({"--presolve", "none", "--max-steps", "100"}) == Object::array({"solved", 4, 2, false}));
    const Outcome cut_short = puzzlesat({"solve", graph, "--presolve", "none", "--max-steps", "100"});
    CHECK(cut_short.code == 0);
    CHECK(cut_short.out.starts_with("# 4 colours, not proved optimal; the lower bound is 2\n"));
    CHECK(puzzlesat({"solve", graph, "--colors", "3"}).code == 1);
    CHECK_CONTAINS(puzzlesat({"solve", graph, "--colors", "1"}).out, "are all neighbours");
}

TEST_CASE("a kernel is named and gives way to a chosen heuristic") {
    const Object quick = json_from({"solve", "queens", "50", "--engine", "local"}).at(0);
    CHECK(Object::array({quick["engine"], quick["kernel"]}) == Object::array({"local", "min-conflicts"}));
    CHECK(json_from({"solve", "magic", "5"}).at(0)["engine"] == "kernel");
    CHECK_FALSE(json_from({"solve", "queens", "50", "--walk", "min-conflicts"}).at(0).contains("kernel"));
    CHECK(json_from({"solve", "wordsearch", "XLEVELX", "level", "--straight"}).at(0)["solution"][2] ==
          Object{1, 4});
}

TEST_CASE("arguments may hold brackets and several lines and may name a file of words") {
    CHECK(puzzlesat({"solve", "palindromes", "[a,a]"}).out == "[|a,a|]\n");
    CHECK(puzzlesat({"verify", "queens", "4", "[2,4,1,3]"}).code == 0);
    CHECK(puzzlesat({"verify", "cnf", "p cnf 2 1 / 1 2 0", "s SATISFIABLE / v 1 -2 0"}).code == 0);
    CHECK(puzzlesat({"verify", "coloring", "a b / b c", "a 1 / b 2 / c 2"}).code == 1);
    CHECK(puzzlesat({"solve", "palindromes", "aab", "--bound", "0"}).code == 1);
    CHECK(puzzlesat({"count", "palindromes", std::string(3000, 'a'), "--limit", "2"})
              .out.starts_with("at least 2"));
    Scratch scratch;
    CHECK(counts_of({"wordsearch", "CAT / #X# / DOG", scratch.write("words.txt", "cat\ncd, axo\n")}) ==
          "1\n0\n1\n");
}

TEST_CASE("what a kind cannot do is refused with the way out") {
    const std::string graph = source_path("examples/coloring-australia.edges");
    const std::vector<std::pair<Arguments, std::string>> cases{
        {{"count", graph}, "--colors K"},
        {{"encode", graph}, "--colors K"},
        {{"solve", graph, "--colors", "0"}, "--colors"},
        {{"solve", graph, "--box", "2x2"}, "--box is an option of sudoku, and this is coloring"},
        {{"solve", "queens", "8", "--output", "dot"}, "not a form of queens"},
        {{"solve", "queens", "20000", "--engine", "sat"}, "--engine local"},
        {{"encode", "queens", "8", "--distinct"}, "--distinct"},
        {{"count", "palindromes", "aab", "--fewest"}, "--bound K"},
        {{"solve", "palindromes", "a\xff"}, "not UTF-8"},
        {{"solve", "wordsearch", "AB / C", "AB"}, "expected 2"},
        {{"solve", "wordsearch", "AB"}, "no words"},
        {{"count", "cnf", "p cnf 1 1 / 1 0", "--project", "2"}, "variable 2"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = puzzlesat(arguments);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("names stay text in pictures and in exported formulas") {
    const std::string graph = "\"<b>&\"\"x\\\" \"--quiet=1  \"\n";
    CHECK_CONTAINS(puzzlesat({"solve", "coloring", "-", "--output", "svg"}, graph).out, "&#60;b&#62;&#38;");
    Scratch scratch;
    const std::string cnf =
        scratch.write("graph.cnf", puzzlesat({"encode", "coloring", "-", "--colors", "2"}, graph).out);
    CHECK(read_file(cnf).find("--") == std::string::npos);
    CHECK(puzzlesat({"decode", cnf, "-"}, "s SATISFIABLE\nv 2 0\n").out ==
          "colour 1: \"<b>&\"\"x\\\"\ncolour 2: \"--quiet=1  \"\n");
    if (!have_program("dot")) return;
    CHECK_CONTAINS(
        run({"dot", "-Tsvg"}, puzzlesat({"solve", "coloring", "-", "--output", "dot"}, graph).out).out,
        R"(&lt;b&gt;&amp;&quot;x\)");
}

}  // namespace puzzlesat::test
