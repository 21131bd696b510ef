#include <filesystem>
#include <map>

#include "base/csv.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

TEST_CASE("every graph of the corpus is read whole and coloured within its published bounds") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    const std::vector<std::string> rows = lines_of(read_file(corpus + "graphs/chromatic.tsv"));
    REQUIRE(rows.size() > 100);
    int proved = 0;
    for (const std::string& line : std::span(rows).subspan(1)) {
        const std::vector<std::string> row = split_csv(line, '\t');
        const std::string path = corpus + "graphs/" + row[0] + ".col";
        INFO(line);
        CHECK(
            puzzlesat({"show", path}).out.starts_with("# vertices: " + row[1] + ", edges: " + row[2] + '\n'));
        // On a pipe, reading does not count against the limit.
        const Object result =
            json_from({"solve", "coloring", "-", "--time-limit", "0.1"}, read_file(path)).at(0);
        CHECK(result["lower_bound"] <= std::stoi(row[3]));
        if (row[4] == "yes") CHECK(result["colors"] >= std::stoi(row[3]));
        proved += result["optimal"] == true ? 1 : 0;
    }
    CHECK(proved > 25);  // So many need no search, and so no time.
    for (const auto& file : std::filesystem::directory_iterator(corpus + "graphs/odd")) {
        CHECK(puzzlesat({"solve", "coloring", "-", "--time-limit", "0.1"}, read_file(file.path())).code == 0);
    }
    CHECK(puzzlesat({"solve", corpus + "graphs/myciel7.col", "--colors", "7", "--time-limit", "1"}).code %
              2 ==
          1);
}

TEST_CASE("SATLIB formulas have the verdicts that their names give on every engine") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    int checked = 0;
    for (const auto& file : std::filesystem::directory_iterator(corpus + "cnf")) {
        const std::string name = file.path().filename();
        if (name.find("250") != std::string::npos) continue;
        const bool satisfiable = !name.starts_with("uuf");
        INFO(name);
        for (const char* engine : {"sat", "backtrack"}) {
            CHECK(puzzlesat({"solve", file.path(), "--engine", engine}).code == (satisfiable ? 10 : 20));
        }
        CHECK(puzzlesat({"solve", file.path(), "--max-steps", satisfiable ? "1000000" : "1000"}).code ==
              (satisfiable ? 10 : 0));
        ++checked;
    }
    CHECK(checked > 20);
}

TEST_CASE("Latin squares have their published counts") {
    const std::string corpus = corpus_folder();
    if (corpus.empty()) return;
    for (const auto& [number, count] :
         std::map<int, int>{{1, 1}, {2, 1}, {3, 2}, {4, 12}, {7, 40'944}, {8, 0}, {9, 0}}) {
        const std::string path = corpus + "latin/hakank_quasigroup" + std::to_string(number) + ".txt";
        CHECK(json_from({"count", "latin", path}).at(0)["count"] == count);
    }
    const std::string holes = corpus + "latin/qwh.order30.holes316.pls";
    for (const char* format : {"text", "line", "grid"}) {
        CHECK(puzzlesat({"verify", holes, "-"}, puzzlesat({"solve", holes, "--output", format}).out).code ==
              0);
    }
}

}  // namespace puzzlesat::test
