// Books, as Poppler's programs read them.

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

std::vector<std::string> pages_of(const std::string& path) {
    const std::string text = run({"pdftotext", "-raw", path, "-"}).out;
    const std::vector<std::string_view> pages = split_words(text, "\f");
    return {pages.begin(), pages.end()};
}

std::string digits_in(std::string text) {
    std::erase_if(text, [](char c) { return !is_digit(c); });
    std::ranges::sort(text);
    return text;
}

/// The first column of a page's picture that is not white, at 72 dots an inch.
std::size_t left_edge(const std::string& path, int page) {
    const std::string image =
        run({"pdftoppm", "-gray", "-r", "72", "-f", std::to_string(page), "-l", std::to_string(page), path})
            .out;
    const std::size_t width = std::stoul(image.substr(3));
    const std::string_view dots = std::string_view(image).substr(image.find("\n255\n") + 5);
    std::size_t edge = width;
    for (std::size_t i = 0; i < dots.size() * 9 / 10; ++i)
        edge = static_cast<unsigned char>(dots[i]) < 128 ? std::min(edge, i % width) : edge;
    return edge;
}

}  // namespace

TEST_CASE("a book numbers and grades its puzzles, and has their answers at the back") {
    if (!have_program("pdftotext")) return;
    const Scratch scratch;
    const std::string book = scratch.path("book.pdf");
    const std::string title = "(Caf\u00e9) \\ <1>";
    REQUIRE(puzzlesat({"generate", "--count", "9", "--seed", "1", "--title", title, "--paper", "letter", "-o",
                       book})
                .code == 0);
    const std::vector<Object> rated = json_from(
        {"rate", "-"}, puzzlesat({"generate", "--count", "9", "--seed", "1", "--output", "line"}).out);
    const std::vector<std::string> pages = pages_of(book);
    REQUIRE(pages.size() == 4);
    for (std::size_t i = 0; i < rated.size(); ++i) {
        std::string grade = rated[i]["grade"];
        grade[0] = to_upper(grade[0]);
        CHECK_CONTAINS(pages[i / 4],
                       fmt::format("{} {} {:.1f}", i + 1, grade, rated[i]["rating"].get<double>()));
    }
    CHECK(pages[1].starts_with(title + "\n2\n"));
    CHECK(pages[3].starts_with(title + ": answers\n4\n"));
    CHECK(std::ranges::count(pages[3], '7') == 9 * 9 + 1);
    CHECK_CONTAINS(run({"pdfinfo", book}).out, "612 x 792 pts");
    const std::vector<std::string> fonts = lines_of(run({"pdffonts", book}).out);
    REQUIRE(fonts.size() > 2);
    for (const std::string& font : std::span(fonts).subspan(2)) CHECK_CONTAINS(font, "yes yes yes");
    CHECK(left_edge(book, 1) == left_edge(book, 2) + 20);
}

TEST_CASE("show and solve print the user's own puzzles, of any kind that has a picture") {
    if (!have_program("pdftotext")) return;
    const Scratch scratch;
    const std::string book = scratch.path("book.pdf");
    REQUIRE(puzzlesat({"show", "1..2.2..........", "--no-grades", "--paper", "6x9", "-o", book}).code == 0);
    CHECK(digits_in(pages_of(book).at(0)) == "11122");  // With the numbers of the puzzle and the page.
    CHECK(pages_of(book).size() == 1);
    CHECK_CONTAINS(run({"pdfinfo", book}).out, "432 x 648 pts");

    const Outcome mixed =
        puzzlesat({"solve", "12....3....4....", two_solutions, source_path("examples/sudoku-killer.txt"),
                   "--per-page", "1", "--easiest-first", "-o", book});
    CHECK(mixed.code == 1);
    CHECK_CONTAINS(mixed.err, "several solutions");
    CHECK_CONTAINS(pages_of(book).at(3), "2 no solution");

    const std::string key = scratch.path("key.pdf");
    REQUIRE(puzzlesat({"generate", "wordsearch", "--seed", "1", "--words", "\u03b3\u03ac\u03c4\u03b1,dog",
                       "-o", book, "--answers", key})
                .code == 0);
    CHECK(pages_of(book).size() == 1);
    CHECK_CONTAINS(pages_of(key).at(0), "\u03b3\u03ac\u03c4\u03b1");
    for (const char* example : {"queens-8x8.txt", "magic-4x4.txt", "coloring-groetzsch.col"}) {
        const std::string kind(split_words(example, "-")[0]);
        CHECK(puzzlesat({"solve", kind, source_path(fmt::format("examples/{}", example)), "-o", book}).code ==
              0);
        CHECK(pages_of(book).size() == 2);
    }
}

TEST_CASE("a book that cannot be made leaves the old file") {
    Scratch scratch;
    const std::string book = scratch.write("book.pdf", "old");
    for (const Arguments& command : {Arguments{"solve", source_path("examples/cnf-pigeons.cnf")},
                                     {"show", "missing.txt"},
                                     {"generate", "--seed", "1", "--count", "10001"},
                                     {"generate", "--seed", "1", "--per-page", "101"},
                                     {"generate", "--seed", "1", "--title", "\U0010fffd"}}) {
        Arguments whole = command;
        whole.insert(whole.end(), {"-o", book});
        CHECK(puzzlesat(whole).code == 2);
        CHECK(read_file(book) == "old");
    }
    CHECK_CONTAINS(puzzlesat({"show", two_solutions, "--title", "A"}).err, "need --output pdf");
}

TEST_CASE("a title of several lines is one line in a book") {
    if (!have_program("pdftotext")) return;
    const Scratch scratch;
    const std::string puzzle = "puzzlesat-variant 1\ntitle: \"two\\nlines\\ttab\"\n1...\n..2.\n.3..\n...4\n";
    REQUIRE(puzzlesat({"show", "-", "-o", scratch.path("a.pdf")}, puzzle).code == 0);
    CHECK_CONTAINS(pages_of(scratch.path("a.pdf")).at(0), "two lines tab");
}

}  // namespace puzzlesat::test
