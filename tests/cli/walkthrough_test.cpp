// Hints, and the page of steps in a real browser.

#include <algorithm>

#include <fmt/format.h>

#include "harness/browser.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

/// Presses keys and buttons, and leaves in the page what was to be seen after each.
constexpr std::string_view page_driver = R"(
const look = () => seen.push({
  text: shown("section p, section pre")[0].textContent, sections: shown("section").length,
  digits: shown("svg text").length, links: shown("svg .strong, svg .weak").length,
  removed: shown("svg .removed").length, title: document.querySelector("h1").textContent});
look();
while (!document.getElementById("next").disabled) press("ArrowRight");
press("Home");
document.getElementById("next").click(); look();
press("ArrowLeft");
Object.assign(document.getElementById("slider"), {value: 5}).dispatchEvent(new Event("input")); look();
document.querySelectorAll("ol a")[7].click(); look();
)";

}  // namespace

TEST_CASE("a hint is the next step alone, and goes on from the pencil marks that it leaves") {
    const std::string path = source_path("examples/sudoku-9x9.txt");
    const Object steps = json_from({"explain", path}).at(0)["steps"];
    const Object hint = json_from({"explain", path, "--hint"}).at(0);
    CHECK(hint["steps"] == Object::array({steps[0]}));
    CHECK_FALSE(hint.contains("solution"));
    CHECK(lines_of(puzzlesat({"explain", path, "--hint"}).out).size() == 1);

    std::string grid = read_file(path);
    for (int number = 0; number < 8; ++number) {
        const std::string text = puzzlesat({"explain", "-", "--hint", "--candidates"}, grid).out;
        CHECK_CONTAINS(text, steps[number]["text"].get<std::string>());
        const std::string picture = puzzlesat({"explain", "-", "--hint", "--output", "svg"}, grid).out;
        CHECK_CONTAINS(picture, steps[number].contains("placed") ? "class=\"placed\"" : "class=\"removed\"");
        grid = text.substr(text.find("+-"));
    }
    CHECK_CONTAINS(puzzlesat({"explain", "12....3....4....", "--hint"}).out, "no solution");
    CHECK_CONTAINS(puzzlesat({"explain", two_solutions, "--hint"}).err, "several solutions");
    CHECK(puzzlesat({"explain", "queens", "8", "--hint"}).code == 2);
}

TEST_CASE("a browser steps through the page, which shows each step on its own grid") {
    if (!have_program("chromium")) return;
    Scratch scratch;
    const std::string path =
        scratch.write("<img src=x>&amp;.txt", read_file(source_path("examples/sudoku-9x9.txt")));
    const std::string page = puzzlesat({"explain", path, "--output", "html"}).out;
    CHECK(page.find("http") == std::string::npos);
    const Object steps = json_from({"explain", path, "--candidates"}).at(0)["steps"];
    const Object seen = seen_in_browser(page, page_driver);
    const std::size_t count = steps.size();
    REQUIRE(seen.size() == count + 6);
    CHECK(seen[0]["title"] == path + ":2");
    for (std::size_t i = 0; i < count; ++i) {
        CAPTURE(i);
        CHECK(seen[i]["sections"] == 1);
        CHECK(seen[i]["text"] == steps[i]["text"]);
        CHECK(seen[i]["links"] == steps[i].value("links", Object::array()).size());
        CHECK(seen[i]["removed"] == steps[i].value("removed", Object::array()).size());
        std::size_t digits = 0;
        for (const Object& cell : steps[i]["candidates"]) digits += cell.size();
        CHECK(seen[i + 1]["digits"] == digits);
    }
    const std::array<std::size_t, 5> visited{0, 1, 0, 5, 7};
    for (std::size_t i = 0; i < visited.size(); ++i) CHECK(seen[count + 1 + i] == seen[visited[i]]);
}

}  // namespace puzzlesat::test
