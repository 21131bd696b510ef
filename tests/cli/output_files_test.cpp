#include <csignal>
#include <filesystem>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/repeated.hpp"

namespace puzzlesat::test {

TEST_CASE("no output option overwrites an input, under any of its names") {
    Scratch scratch;
    const std::string input = scratch.write("in", two_solutions);
    const std::string link = scratch.path("link");
    std::filesystem::create_symlink(input, link);
    for (const Arguments& command : {Arguments{"count", input, "-o", input},
                                     {"solve", input, "-o", link},
                                     {"solve", input, "--trace", input},
                                     {"solve", input, "--proof", input},
                                     {"encode", input, "-o", input},
                                     {"show", link, "-o", input},
                                     {"explain", input, "-o", input},
                                     {"compare", input, "-o", input},
                                     {"verify", two_solutions, input, "-o", input},
                                     {"decode", input, "-", "-o", input},
                                     {"report", input, "-o", input}}) {
        CAPTURE(command);
        const Outcome outcome = puzzlesat(command);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, "input");
        REQUIRE(read_file(input) == two_solutions);
    }
    CHECK(puzzlesat_in_shell(fmt::format(R"("$0" count - -o '{0}' <'{0}')", input)).code == 2);
    CHECK(read_file(input) == two_solutions);
}

TEST_CASE("the file behind a descriptor keeps its lines") {
    Scratch scratch;
    for (const char* target : {"/dev/fd/3 3>>", "/proc/self/fd/3 3>>", "/dev/stdout >>", "/dev/stderr 2>>"}) {
        const std::string log = scratch.write("log", "earlier\n");
        CHECK(
            puzzlesat_in_shell(fmt::format(R"("$0" count {} -o {}'{}')", two_solutions, target, log)).code ==
            0);
        CHECK(read_file(log) == "earlier\n2 solutions\n");
    }
}

TEST_CASE("what earlier runs left blocks nothing and is kept") {
    Scratch scratch;
    const std::string out = scratch.path("out.txt");
    const std::string partial = scratch.write("out.txt.partial", "older\n");
    // The shell's process number becomes the program's.
    CHECK(puzzlesat_in_shell(fmt::format(R"(touch '{1}'.part '{1}'.$$.part; exec "$0" count {0} -o '{1}')",
                                         two_solutions, out))
              .code == 0);
    CHECK(read_file(out) == "2 solutions\n");

    REQUIRE(run({"mkfifo", scratch.path("pipe")}).code == 0);
    const Outcome stopped = puzzlesat_in_shell(fmt::format(
        R"(cd '{1}'; (until find . -name '*.part' -size +0 | grep -q .; do echo {0}; done; kill $$; sleep 1) >pipe & exec "$0" count pipe -o out.txt)",
        two_solutions, scratch.path("")));
    CHECK_CONTAINS(stopped.err, "out.txt.partial.2");
    CHECK(read_file(partial) == "older\n");
    CHECK_CONTAINS(read_file(partial + ".2"), "2 solutions");
}

TEST_CASE("a standard output that does not block gets every line") {
    if (!have_program("python3")) return;
    const Outcome outcome = puzzlesat_in_shell(
        R"((python3 -c 'import os; os.set_blocking(1, False)'; "$0" solve - --output line) | (sleep 0.3; wc -l))",
        repeated(std::string(two_solutions) + '\n', 10'000));
    CHECK(outcome.out == "10000\n");
    CHECK(outcome.err.find("error") == std::string::npos);
}

TEST_CASE("SIGXCPU stops a run as SIGTERM does, and an ignored SIGINT stays ignored") {
    const auto after = [](int signal, const char* prelude) {
        Process process(
            {"/bin/sh", "-c", fmt::format(R"({} exec "$0" count - --limit 2)", prelude), PUZZLESAT_PROGRAM});
        process.send(repeated('1' + std::string(80, '.') + '\n', 3));
        REQUIRE(process.await_lines(1));
        process.signal(signal);
        return process.wait(*prelude != '\0');
    };
    const Outcome terminated = after(SIGTERM, "");
    const Outcome exhausted = after(SIGXCPU, "");
    CHECK(exhausted.code == terminated.code);
    CHECK(exhausted.code != 0);
    CHECK_CONTAINS(exhausted.out, "2 solutions");
    CHECK(after(SIGINT, "trap '' INT;").code == 0);
}

TEST_CASE("a time limit ends the reading of a small file that unpacks to a huge one") {
    Scratch scratch;
    const std::string member = run({"gzip"}, std::string(10'000'000, '\n')).out;
    const std::string file = scratch.write("huge.gz", repeated(member, 1000));
    for (const char* kind : {"sudoku", "cnf", "coloring", "queens"}) {
        CAPTURE(kind);
        CHECK(json_from({"count", kind, file, "--time-limit", "0.1"}).at(0)["status"] == "unknown");
    }
}

TEST_CASE("an extension picks the format, and no file gets bytes that belie its name") {
    const Scratch scratch;
    const auto written = [&](Arguments command, const std::string& name) {
        command.push_back(scratch.path(name));
        const Outcome outcome = puzzlesat(command);
        CHECK(std::filesystem::exists(scratch.path(name)) == (outcome.code != 2));
        return outcome.code == 2 ? outcome.err : read_file(scratch.path(name));
    };
    CHECK_CONTAINS(written({"solve", two_solutions, "-o"}, "a.svg"), "<svg");
    CHECK_CONTAINS(written({"solve", two_solutions, "-o"}, "b.JSON"), "\"status\"");
    CHECK_CONTAINS(written({"count", two_solutions, "-o"}, "c.csv"), ",status,");
    CHECK_CONTAINS(written({"generate", "--seed", "1", "--answers"}, "d.svg"), "<svg");
    CHECK_CONTAINS(written({"solve", two_solutions, "--trace"}, "e.dot"), "digraph");
    CHECK_CONTAINS(written({"solve", two_solutions, "--trace"}, "f.png"), "error");
    CHECK_CONTAINS(written({"count", two_solutions, "-o"}, "g.svg"), "error");
    CHECK_CONTAINS(written({"solve", two_solutions, "-o"}, "h.png"), "error");
    CHECK_CONTAINS(written({"solve", two_solutions, "--output", "text", "-o"}, "i.svg"), "error");
    CHECK_CONTAINS(written({"encode", two_solutions, "-o"}, "j.cnf.gz"), "error");
}

TEST_CASE("generate does not overwrite its pattern") {
    Scratch scratch;
    const std::string pattern = "xx..\n..xx\nx.x.\n.x.x\n";
    const std::string path = scratch.write("pattern.txt", pattern);
    for (const char* option : {"-o", "--answers"}) {
        CHECK_CONTAINS(puzzlesat({"generate", "sudoku", "--pattern", path, option, path}).err, "input");
        CHECK(read_file(path) == pattern);
    }
}

}  // namespace puzzlesat::test
