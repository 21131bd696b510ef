#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

/// What bash offers for the last of the words, one on each line, with a line end before the first.
std::string completions_of(const Arguments& words) {
    Arguments command{"bash", "-c", R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                      _puzzlesat "$1" "${@: -1}" "${@: -2:1}"; printf '%s\n' "" "${COMPREPLY[@]}")",
                      source_path("packaging/completion.bash"), PUZZLESAT_PROGRAM};
    command.insert(command.end(), words.begin(), words.end());
    return run(command).out;
}

}  // namespace

TEST_CASE("bash completes commands, kinds, options and their values") {
    CHECK(completions_of({"co"}) == "\ncount\ncompare\n");
    CHECK(completions_of({"solve", "--all"}) == "\n--alldiff\n");
    CHECK(completions_of({"solve", "--engine", "b"}) == "\nbacktrack\n");
    CHECK(completions_of({"solve", "--output", "j"}) == "\njson\n");
    for (const Kind& kind : all_kinds())
        CHECK_CONTAINS(completions_of({"solve", ""}), fmt::format("\n{}\n", kind.name));
}

TEST_CASE("the man page names every command and kind") {
    const std::string page = read_file(source_path("packaging/puzzlesat.1"));
    const std::vector<std::string> commands = lines_of(completions_of({""}));
    CHECK(commands.size() > 11);
    for (const std::string& command : commands) {
        if (!command.starts_with('-')) CHECK_CONTAINS(page, fmt::format(" {}", command));
    }
    for (const Kind& kind : all_kinds()) CHECK_CONTAINS(page, fmt::format(" {}", kind.name));
}

}  // namespace puzzlesat::test
