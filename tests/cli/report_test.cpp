#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/csv.hpp"
#include "harness/catch.hpp"
#include "harness/studies.hpp"

namespace puzzlesat::test {

namespace {

using CsvRow = std::map<std::string, std::string>;

std::vector<CsvRow> report_rows(const std::string& results, const std::string& table) {
    const std::vector<std::string> lines =
        lines_of(puzzlesat({"report", "-", "--output", "csv", "--table", table}, results).out);
    const std::vector<std::string> keys = split_csv(lines.at(0), ',');
    std::vector<CsvRow> rows(lines.size() - 1);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::vector<std::string> fields = split_csv(lines[i + 1], ',');
        REQUIRE(fields.size() == keys.size());
        for (std::size_t k = 0; k < keys.size(); ++k) rows[i][keys[k]] = fields[k];
    }
    return rows;
}

std::string stored_study() {
    return read_file(source_path("tests/data/version-1-study.jsonl"));
}

}  // namespace

TEST_CASE("a stored study of version 1 gives the figures that its lines hold") {
    const std::vector<CsvRow> rows = report_rows(stored_study(), "sweep");
    REQUIRE(rows.size() == 4);
    for (const CsvRow& row : rows) {
        std::vector<double> efforts;
        int solved = 0;
        for (const Object& line : objects_in(stored_study())) {
            if (line["configuration"] != row.at("configuration") || line["ratio"].dump() != row.at("density"))
                continue;
            efforts.push_back(line["stats"][row.at("counter")]);
            solved += line["status"] == "solved" ? 1 : 0;
        }
        std::ranges::sort(efforts);
        CHECK(std::stod(row.at("median_effort")) == efforts.at(1));
        CHECK(row.at("runs") == "3");
        if (row.at("counter") == "conflicts") CHECK(std::lround(3 * std::stod(row.at("solvable"))) == solved);
    }
}

TEST_CASE("runs that gave up are kept, and make the median a lower bound") {
    const std::string results =
        puzzlesat_with("study 3sat --size 30 --ratio 1,4,9 --trials 7 --walk walksat --max-steps 500").out;
    const std::vector<CsvRow> rows = report_rows(results, "sweep");
    CHECK(rows.at(0).at("median_effort_bound").empty());
    for (const auto& [key, value] : CsvRow{{"runs", "7"},
                                           {"finished", "0"},
                                           {"median_effort", "500"},
                                           {"median_effort_bound", "lower"},
                                           {"solvable_high", "1"},
                                           {"note", "peak"}})
        CHECK(rows.at(2).at(key) == value);
    CHECK_CONTAINS(puzzlesat({"report", "-"}, results).out, ">=500 (500 to ?)");
}

TEST_CASE("report merges shards in any order, and names what is missing") {
    Scratch scratch;
    Arguments paths;
    for (const int shard : {1, 2, 3, 4}) {
        const Outcome part =
            puzzlesat_with(fmt::format("study csp --size 8 --ratio 1,3 --trials 9 --shard {}/4", shard));
        CHECK(part.err.empty());
        paths.push_back(scratch.write(std::to_string(shard), part.out));
    }
    const Outcome whole = puzzlesat_with("report", paths);
    CHECK(whole.err.empty());
    CHECK(puzzlesat_with("report", {paths[2], paths[0], paths[3], paths[1]}).out == whole.out);
    const Outcome twice = puzzlesat_with("report", {paths[2], paths[0], paths[3], paths[1], paths[0]});
    CHECK(twice.out == whole.out);
    CHECK_CONTAINS(twice.err, "5 trials came more than once");

    const std::string torn = scratch.write("torn", read_file(paths[2]).substr(0, 1000));
    const Outcome partial = puzzlesat_with("report", {torn, paths[0]});
    CHECK(partial.code == 0);
    for (const char* warning :
         {"missing shards: 2/4, 4/4\n", "unfinished shards: 3/4\n", "torn:2: the last line is torn"})
        CHECK_CONTAINS(partial.err, warning);
}

TEST_CASE("report refuses what it cannot read, and tells of verdicts that conflict") {
    const Object good = objects_in(stored_study()).at(0);
    const std::vector<std::pair<Object, const char*>> changes{
        {{{"schema", 2}}, ":1: this version reads JSON of schema 1 only"},
        {{{"seconds", "soon"}}, ":1: the field 'seconds'"},
        {{{"trial", -1}}, "the field 'trial'"},
        {{{"status", nullptr}}, "the field 'status'"},
        {{{"study", 3}}, "the field 'command'"},
        {{{"study", {{"axis", "`id`"}}}}, "the field 'axis'"},
        {{{"study", nullptr}}, "not from 'study'"}};
    for (const auto& [change, message] : changes) {
        Object bad = good;
        bad.merge_patch(change);
        const Outcome outcome = puzzlesat({"report", "-"}, bad.dump());
        CHECK(outcome.code == 2);
        CHECK_CONTAINS(outcome.err, message);
    }
    CHECK_CONTAINS(puzzlesat({"report", "-"}, "\n").err, "no trial was found");

    std::string conflicting;
    for (Object& line : objects_in(stored_study())) {
        if (line["study"]["place"] == 0) line["status"] = "unsatisfiable";
        conflicting += line.dump() + '\n';
    }
    CHECK(puzzlesat({"report", "-"}, conflicting).code == 4);
}

TEST_CASE("tables need no gnuplot, and a page says that it does") {
    Scratch scratch;
    const std::string results = scratch.write("runs", stored_study());
    const std::string page = scratch.write("old.html", "kept");
    CHECK(run({"env", "PATH=/nowhere", PUZZLESAT_PROGRAM, "report", results}).code == 0);
    CHECK_CONTAINS(run({"env", "PATH=/nowhere", PUZZLESAT_PROGRAM, "report", results, "-o", page}).err,
                   "gnuplot-nox");
    CHECK(read_file(page) == "kept");
    CHECK(puzzlesat({"report", results, "-o", results}).code == 2);
}

TEST_CASE("a page holds every chart, and users' text stays text") {
    if (!have_program("gnuplot")) return;
    const Scratch scratch;
    const std::string canary = scratch.path("canary");
    const std::string odd = fmt::format("<b>&#x\"'\\\n`touch {}`@a_b", canary);
    std::string results = puzzlesat({"compare", two_solutions, "--output", "json"}).out;
    for (Object& line : objects_in(
             puzzlesat_with(
                 "study latin --size 5,7 --givens 20%,50% --trials 6 --preset classics --time-limit 0.05")
                 .out)) {
        line["box"] = odd;
        line["study"]["command"] = odd;
        line["study"]["label"] = odd + line["configuration"].get<std::string>();
        results += line.dump() + '\n';
    }
    const std::string page = scratch.path("page.html");
    REQUIRE(puzzlesat({"report", "-", "-o", page, "--charts", scratch.path("charts")}, results).code == 0);
    CHECK_FALSE(std::filesystem::exists(canary));
    const std::string html = read_file(page);
    for (const char* absent : {"<b>", "<script", " src=", "<link"})
        CHECK(html.find(absent) == std::string::npos);

    std::set<std::string> topics;
    for (const auto& file : std::filesystem::directory_iterator(scratch.path("charts"))) {
        CAPTURE(file.path());
        const std::string svg = read_file(file.path());
        CHECK(html.find(svg) != std::string::npos);
        CHECK(pugi::xml_document().load_string(svg.c_str()));
        topics.insert(file.path().stem().string().substr(3));
        if (file.path().stem().string().ends_with("hardest")) CHECK_CONTAINS(svg, "`touch ");
    }
    topics.erase("unfinished");
    CHECK(topics == std::set<std::string>{"cactus", "growth", "hardest", "mean-effort", "mean-time",
                                          "median-effort", "ranking", "scatter", "solvable"});
}

TEST_CASE("a study of the team has times, and no effort") {
    const std::string lines = puzzlesat_with("study opb --size 12 --ratio 1 --trials 2 --engine auto").out;
    const std::string text = puzzlesat_with("report - --table sweep", {}, lines).out;
    CHECK_CONTAINS(text, " ms");
    for (const char* counter : {"dead_ends", "conflicts"}) CHECK(text.find(counter) == std::string::npos);
}

TEST_CASE("the axis of a swept parameter has its name, if that is a plain one") {
    if (!have_program("gnuplot")) return;
    const Scratch scratch;
    std::vector<Object> lines = objects_in(puzzlesat_with("study 3sat --size 8 --ratio 2,3 --trials 1").out);
    for (const auto& [name, label] : {std::pair("n_max", ">n_max<"), std::pair("n'`x`", ">parameter<")}) {
        std::string results;
        for (Object& line : lines) {
            line["parameter"] = line["ratio"];
            line["study"]["axis"] = "parameter";
            line["study"]["command"] = fmt::format("study flatzinc m.mzn --sweep '{}=2,3'", name);
            results += line.dump() + '\n';
        }
        puzzlesat({"report", "-", "--charts", scratch.path("")}, results);
        CHECK_CONTAINS(read_file(scratch.path("01-solvable.svg")), label);
    }
}

TEST_CASE("a chart has the name of a configuration as it was given") {
    if (!have_program("gnuplot") || !have_program("pdftotext")) return;
    const Scratch scratch;
    const std::string name = R"(a]]>b\d"1"&#x41;)";
    const std::string results =
        puzzlesat({"compare", two_solutions, "--with", name + ": --inference fc", "--output", "json"}).out;
    for (const char* format : {"svg", "pdf"})
        puzzlesat({"report", "-", "--charts", scratch.path(""), "--chart-format", format}, results);
    CHECK_CONTAINS(read_file(scratch.path("01-ranking.svg")), "a]]&#x3e;b&#x5c;d&#x22;1&#x22;&#x26;#x41;");
    CHECK_CONTAINS(run({"pdftotext", "-raw", scratch.path("01-ranking.pdf"), "-"}).out, name);
}

TEST_CASE("a table in LaTeX has each name whole, and joins no quotes") {
    const std::string results =
        puzzlesat({"compare", two_solutions, "--output", "json", "--with",
                   "SAT (with presolve, ,,order'' encoding) on Debian: --alldiff order"})
            .out;
    CHECK_CONTAINS(puzzlesat_with("report - --output latex", {}, results).out,
                   "SAT (with presolve, ,{},order'{}' encoding) on Debian &");
}

}  // namespace puzzlesat::test
