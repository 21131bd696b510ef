#include <filesystem>

#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/proof_checker.hpp"

namespace puzzlesat::test {

namespace {

/// Commands that end in a refutation.
std::vector<Arguments> refutations() {
    return {{"solve", "12....3....4...."},
            {"solve", "11.............."},
            {"solve", "queens", "3"},
            {"solve", "queens", "6", "r1c1", "--alldiff", "order", "--amo", "sequential"},
            {"solve", "magic", "2"},
            {"solve", "cnf", "p cnf 1 3 / 1 0 / 0 / -1 0"},
            {"solve", "cnf", "p cnf 2 4 / 1 2 0 / 1 -2 0 / -1 2 0 / -1 -2 0"},
            {"solve", source_path("examples/coloring-groetzsch.col"), "--colors", "3"},
            {"count", source_path("examples/sudoku-9x9.txt"), "--limit", "2"},
            {"count", source_path("examples/csp-meetings.csp")},
            {"count", two_solutions},
            {"count", "queens", "6", "--engine", "backtrack"}};
}

}  // namespace

TEST_CASE("an independent checker accepts each proof") {
    std::vector<std::pair<std::string, decltype(&drat_refutes)>> formats{{"p.drat", drat_refutes}};
    if (CadicalSolver::can_write(ProofFormat::lrat)) formats.emplace_back("p.lrat", lrat_refutes);
    for (const auto& [name, refutes] : formats) {
        for (Arguments command : refutations()) {
            const Scratch scratch;
            command.insert(command.end(), {"--proof", scratch.path(name)});
            CAPTURE(command);
            const Object result = json_from(command).at(0);
            REQUIRE(result["proof"] == scratch.path(name));
            CHECK(refutes(read_file(result["proof"]), read_file(result["proof_cnf"])));
        }
    }
}

TEST_CASE("the checkers reject what proves nothing") {
    const std::string solvable = "p cnf 2 3\n1 2 0\n1 -2 0\n-1 2 0\n";
    const std::string unsolvable = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";
    CHECK(drat_refutes("1 0\n0\n", unsolvable));
    CHECK_FALSE(drat_refutes("1 0\n0\n", solvable));
    CHECK_FALSE(drat_refutes("0\n", unsolvable));
    CHECK(lrat_refutes("5 1 0 1 2 0\n6 0 5 3 4 0\n", unsolvable));
    CHECK_FALSE(lrat_refutes("5 1 0 1 3 0\n6 0 5 3 4 0\n", unsolvable));
}

TEST_CASE("the formula of a proof is the puzzle's own") {
    const Scratch scratch;
    const std::string proof = scratch.path("p");
    CHECK(puzzlesat({"solve", "12....3....4....", "--proof", proof}).code == 1);
    CHECK(read_file(proof + ".cnf") == puzzlesat({"encode", "12....3....4....", "--presolve", "none"}).out);

    // Without the clauses that exclude them, it has just the solutions that were counted.
    CHECK(puzzlesat({"count", two_solutions, "--proof", proof}).code == 0);
    const auto clauses_of = [](const std::string& cnf) {
        std::vector<std::string> lines = lines_of(cnf);
        std::erase_if(lines, [](const std::string& line) { return line[0] == 'c' || line[0] == 'p'; });
        return lines;
    };
    std::vector<std::string> clauses = clauses_of(read_file(proof + ".cnf"));
    clauses.resize(clauses.size() - 2);
    CHECK(clauses == clauses_of(puzzlesat({"encode", two_solutions, "--presolve", "none"}).out));
    CHECK(puzzlesat({"decode", proof + ".cnf", "-"}, "s UNSATISFIABLE\n").code == 2);
}

TEST_CASE("no proof is written where there is nothing to prove") {
    Scratch scratch;
    const std::string old = scratch.write("old", "kept");
    CHECK(puzzlesat({"solve", two_solutions, "--proof", old}).code == 0);
    CHECK(puzzlesat({"count", two_solutions, "--limit", "2", "--proof", old}).code == 0);
    CHECK(read_file(old) == "kept");
    CHECK_FALSE(std::filesystem::exists(old + ".cnf"));
    CHECK_FALSE(json_from({"solve", two_solutions, "--certify"}).at(0).contains("certified"));
}

TEST_CASE("each refutation can be certified, and proofs refuse what they do not cover") {
    for (Arguments command : refutations()) {
        command.emplace_back("--certify");
        CAPTURE(command);
        CHECK(json_from(command).at(0)["certified"] == true);
    }
    CHECK_CONTAINS(puzzlesat({"solve", "queens", "3", "--certify", "--presolve", "gac"}).err, "presolve");
    CHECK_CONTAINS(puzzlesat({"solve", "queens", "3", "--certify", "--engine", "local"}).err, "sat engine");
}

}  // namespace puzzlesat::test
