#include "fuzz/targets.hpp"

#include <vector>

namespace puzzlesat::test {

namespace {

FuzzTarget reader_target(std::string_view name, std::string_view kind, const Settings& settings = {}) {
    return {name, [=](std::string_view input) { fuzz_puzzles(kind, settings, input); }};
}

}  // namespace

std::span<const FuzzTarget> fuzz_targets() {
    static const std::vector<FuzzTarget> targets{
        reader_target("sudoku", "sudoku"),
        reader_target("sudoku-documents", "sudoku"),  // Its seeds are JSON, XML, sdk and SVG.
        reader_target("sudoku-csv", "sudoku", {{"format", "csv"}}),
        reader_target("sudoku-dzn", "sudoku", {{"format", "dzn"}}),
        reader_target("sudoku-variants", "sudoku"),
        reader_target("latin", "latin"),
        reader_target("queens", "queens"),
        reader_target("coloring", "coloring"),
        reader_target("coloring-dot", "coloring", {{"format", "dot"}}),
        reader_target("coloring-documents",
                      "coloring"),  // Its seeds are GML, GraphML, JSON and the packed forms.
        reader_target("coloring-metis", "coloring", {{"format", "metis"}}),
        reader_target("magic", "magic"),
        reader_target("wordsearch", "wordsearch"),
        reader_target("palindromes", "palindromes"),
        reader_target("cnf", "cnf"),
        reader_target("opb", "opb"),
        reader_target("wcnf", "wcnf"),
        reader_target("csp", "csp"),
        reader_target("flatzinc", "flatzinc"),
        {"verify", fuzz_verify},
        {"decode", fuzz_decode},
        {"report", fuzz_report},
        {"options", fuzz_options},
        {"engines", cross_check_engines},
    };
    return targets;
}

}  // namespace puzzlesat::test
