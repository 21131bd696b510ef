// The files of tests/data/version-1 were written by the first release, and must open in every later one.

#include <filesystem>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::array stored_kinds{"sudoku",     "latin",       "queens", "magic", "coloring",
                                  "wordsearch", "palindromes", "cnf",    "csp"};

std::string stored(const std::string& name) {
    return source_path("tests/data/version-1/" + name);
}

/// What is not the puzzle itself is left out.
Object bare(Object puzzle) {
    for (const char* field : {"name", "format"}) puzzle.erase(field);
    return puzzle;
}

}  // namespace

TEST_CASE("each puzzle that version 1 wrote reads whole") {
    for (const char* kind : stored_kinds) {
        const Object expected = bare(objects_in(read_file(stored(fmt::format("{}.json", kind)))).at(0));
        for (const char* extension : {"txt", "line", "json", "csv", "svg"}) {
            const std::string file = stored(fmt::format("{}.{}", kind, extension));
            if (extension == std::string_view("svg") && !std::filesystem::exists(file)) continue;
            CAPTURE(file);
            Arguments command{"show", kind, file};
            if (expected.contains("colors"))
                command.insert(command.end(), {"--colors", expected["colors"].dump()});
            CHECK(bare(json_from(command).at(0)) == expected);
        }
    }
}

TEST_CASE("each solution that version 1 wrote is still valid") {
    for (const char* kind : stored_kinds) {
        for (const char* extension : {"txt", "line", "json"}) {
            CAPTURE(kind, extension);
            CHECK(puzzlesat({"verify", kind, stored(fmt::format("{}.json", kind)),
                             stored(fmt::format("{}-solved.{}", kind, extension))})
                      .code == 0);
        }
    }
    if (have_program("minizinc"))
        CHECK(puzzlesat({"verify", stored("sets.mzn"), stored("sets-solved.json")}).code == 0);
}

TEST_CASE("a study of a walk that version 1 began goes on with its presolve") {
    Scratch scratch;
    const std::string file = scratch.write("runs.jsonl", read_file(stored("walk-study.jsonl")));
    CHECK(puzzlesat({"study", "latin", "--size", "5", "--givens", "20%", "--trials", "3", "--walk",
                     "min-conflicts", "--max-steps", "1000", "-o", file})
              .code == 0);
    const std::vector<Object> trials = objects_in(read_file(file));
    CHECK(trials.size() == 3);
    for (const Object& trial : trials) CHECK(trial["config"]["presolve"] == "probe");
}

TEST_CASE("each formula that version 1 exported decodes to a solution") {
    for (const char* kind : stored_kinds) {
        CAPTURE(kind);
        const std::string formula = stored(fmt::format("{}.map.cnf", kind));
        const std::vector<Object> decoded =
            json_from({"decode", formula, "-"}, puzzlesat({"solve", "cnf", formula}).out);
        CHECK(decoded.at(0)["status"] == "solved");
        CHECK(decoded.at(0)["kind"] == kind);
    }
}

TEST_CASE("a stored batch opens whole though one of its puzzles had givens that clash") {
    const auto shown = [](const char* name) {
        return puzzlesat({"show", stored(name), "--output", "line"}).out;
    };
    CHECK(shown("clash.solve.txt") == "1234341221434321\ninvalid\n3214143221434321\n");
    CHECK(shown("clash.count.txt") == "1234341221434321\n3214143221434321\n3214143221434321\n");
}

}  // namespace puzzlesat::test
