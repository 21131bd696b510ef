// Traces for a class, and formulas that explain themselves.

#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "harness/browser.hpp"

namespace puzzlesat::test {

namespace {

std::string traced(Arguments arguments, const std::string& name, const std::string& input = "") {
    const Scratch scratch;
    arguments.insert(arguments.end(), {"--trace", scratch.path(name)});
    const Outcome outcome = puzzlesat(arguments, input);
    INFO(outcome.err);
    REQUIRE(outcome.code != 2);
    REQUIRE(outcome.code != 4);
    return read_file(scratch.path(name));
}

int times_in(const std::string& text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

constexpr std::string_view lesson_driver = R"(
const look = () => seen.push({
  titles: shown("h3").map(e => e.textContent), names: shown("h2").map(e => e.textContent),
  queens: shown("article:first-child .queen").length, removed: shown("article:first-child .removed").length,
  nodes: shown("article:first-child .node").length, deadEnds: shown("article:first-child .dead-end").length,
  marks: shown(".here").length, queues: shown(".queue").length});
look();
while (!document.getElementById("next").disabled) press("ArrowRight");
press("Home");
Object.assign(document.getElementById("slider"), {value: 5}).dispatchEvent(new Event("input"));
press("ArrowLeft");
)";

}  // namespace

TEST_CASE("a text trace of four queens is the textbook's") {
    const std::string text =
        traced({"solve", "queens", "4", "--inference", "fc", "--var-order", "static"}, "steps.txt");
    CHECK_CONTAINS(text,
                   "r2 loses 1 2; r3 loses 1 3; r4 loses 1 4: they clash with r1 = 1.\n      r1=1 r2{3 4} "
                   "r3{2 4} r4{2 3}\n");
    CHECK_CONTAINS(text, "r3 has no value left");
    CHECK_CONTAINS(text, "Undo r1 = 1");
    CHECK_CONTAINS(text, "r1=2 r2=4 r3=1 r4=3\nThe puzzle is solved.");
    CHECK_CONTAINS(traced({"solve", "queens", "4", "--inference", "none"}, "steps.txt"),
                   "r2 = 1 clashes with r1 = 1");
    CHECK_CONTAINS(traced({"solve", "queens", "4", "--inference", "ac3"}, "steps.txt"),
                   "queue: the arcs into r");
    CHECK_CONTAINS(traced({"solve", "queens", "8", "--trace-limit", "3"}, "steps.txt"),
                   "went on past the last step");
    const Scratch scratch;
    CHECK_CONTAINS(puzzlesat({"solve", "queens", "100", "--trace", scratch.path("x.txt")}).err,
                   "5000 values at most");

    const std::string tree =
        traced({"solve", "queens", "4", "--inference", "fc", "--var-order", "static"}, "tree.svg");
    CHECK(times_in(tree, "<svg ") == 1 + 9);
    CHECK(times_in(tree, "class=\"dead-end\"") == 2);
    CHECK(times_in(tree, "class=\"queen\"") == (1 + 2 + 2 + 3) + (1 + 2 + 3 + 4));
}

TEST_CASE("a trace shows each dead end and each move, and does not change the search") {
    for (const std::string inference : {"none", "fc", "ac3", "gac"}) {
        const Arguments search{"count", "queens", "5", "--inference", inference, "--value-order", "lcv"};
        const Object stats = json_from(search).at(0)["stats"];
        const std::string text = traced(search, "steps.txt");
        CHECK(times_in(text, ". Dead end.") == stats["dead_ends"]);
        CHECK(times_in(text, ". Try ") +
                  (inference == "ac3" || inference == "gac" ? times_in(text, ". Backtrack.") : 0) ==
              stats["nodes"]);
        CHECK(times_in(text, ". Solution.") == 10);
    }
    const Arguments walk{"solve", "queens", "8", "--walk", "min-conflicts"};
    CHECK(times_in(traced(walk, "walk.txt"), ". Move ") == json_from(walk).at(0)["stats"]["steps"]);
}

TEST_CASE("each kind can be traced in each format") {
    for (const std::string name : {"a.html", "a.txt", "a.svg"}) {
        for (const std::string engine : {"backtrack", "local"}) {
            for (Arguments puzzle : std::vector<Arguments>{
                     {"solve", two_solutions}, {"solve", "latin", "3"}, {"solve", "magic", "3"}}) {
                puzzle.insert(puzzle.end(), {"--engine", engine, "--trace-limit", "40"});
                CHECK(traced(puzzle, name).size() > 200);
            }
            CHECK(
                traced({"solve", "cnf", "-", "--engine", engine}, name, "p cnf 3 2\n1 2 0\n-1 3 0\n").size() >
                100);
        }
        const std::string graph =
            traced({"solve", "coloring", "-", "--colors", "2"}, name, "<b> x\nx y\ny <b>\n");
        CHECK_CONTAINS(graph, name == "a.txt" ? "<b>" : "&#60;b&#62;");
    }
}

TEST_CASE("a browser plays two configurations side by side") {
    if (!have_program("chromium")) return;
    const std::string page =
        traced({"compare", "queens", "4", "--with", "<i>FC: --inference fc --var-order static", "--with",
                "MAC: --inference ac3"},
               "lesson.html");
    CHECK(page.find("http") == std::string::npos);
    const Object seen = seen_in_browser(page, lesson_driver);
    const std::size_t last = seen.size() - 3;
    CHECK(seen[0]["names"] == Object::array({"<i>FC", "MAC"}));
    CHECK(seen[0]["nodes"] == 1);
    CHECK(seen[1]["queens"] == 1);
    CHECK(seen[2]["removed"] == 6);
    CHECK(seen[2]["queues"] == 1);
    CHECK(seen[4]["deadEnds"] == 1);
    for (const Object& frame : seen) CHECK((frame["titles"].size() == 2 && frame["marks"] == 2));
    for (const Object& title : seen[last]["titles"]) CHECK_CONTAINS(title.get<std::string>(), "Solution");
    CHECK(seen[last]["queens"] == 4);
    CHECK(seen[last]["nodes"] == 9);
    CHECK(seen[last + 1] == seen[0]);
    CHECK(seen[last + 2] == seen[4]);
}

TEST_CASE("an annotated formula is the same formula, and what it says of a variable is true") {
    const auto is_note = [](const std::string& line) { return line.starts_with("c * "); };
    const std::regex meaning(R"(c \* (\d+) means r(\d) (<?=) (\d))");
    for (const std::string encoding : {"dual", "order", "log"}) {
        Arguments encode{"encode",    "queens", "6",     "--presolve", "none",
                         "--alldiff", encoding, "--amo", "sequential"};
        const std::string plain = puzzlesat(encode).out;
        encode.emplace_back("--annotate");
        const std::string annotated = puzzlesat(encode).out;
        std::vector<std::string> lines = lines_of(annotated);
        std::erase_if(lines, is_note);
        CHECK(lines == lines_of(plain));
        CHECK_CONTAINS(annotated, "clauses: alldifferent(r1, r2 + 1, ");
        CHECK_CONTAINS(annotated, encoding == "log" ? "means bit 0 of" : "means r1 ");

        Scratch scratch;
        const std::string path = scratch.write("queens.cnf", annotated);
        const std::string answer = puzzlesat({"solve", "cnf", path}).out;
        const Object columns = json_from({"decode", path, "-"}, answer).at(0)["solution"];
        for (const std::string& line : lines_of(annotated)) {
            std::smatch said;
            if (!std::regex_match(line, said, meaning)) continue;
            const int column = columns.at(std::stoi(said[2]) - 1);
            const bool is_false = std::regex_search(answer, std::regex(fmt::format("-{}\\s", said.str(1))));
            CHECK(is_false != (said[3] == "=" ? column == std::stoi(said[4]) : column <= std::stoi(said[4])));
        }
    }
}

TEST_CASE("the title of a trace has the options as they are typed") {
    CHECK(lines_of(
              traced({"solve", "queens", "4", "--hidden-singles", "--no-restarts", "--seed", "3"}, "a.txt"))
              .at(0) == "queens 4 --hidden-singles --no-restarts --seed 3");
}

TEST_CASE("the table of a traced comparison is of the runs that its page plays") {
    const Scratch scratch;
    Arguments compare{"compare", two_solutions,    "--with",  "--seed 1",
                      "--with",  "--engine local", "--trace", scratch.path("a.html")};
    const Object runs = json_from(compare).at(0)["runs"];
    REQUIRE(runs.size() == 3);
    CHECK(runs[0]["engine"] == "backtrack");
    CHECK(runs[1]["config"]["walk"] == "min-conflicts");
    CHECK(runs[2]["engine"] == "sat");
    CHECK_CONTAINS(read_file(scratch.path("a.html")), "--engine local");
    compare.insert(compare.end(), {"--repeats", "2"});
    CHECK_CONTAINS(puzzlesat(compare).err, "--trace does not go with --repeats");
}

}  // namespace puzzlesat::test
