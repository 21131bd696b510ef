// Runs the commands that the manual shows.
//
// In a ```console block, a line that starts with "$ " is a command, and the lines below it are what it prints
// on standard output and standard error. Times may differ, and a line "..." stands for any lines. The
// commands of a page run in order in one folder. What they show must not depend on CaDiCaL's version, as
// conflict counts and the choice among several solutions do.

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <regex>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

struct ShownCommand {
    std::string command;
    std::string output = {};
};

/// Each command that goes on after a backslash becomes one line.
std::string read_page(const std::string& path) {
    return std::regex_replace(read_file(path), std::regex(R"(\\\n *)"), "");
}

std::vector<ShownCommand> console_commands(const std::string& page) {
    std::vector<ShownCommand> shown;
    bool in_console = false;
    for (const std::string& line : lines_of(page)) {
        if (line.starts_with("```")) {
            in_console = line == "```console";
        } else if (in_console && line.starts_with("$ ")) {
            shown.push_back({line.substr(2)});
        } else if (in_console) {
            REQUIRE(!shown.empty());
            shown.back().output += line + '\n';
        }
    }
    return shown;
}

/// The pattern's first group, from each line that matches it.
std::vector<std::string> captured_from_lines(const std::string& text, const char* pattern) {
    const std::regex whole_line(pattern);
    std::vector<std::string> captured;
    for (const std::string& line : lines_of(text)) {
        if (std::smatch match; std::regex_match(line, match, whole_line)) captured.push_back(match[1]);
    }
    return captured;
}

/// A time is a JSON field of seconds, or a number with two or more decimals that is no percentage.
std::vector<std::string> lines_without_times(const std::string& output) {
    const std::regex time(R"(seconds":[-.e\d]+| +\d+\.\d{2,}(?![\d.%]))");
    const std::regex padding(" +\n");
    return lines_of(std::regex_replace(std::regex_replace(output, time, " TIME"), padding, "\n"));
}

bool shows(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() == "...") {
        return shows(shown.subspan(1), printed) || (!printed.empty() && shows(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() &&
           shows(shown.subspan(1), printed.subspan(1));
}

bool have_programs_for(const std::string& command) {
    constexpr std::array signs_and_programs{
        std::pair{"cadical ", "cadical"}, std::pair{"minisat ", "minisat"}, std::pair{"qqwing ", "qqwing"},
        std::pair{"dot -T", "dot"},       std::pair{".html", "gnuplot"},    std::pair{".mzn", "minizinc"}};
    return std::ranges::all_of(signs_and_programs, [&](const auto& entry) {
        return command.find(entry.first) == std::string::npos || have_program(entry.second);
    });
}

/// A folder with the examples in it, and puzzlesat on the PATH.
class Newcomer {
public:
    Newcomer() {
        std::filesystem::create_directory_symlink(source_path("examples"), folder_.path("examples"));
        std::filesystem::create_symlink(PUZZLESAT_PROGRAM, folder_.path("puzzlesat"));
    }

    [[nodiscard]] Outcome types(const std::string& command) const { return run(in_shell(command)); }

    /// Stops at a command whose program is missing, since later ones may need its files.
    void follows(const std::vector<ShownCommand>& commands) const {
        for (const ShownCommand& shown : commands) {
            if (!have_programs_for(shown.command)) return;
            const Outcome outcome = types(shown.command);
            INFO("$ " << shown.command << "\nThe page shows:\n" << shown.output);
            INFO("It printed:\n" << outcome.out);
            CHECK(shows(lines_without_times(shown.output), lines_without_times(outcome.out)));
            CHECK((outcome.code <= 3 || outcome.code == 10 || outcome.code == 20 || outcome.code == 30));
        }
    }

    /// It may take an hour, so its first trial will do.
    void starts_study(const std::string& command) const {
        CAPTURE(command);
        Process process(in_shell("exec " + command + " -o -"));
        REQUIRE(process.await_lines(1));
        process.signal(SIGINT);
        CHECK(process.wait().out.starts_with(R"({"schema":1)"));
    }

    /// The help shows no output, so its examples need only work.
    void tries(const std::string& command) const {
        const bool needs_a_cluster = command.find("shard-*") != std::string::npos;
        if (needs_a_cluster || !have_programs_for(command)) return;
        if (command.starts_with("puzzlesat study") && command.find("runs.jsonl") == std::string::npos) {
            return starts_study(command);
        }
        const Outcome outcome = types(command);
        CAPTURE(command, outcome.out);
        CHECK(outcome.code == 0);
    }

private:
    [[nodiscard]] Arguments in_shell(const std::string& command) const {
        return {"sh", "-c", "exec 2>&1; cd \"$0\" && PATH=$0:$PATH && " + command, folder_.path("")};
    }

    Scratch folder_;
};

}  // namespace

TEST_CASE("the commands in the README print what it shows") {
    const std::vector<ShownCommand> commands = console_commands(read_page(source_path("README.md")));
    CHECK(commands.size() > 5);
    Newcomer().follows(commands);
}

TEST_CASE("the commands on each page of the docs print what it shows") {
    std::size_t count = 0;
    for (const auto& page : std::filesystem::directory_iterator(source_path("docs"))) {
        if (page.path().extension() != ".md") continue;
        INFO(page.path().filename());
        const std::vector<ShownCommand> commands = console_commands(read_page(page.path()));
        Newcomer().follows(commands);
        count += commands.size();
    }
    CHECK(count > 50);
}

TEST_CASE("shown output may differ only in times and left-out lines") {
    const auto accepts = [](const std::string& shown, const std::string& printed) {
        return shows(lines_without_times(shown), lines_without_times(printed));
    };
    CHECK(accepts("solved   9.50  12 nodes", "solved  10.25  12 nodes"));
    CHECK(accepts(R"({"seconds":0.0,"n":4})", R"({"seconds":5e-06,"n":4})"));
    CHECK(accepts("a\n...\nd\n", "a\nb\nc\nd\n"));
    CHECK(!accepts("solved   9.50  12 nodes", "solved   9.50  13 nodes"));
    CHECK(!accepts("0% to 7.13%", "0% to 7.14%"));
    CHECK(!accepts("a\n...\nd\n", "a\nb\nc\n"));
    CHECK(!accepts("a\n", "a\nb\n"));
}

TEST_CASE("the picture in the README is the one that the program draws") {
    // The layout is a simulation in floating point, so the places may vary with the processor.
    const std::regex place(R"( (c?[xy]|d)="[^"]*")");
    const Outcome drawn = Newcomer().types("puzzlesat solve examples/coloring-australia.edges --output svg");
    CHECK(std::regex_replace(drawn.out, place, "") ==
          std::regex_replace(read_file(source_path("docs/pictures/australia.svg")), place, ""));
}

TEST_CASE("the studies behind the findings start") {
    const std::vector<std::string> studies =
        captured_from_lines(read_page(source_path("docs/findings.md")), "(puzzlesat study .*)");
    CHECK(studies.size() > 5);
    for (const std::string& study : studies) Newcomer().starts_study(study);
}

TEST_CASE("the examples in each command's help work") {
    const std::vector<std::string> names = captured_from_lines(puzzlesat({"--help"}).out, "  ([a-z]+)  .*");
    CHECK(names.size() > 10);
    const Newcomer newcomer;
    for (const std::string& name : names) {
        const std::string help = puzzlesat({name, "--help"}).out;
        const std::vector<std::string> examples =
            captured_from_lines(help.substr(help.find("Examples:")), " *((puzzlesat|cadical) .*)");
        CHECK(!examples.empty());
        for (const std::string& example : examples) newcomer.tries(example);
    }
}

}  // namespace puzzlesat::test
