#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <thread>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/studies.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::string_view small_study = "study 3sat --size 20 --ratio 3:6:1.5 --trials 8 --seed 1";

}  // namespace

TEST_CASE("a study writes a line for each trial, and random 3-SAT crosses over near 4.3") {
    const Outcome outcome =
        puzzlesat_with("study 3sat --size 50 --ratio 3.5,4.3,5.5 --trials 100 --engine sat");
    REQUIRE(outcome.code == 0);
    std::map<double, std::set<int>> trials;
    std::map<double, int> solvable;
    for (const Object& line : objects_in(outcome.out)) {
        REQUIRE(trials[line["ratio"]].insert(line["trial"].get<int>()).second);
        REQUIRE((line["schema"] == 1 && line["configuration"] == "--engine sat" &&
                 line["stats"].contains("conflicts")));
        solvable[line["ratio"]] += line["status"] == "solved" ? 1 : 0;
    }
    CHECK(trials.at(4.3).size() == 100);
    CHECK((solvable[3.5] > 90 && solvable[4.3] > 35 && solvable[4.3] < 75 && solvable[5.5] < 10));
}

TEST_CASE("generate and solve repeat a trial from its seed, for every kind") {
    for (const std::string options :
         {"sudoku --box 2x3 --mode planted --givens 8", "latin --size 8 --mode random --givens 20",
          "queens --size 12 --givens 3", "coloring --size 30 --ratio 2.2 --colors 3",
          "csp --size 12 --tightness 0.4 --ratio 2.5", "cnf --size 30 --ratio 4.3"}) {
        CAPTURE(options);
        const std::string engine = " --inference fc --value-order random";
        const Object trial =
            objects_in(puzzlesat_with(fmt::format("study {} --trials 1{}", options, engine)).out).at(0);
        const std::string seed = " --seed " + trial["seed"].dump();
        const std::string puzzle = puzzlesat_with(fmt::format("generate {}{}", options, seed)).out;
        const std::string solve =
            fmt::format("solve {} - --output json{}{}{}", trial["kind"].get<std::string>(), engine, seed,
                        trial.contains("colors") ? " --colors 3" : "");
        const Object again = objects_in(puzzlesat_with(solve, {}, puzzle).out).at(0);
        CHECK(again["status"] == trial["status"]);
        CHECK(again["stats"]["revisions"] == trial["stats"]["revisions"]);
    }
}

TEST_CASE("a study resumes from wherever its file was cut") {
    Scratch scratch;
    const std::string whole = puzzlesat_with(small_study).out;
    const std::size_t third_end = whole.find('\n', whole.size() / 3);
    for (const std::size_t kept : {std::size_t{0}, std::size_t{4}, third_end - 1, third_end, third_end + 1,
                                   third_end + 200, whole.size() - 9, whole.size()}) {
        CAPTURE(kept);
        const std::string path = scratch.write("runs.jsonl", whole.substr(0, kept));
        REQUIRE(puzzlesat_with(small_study, {"-o", path}).code == 0);
        const std::string resumed = read_file(path);
        CHECK(resumed.starts_with(whole.substr(0, whole.rfind('\n', kept - 1) + 1).substr(0, kept)));
        CHECK(timeless(resumed) == timeless(whole));
        CHECK(puzzlesat({"report", path}).err.empty());
    }
}

TEST_CASE("a stored study of version 1 resumes") {
    Scratch scratch;
    const std::string stored = read_file(source_path("tests/data/version-1-study.jsonl"));
    const std::string path = scratch.write("runs.jsonl", stored.substr(0, stored.size() - 9));
    const Arguments more{"--with", "--engine sat", "--with", "--inference fc", "-o", path};
    REQUIRE(puzzlesat_with("study 3sat --size 12 --ratio 3,6 --trials 3", more).code == 0);
    const std::vector<Object> resumed = objects_in(read_file(path));
    REQUIRE(resumed.size() == 12);
    for (const char* name : {"seed", "status", "study"})
        CHECK(resumed.back()[name] == objects_in(stored).back()[name]);
}

TEST_CASE("a stored ablation of version 1 resumes with the configurations that it began with") {
    Scratch scratch;
    const std::vector<std::string> stored =
        lines_of(read_file(source_path("tests/data/version-1/ablation-study.jsonl")));
    const std::string path = scratch.write("runs.jsonl", stored.front() + '\n');
    REQUIRE(
        puzzlesat_with("study 3sat --size 8 --ratio 3 --trials 1 --preset ablation --threads 1", {"-o", path})
            .code == 0);
    const std::vector<Object> resumed = objects_in(read_file(path));
    REQUIRE(resumed.size() == stored.size());
    for (std::size_t i = 0; i < stored.size(); ++i)
        CHECK(resumed[i]["study"] == Object::parse(stored[i])["study"]);
}

TEST_CASE("a study that is killed or interrupted loses nothing, and counts nothing twice") {
    const Scratch scratch;
    const std::string path = scratch.path("runs.jsonl");
    const Arguments study{"study", "3sat", "--size", "90", "--ratio", "4.3", "--satisfiable", "100"};
    Arguments command = study;
    command.insert(command.begin(), PUZZLESAT_PROGRAM);
    command.insert(command.end(), {"-o", path});
    for (const int signal : {SIGKILL, SIGINT}) {
        const std::size_t before = std::filesystem::exists(path) ? std::filesystem::file_size(path) : 0;
        Process process(command);
        while (!std::filesystem::exists(path) || std::filesystem::file_size(path) < before + 2000)
            std::this_thread::yield();
        process.signal(signal);
        const int code = process.wait().code;
        CHECK((code == 0 || code == (signal == SIGINT ? 3 : 128 + SIGKILL)));
    }
    REQUIRE(run(command).code == 0);
    CHECK(timeless(read_file(path)) == timeless(puzzlesat(study).out));
}

TEST_CASE("a study refuses a file that is not its own, and leaves it alone") {
    Scratch scratch;
    const std::string own = puzzlesat_with(small_study).out;
    const std::vector<std::tuple<std::string, Arguments, const char*>> cases{
        {own + R"({"sch)", {"--seed", "2"}, "runs:1: this is from a different study"},
        {own, {"--trials", "9"}, "different study"},
        {own, {"--engine", "backtrack"}, "different study"},
        {own, {"--time-limit", "3"}, "different study"},
        {own, {"--shard", "1/2"}, "from shard 1/1"},
        {own.substr(0, 99) + '\n' + own, {}, "runs:1: the line is damaged"},
        {"my notes", {}, "runs:1: expected a JSON object"},
        {puzzlesat({"solve", two_solutions, "--output", "json"}).out, {}, "no trial of a study"}};
    for (auto [content, arguments, message] : cases) {
        const std::string path = scratch.write("runs", content);
        arguments.insert(arguments.end(), {"-o", path});
        const Outcome outcome = puzzlesat_with(small_study, arguments);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
        CHECK(read_file(path) == content);
    }
}

TEST_CASE("a study of a folder passes over its README and files without a puzzle") {
    Scratch scratch;
    scratch.write("README.md", "These are Sudokus with diagonal rules, from a friend.\n");
    scratch.write("a.txt", two_solutions);
    scratch.write("notes.txt", "Some notes\n");
    const Outcome outcome = puzzlesat({"study", scratch.path("")});
    CHECK((outcome.code == 0 && lines_of(outcome.out).size() == 1));
    CHECK_CONTAINS(outcome.err, "notes.txt holds no puzzle");
}

TEST_CASE("a study says what is wrong with its options") {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"3sat --ratio 6:3:1", "must rise"},
        {"3sat --ratio 3:6:0", "must rise"},
        {"3sat --ratio 3::1", "FIRST:LAST:STEP"},
        {"3sat --ratio 0:9:0.00001", "more than 10000"},
        {"3sat --size 2.5", "--size"},
        {"sudoku --givens 10%:50%:5", "% on all three"},
        {"sudoku --givens 70:90:10", "--givens"},
        {"sudoku --box 3x3,3y4", "--box"},
        {"sudoku --shard 1/2", "--givens"},
        {"3sat --shard 0/2", "I from 1"},
        {"3sat --cap 5", "--satisfiable"},
        {"3sat --preset all", "ablation"},
        {"csp --ratio 1,2 --tightness 0.1,0.2", "one density"},
        {"csp --size 8", "the default is --ratio 1:9:0.5"},
        {"magic", "no generator"}};
    for (const auto& [options, message] : cases) {
        CAPTURE(options);
        const Outcome outcome = puzzlesat_with(fmt::format("study {}", options));
        CHECK((outcome.code == 2 && outcome.out.empty()));
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("a study says where it hit the cap, and what it could not generate") {
    const Outcome capped =
        puzzlesat_with("study 3sat --size 20 --ratio 2,9 --satisfiable 4 --cap 12 --walk walksat");
    CHECK_CONTAINS(capped.err,
                   "the cap was hit before 4 instances were solvable at: N = 20, ratio 9 (0 of 12)\n");
    CHECK(lines_of(capped.out).size() == 12 + 4 + 4);
    CHECK_CONTAINS(puzzlesat_with("study queens --size 3 --givens 3 --trials 2").err,
                   "2 runs could not be made");
}

TEST_CASE("each preset runs all its configurations on the same instances") {
    for (const char* options :
         {"sudoku --box 2x2 --givens 4", "csp --size 6 --ratio 2", "3sat --size 10 --ratio 4",
          "opb --size 12 --ratio 1 --preset integers,sums,counts"}) {
        const Outcome outcome = puzzlesat_with(
            fmt::format("study {} --satisfiable 2 --preset ablation,encodings,classics", options));
        REQUIRE((outcome.code == 0 && outcome.err.empty()));
        std::map<std::uint64_t, std::set<std::string>> solved;
        for (const Object& line : objects_in(outcome.out)) {
            if (line["status"] == "solved")
                solved[line["seed"]].insert(line["configuration"].get<std::string>());
        }
        REQUIRE(solved.size() == 2);
        CHECK(solved.begin()->second == solved.rbegin()->second);
        CHECK(solved.begin()->second.size() >= 20);
    }
}

TEST_CASE("the GNU parallel recipe runs every shard once, and resumes") {
    if (!have_program("parallel")) return;
    const Scratch scratch;
    Arguments recipe{"env",
                     fmt::format("PUZZLESAT={}", PUZZLESAT_PROGRAM),
                     source_path("examples/cluster/study-with-parallel"),
                     "2/:",
                     "3",
                     scratch.path("a b")};
    const Arguments study{
        "3sat", "--size", "20", "--trials", "2", "--with", "--inference fc --var-order mrv"};
    recipe.insert(recipe.end(), study.begin(), study.end());
    const auto shards = [&] {
        std::string lines;
        for (const int shard : {1, 2, 3})
            lines += read_file(scratch.path(fmt::format("a b/shard-{}.jsonl", shard)));
        return lines;
    };
    REQUIRE(run(recipe).code == 0);
    const std::string first = shards();
    CHECK(timeless(first) == timeless(puzzlesat_with("study", study).out));
    REQUIRE(run(recipe).code == 0);
    CHECK(shards() == first);
    recipe.emplace_back("--restarts");
    CHECK_CONTAINS(run(recipe).err, "different study");
}

}  // namespace puzzlesat::test
