// `rate`, and the generator's options that rest on it.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

std::string generated_lines(const std::string& options) {
    const Outcome made =
        puzzlesat_in_shell(fmt::format(R"("$0" generate {} --seed 1 --output line)", options));
    REQUIRE(made.code == 0);
    return made.out;
}

}  // namespace

TEST_CASE("rate gives a number, a technique and a grade in each format, and says why a puzzle has none") {
    const std::string puzzle = generated_lines("--technique xy-wing");
    const std::string batch = puzzle + puzzle + two_solutions + "\n12....3....4....\n";
    CHECK(puzzlesat({"rate", "-"}, puzzle).out == "rating 4.2, grade expert, hardest technique xy-wing\n");
    const Outcome lines = puzzlesat({"rate", "-", "--output", "line"}, batch);
    CHECK(lines.out == "4.2 xy-wing expert\n4.2 xy-wing expert\nambiguous\nunsatisfiable\n");
    CHECK(lines.code == 1);
    CHECK(lines_of(puzzlesat({"rate", "-", "--output", "csv"}, batch).out)
              .at(2)
              .ends_with(",4.2,xy-wing,expert,"));
    const std::vector<Object> records = json_from({"rate", "-"}, batch);
    CHECK(records.at(1)["rating"] == 4.2);
    CHECK(records.at(1)["technique"] == "xy-wing");
    CHECK(records.at(1)["grade"] == "expert");
    CHECK(records.at(2)["unique"] == false);
    CHECK_FALSE(records.at(2).contains("rating"));

    const Object killer = json_from({"rate", source_path("examples/sudoku-killer.txt")}).at(0);
    CHECK(killer["rating"].is_null());
    CHECK(killer["grade"].is_string());
    CHECK(puzzlesat({"rate", "queens", "8"}).code == 2);
}

TEST_CASE("generate meets a range of ratings, a technique and each grade") {
    for (const char* shape : {"sudoku", "sudoku --box 3x4", "latin 12"}) {
        const std::string kind(split_words(shape)[0]);
        const std::vector<Object> rated = json_from(
            {"rate", kind, "-"}, generated_lines(fmt::format("{} --rating 4.0..5.5 --count 3", shape)));
        CHECK(rated.size() == 3);
        for (const Object& each : rated) CHECK((each["rating"] >= 4.0 && each["rating"] <= 5.5));
    }
    for (const std::string technique :
         {"naked-pair", "skyscraper", "unique-rectangle", "bug", "w-wing", "aic", "nishio"}) {
        const std::string puzzle = generated_lines("--technique " + technique);
        CHECK(json_from({"rate", "-"}, puzzle).at(0)["technique"] == technique);
        CHECK(json_from({"explain", "-"}, puzzle).at(0)["grade"] == technique);
    }
    CHECK(json_from({"explain", "-"}, generated_lines("--technique empty-rectangle")).at(0)["grade"] ==
          "empty-rectangle");
    for (const std::string grade : {"easy", "medium", "hard", "master", "extreme"})
        CHECK(json_from({"rate", "-"}, generated_lines("--difficulty " + grade)).at(0)["grade"] == grade);
    for (const char* bad : {"8..7", "0.5", "hard", "4..5"})
        CHECK(puzzlesat({"generate", "--rating", bad, "--difficulty", "master"}).code == 2);
}

TEST_CASE("ratings agree with Sudoku Explainer's, and the hardest puzzles need no guess") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    std::string puzzles;
    std::string hardest;
    std::vector<double> published;
    for (const std::string& line : lines_of(read_file(corpus + "rated/se.tsv"))) {
        const std::vector<std::string_view> fields = split_words(line, "\t/");
        const std::optional<double> rating = parse_real(fields.at(3));
        if (rating == (is_sanitized ? 10.0 : 11.9)) hardest = fields[0];
        if (!rating || *rating > (is_sanitized ? 8.0 : 9.0)) continue;
        puzzles += fmt::format("{}\n", fields[0]);
        published.push_back(*rating);
    }
    const std::vector<std::string> ratings =
        lines_of(puzzlesat({"rate", "-", "--output", "line"}, puzzles).out);
    REQUIRE(ratings.size() == published.size());
    std::size_t near = 0;
    for (std::size_t i = 0; i < ratings.size(); ++i)
        near += std::abs(std::stod(ratings[i]) - published[i]) < 0.25 ? 1 : 0;
    CHECK(100 * near >= 99 * ratings.size());
    CHECK(json_from({"explain", hardest}).at(0)["grade"] != "guess");
}

}  // namespace puzzlesat::test
