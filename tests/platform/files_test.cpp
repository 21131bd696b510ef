#include <filesystem>

#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "platform/limits.hpp"
#include "platform/line_reader.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::test {

namespace {

std::vector<std::string> read_lines(const std::string& content) {
    Scratch scratch;
    const auto reader = LineReader::open(scratch.write("in", content));
    std::vector<std::string> lines;
    while (const auto line = reader->next()) lines.emplace_back(*line);
    return lines;
}

}  // namespace

TEST_CASE("lines end in LF or CRLF or CR") {
    CHECK(read_lines("\xef\xbb\xbfone\r\n\r\ntwo\rthree\n\nfour") ==
          std::vector<std::string>{"one", "", "two", "three", "", "four"});
    CHECK(read_lines("").empty());
}

TEST_CASE("a line end may straddle two reads") {
    for (const std::size_t length : {65'534U, 65'535U, 65'536U, 200'000U}) {
        const std::string line(length, 'x');
        CHECK((read_lines(line + "\r\ny\r\n") == std::vector<std::string>{line, "y"}));
    }
}

TEST_CASE("binary data and folders and missing files are input errors") {
    CHECK_THROWS_AS(read_lines(std::string("a\nb\0c", 5)), InputError);
    CHECK_THROWS_AS(LineReader::open(source_path("tests"))->next(), InputError);
    CHECK_THROWS_AS(LineReader::open(source_path("no such file")), InputError);
}

TEST_CASE("an output file replaces the old one only at commit") {
    Scratch scratch;
    const std::string path = scratch.write("result", "old");
    {
        OutputFile abandoned(path);
        abandoned.write("half");
        abandoned.flush();
    }
    CHECK(read_file(path) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path("")), {}) == 1);

    std::filesystem::create_symlink(path, scratch.path("link"));
    OutputFile file(scratch.path("link"));
    file.write("new");
    file.commit();
    CHECK(read_file(path) == "new");
}

TEST_CASE("an output file keeps its permissions and follows a link to nothing yet") {
    using std::filesystem::perms;
    Scratch scratch;
    const std::string path = scratch.write("shared", "old");
    const perms wide = perms::owner_read | perms::owner_write | perms::group_write | perms::others_write;
    std::filesystem::permissions(path, wide);
    OutputFile(path).commit();
    CHECK(std::filesystem::status(path).permissions() == wide);

    std::filesystem::create_symlink("later", scratch.path("link"));
    OutputFile(scratch.path("link")).commit();
    CHECK(std::filesystem::exists(scratch.path("later")));
}

TEST_CASE("memory claims add up and are given back") {
    const std::uint64_t most = usable_memory() / 4 * 3;
    {
        MemoryClaim first;
        MemoryClaim second;
        CHECK(first.grow(most));
        CHECK_FALSE(second.grow(most));
    }
    CHECK(MemoryClaim().grow(most));
}

}  // namespace puzzlesat::test
