#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "harness/repeated.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

struct Excess {
    std::string command;
    std::string input;
    std::string message;
};

void check_refused(const Excess& excess) {
    const Outcome outcome = puzzlesat_in_shell(
        fmt::format("{}\"$0\" {}", can_limit_memory ? "ulimit -v 2000000; " : "", excess.command),
        excess.input);
    CAPTURE(excess.command, excess.input.substr(0, 80));
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, excess.message);
}

}  // namespace

TEST_CASE("sizes past the limits are refused within 2 GB") {
    for (const Excess& excess : std::vector<Excess>{
             {"solve sudoku -", "90000 300 300\n", "256"},
             {"solve latin -", repeated(repeated(". ", 257) + '\n', 257), "256"},
             {"solve latin 2000000000", "", "256"},
             {"generate sudoku --size 257", "", "256"},
             {"solve queens 100000001", "", "100000000"},
             {"solve queens 10001 --engine sat", "", "10000"},
             {"solve magic 101", "", "100"},
             {"solve coloring -", "p edge 10000001 0\n", "10000000 vertices"},
             {"solve coloring - --colors 1000000 --engine sat", "p edge 10000 0\n", "too many"},
             {"solve cnf -", "p cnf 20000001 0\n", "20000000 variables"},
             {"solve cnf -", "p cnf 1 1000000001\n", "a billion clauses"},
             {"generate cnf --size 1000 --clauses 2000000000", "", "--clauses"},
             {"solve csp -", "puzzlesat-csp 1\nvariables 1000001 values 2 constraints 0\n", "1000000"},
             {"solve csp -", "puzzlesat-csp 1\nvariables 2 values 1001 constraints 0\n", "1000"},
             {"solve flatzinc - --int direct", "var 0..4000000000: x;\nsolve satisfy;\n", "too large"},
             {"solve palindromes -", std::string(10'001, 'a'), "10000 letters"},
             {"solve wordsearch - a", repeated(std::string(201, 'a') + '\n', 200), "40000 cells"},
         }) {
        check_refused(excess);
    }
}

TEST_CASE("deep nesting overflows no stack") {
    constexpr int depth = 300'000;
    const std::string brackets = std::string(depth, '[') + std::string(depth, ']');
    for (const Excess& excess : std::vector<Excess>{
             {"solve sudoku -", brackets, "<stdin>:1"},
             {"solve sudoku -", repeated("<a>", depth) + repeated("</a>", depth), "<stdin>"},
             {"solve sudoku - --format dzn", "x = " + brackets + ';', "<stdin>"},
             {"solve cnf -", R"({"schema":1,"kind":"cnf","variables":1,"clauses":)" + brackets + '}',
              "<stdin>:1"},
             {"verify queens 4 -", R"({"solution":)" + brackets + '}', "<stdin>:1"},
             {"report -", R"({"schema":1,"study":)" + brackets + '}', "<stdin>:1"},
             {"solve coloring -", "graph " + std::string(depth, '{'), "<stdin>:1"},
             {"solve flatzinc -", "solve :: " + repeated("f([", depth), "<stdin>:1"},
         }) {
        check_refused(excess);
    }
}

TEST_CASE("an endless line is refused") {
    const Outcome outcome = puzzlesat_in_shell(R"(tr '\0' 1 </dev/zero | "$0" solve cnf -)");
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, "<stdin>:1: the line is longer than 256 MiB");
}

TEST_CASE("a formula that cannot fit is refused before it is made") {
    check_refused({"encode latin 256 --amo pairwise --presolve none", "",
                   "6.4 billion clauses, is too large for a file, which holds a billion of each; --alldiff "
                   "dual --amo auto would fit"});
    check_refused({"solve queens 10000 --amo pairwise --presolve none", "", "--engine backtrack"});
    if (can_limit_memory)
        check_refused({"solve latin 70 --amo pairwise", "",
                       "the 976 MiB of memory that formulas may take; --alldiff dual --amo auto would fit"});
}

}  // namespace puzzlesat::test
