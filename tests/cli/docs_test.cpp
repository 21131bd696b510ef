#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

/// The indented lines that run puzzlesat or a program on its output, with their continuations.
std::vector<std::string> commands_in(const std::string& text) {
    constexpr std::array programs{"puzzlesat ", "cadical ", "minisat ", "qqwing ", "dot ", "echo "};
    std::vector<std::string> commands;
    for (const std::string& line : lines_of(text)) {
        const auto starts_line = [&](const char* program) { return trim(line).starts_with(program); };
        if (!commands.empty() && commands.back().ends_with('\\')) {
            commands.back() += '\n' + line;
        } else if (line.starts_with("  ") && std::ranges::any_of(programs, starts_line)) {
            commands.emplace_back(trim(line));
        }
    }
    // These are a synopsis, and a report on what a cluster made.
    std::erase_if(commands, [](const std::string& command) {
        return command.starts_with("puzzlesat COMMAND") || command.find("shard-*") != std::string::npos;
    });
    return commands;
}

/// A folder with the examples in it, and puzzlesat on the PATH.
class Newcomer {
public:
    Newcomer() {
        std::filesystem::create_directory_symlink(source_path("examples"), folder_.path("examples"));
        std::filesystem::create_symlink(PUZZLESAT_PROGRAM, folder_.path("puzzlesat"));
    }

    /// The commands must work one after another. "No solution" is an answer too.
    void types(const std::vector<std::string>& commands) const {
        for (const std::string& command : commands) {
            CAPTURE(command);
            if (command.starts_with("puzzlesat study") && command.find("runs.jsonl") == std::string::npos) {
                starts_long_study(command);
                continue;
            }
            const Outcome outcome = run(in_shell(command));
            CAPTURE(outcome.err);
            CHECK((outcome.code == 0 || outcome.code == 1 || outcome.code == 10 || outcome.code == 20));
            CHECK(outcome.err.find("error") == std::string::npos);
            CHECK(outcome.err.find("not found") == std::string::npos);
        }
    }

private:
    [[nodiscard]] Arguments in_shell(const std::string& command) const {
        return {"sh", "-c", "cd \"$0\" && PATH=$0:$PATH && " + command, folder_.path("")};
    }

    /// It may take an hour, so its first trial will do.
    void starts_long_study(const std::string& command) const {
        Process process(in_shell(fmt::format("exec {} -o - 2>&1", command)));
        REQUIRE(process.await_lines(1));
        process.signal(SIGINT);
        CHECK(process.wait().out.starts_with(R"({"schema":1)"));
    }

    Scratch folder_;
};

bool have_programs_of_the_docs() {
    return std::ranges::all_of(Arguments{"cadical", "minisat", "qqwing", "dot", "gnuplot", "minizinc"},
                               have_program);
}

}  // namespace

TEST_CASE("the commands in the README work") {
    if (!have_programs_of_the_docs()) return;
    const std::vector<std::string> commands = commands_in(read_file(source_path("README.md")));
    CHECK(commands.size() > 10);
    Newcomer().types(commands);
}

TEST_CASE("the commands on each page of the docs work") {
    if (!have_programs_of_the_docs()) return;
    std::size_t count = 0;
    for (const auto& page : std::filesystem::directory_iterator(source_path("docs"))) {
        if (page.path().extension() != ".md") continue;
        const std::vector<std::string> commands = commands_in(read_file(page.path()));
        Newcomer().types(commands);
        count += commands.size();
    }
    CHECK(count > 50);
}

TEST_CASE("the examples in each command's help work") {
    if (!have_programs_of_the_docs()) return;
    const Newcomer newcomer;
    const std::string overview = puzzlesat({"--help"}).out;
    int commands = 0;
    for (const std::string& line : lines_of(overview.substr(lower_case(overview).find("subcommands:")))) {
        if (!line.starts_with("  ") || line.starts_with("   ")) continue;
        const std::string help = puzzlesat({std::string(split_words(line).front()), "--help"}).out;
        const std::vector<std::string> examples = commands_in(help.substr(help.find("Examples:")));
        CHECK(!examples.empty());
        newcomer.types(examples);
        ++commands;
    }
    CHECK(commands > 10);
}

}  // namespace puzzlesat::test
