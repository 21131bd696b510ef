#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

std::string gzipped(const std::string& text) {
    return run({"gzip"}, text).out;
}

std::string encoded_as(const std::string& encoding, const std::string& text) {
    return run({"iconv", "-f", "UTF-8", "-t", encoding}, "\xef\xbb\xbf" + text).out;
}

}  // namespace

TEST_CASE("gzip and UTF-16 change nothing in any example") {
    Scratch scratch;
    for (const auto& file : std::filesystem::directory_iterator(source_path("examples"))) {
        if (file.is_directory()) continue;
        const std::string name = file.path().filename();
        const std::string kind = name.substr(0, name.find('-'));
        const std::string text = read_file(file.path());
        const Outcome clean = puzzlesat({"show", kind, "-", "--output", "line"}, text);
        INFO(name);
        REQUIRE(clean.code == 0);
        for (const std::string& packed :
             {gzipped(text), encoded_as("UTF-16LE", text), encoded_as("UTF-32LE", text),
              gzipped(encoded_as("UTF-16BE", text)), gzipped(text.substr(0, 9)) + gzipped(text.substr(9))}) {
            CHECK(puzzlesat({"show", kind, scratch.write("packed", packed), "--output", "line"}).out ==
                  clean.out);
        }
    }
}

TEST_CASE("the kind is detected through gzip, and show says what it found") {
    Scratch scratch;
    CHECK(puzzlesat({"solve", "-"}, gzipped("p cnf 1 1\n1 0\n")).code == 10);
    const Outcome shown =
        puzzlesat({"show", scratch.write("a.edges.gz", gzipped(encoded_as("UTF-16LE", "a b\n")))});
    CHECK_CONTAINS(shown.err, "read as coloring in the format edges (gzip, UTF-16LE)");
    CHECK_CONTAINS(puzzlesat({"show", two_solutions, "--output", "json"}).out, R"("format":"lines")");
    for (const char* form : {"json", "svg"}) {
        CHECK(puzzlesat({"count", "-", "--output", "line"},
                        puzzlesat({"show", "queens", "6", "--output", form}).out)
                  .out == "4\n");
    }
}

TEST_CASE("a long packed file is read across its blocks") {
    std::string text;
    for (int i = 0; i < 20'000; ++i)
        text += std::string(two_solutions) + " 🙂" + std::to_string(i * 7919) + "\r\n";
    CHECK(lines_of(puzzlesat({"show", "-", "--output", "line"}, gzipped(encoded_as("UTF-16LE", text))).out) ==
          std::vector<std::string>(20'000, two_solutions));
}

TEST_CASE("xz and bzip2 are read whole, in one stream or several, or else refused") {
    std::string text;
    for (int line = 0; line < 30'000; ++line) text += std::string(two_solutions) + '\n';
    const auto shown = [](const std::string& input) {
        return puzzlesat({"show", "-", "--output", "line"}, input);
    };
    Scratch scratch;
    for (const auto& [program, extension] : {std::pair("xz", ".xz"), std::pair("bzip2", ".bz2")}) {
        if (!have_program(program)) return;
        INFO(program);
        const std::string packed = run({program}, text).out;
        CHECK((shown(packed).out == text));
        CHECK((shown(packed + packed).out == text + text));
        CHECK_CONTAINS(shown(packed.substr(0, packed.size() - 3)).err, "cut short");
        std::string damaged = packed;
        damaged[damaged.size() / 2] ^= 1;
        CHECK(shown(damaged).code == 2);
        CHECK(puzzlesat({"solve",
                         scratch.write(std::string("soft.wcnf") + extension, run({program}, "3 1 0\n").out)})
                  .code == 30);
    }
}

TEST_CASE("rules in a later member of a gzip file are read with their grid") {
    Scratch scratch;
    const std::string file =
        scratch.write("two.gz", gzipped("1...\n....\n....\n...2\n") + gzipped("even: r1c2\n"));
    CHECK(puzzlesat({"count", file}).out == "12 solutions\n");
}

TEST_CASE("damaged packing is an error after the puzzles before it") {
    const std::string line = std::string(two_solutions) + '\n';
    const std::string packed = gzipped(line);
    std::string wrong_sum = packed;
    wrong_sum[packed.size() - 6] ^= 1;
    for (const auto& [input, message] : std::vector<std::pair<std::string, std::string>>{
             {packed.substr(0, packed.size() - 3), "cut short"},
             {wrong_sum, "damaged"},
             {encoded_as("UTF-16LE", line) + 'x', "not valid UTF-16LE"},
             {encoded_as("UTF-16LE", line).substr(2), "without a byte-order mark"},
             {"PK\x03\x04", "save it as CSV"},
             {gzipped(std::string(257, '\0') + "ustar" + '\0'), "a tar archive"},
             {gzipped(packed), "compressed twice"},
             {"7z\xbc\xaf", "a 7z archive"},
             // The headers of an xz stream and of a block with a dictionary of 128 MiB.
             {std::string("\xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x1e\x00\x00\x00"
                          "\x9b\x07\x51\x66",
                          24),
              "more than 96 MiB"},
         }) {
        const Outcome outcome = puzzlesat({"show", "-", "--output", "line"}, input);
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
    }
    CHECK(puzzlesat({"show", "-", "--output", "line"}, packed + "junk").out == line + "invalid\n");
}

TEST_CASE("QQWing's own output is read in each of its forms") {
    if (!have_program("qqwing")) return;
    Scratch scratch;
    for (const char* form : {"--one-line", "--compact", "--readable", "--csv"}) {
        const std::string text = run({"qqwing", "--generate", "3", form, "--solution", "--stats", "--timer",
                                      "--count-solutions", "--instructions"})
                                     .out;
        INFO(text);
        CHECK(puzzlesat({"count", "-", "--output", "line"}, text).out == "1\n1\n1\n");
        const std::string path = scratch.write("puzzles", text);
        CHECK(puzzlesat({"verify", path, path, "--output", "line"}).out == "valid\nvalid\nvalid\n");
    }
}

}  // namespace puzzlesat::test
