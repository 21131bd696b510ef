#include <fmt/format.h>

#include "base/random.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

TEST_CASE("counts are exact far beyond what could be listed") {
    CHECK_CONTAINS(puzzlesat({"count", "cnf", "-"}, "p cnf 60 1\n1 2 0\n").out, "864691128455135232 ");
    CHECK_CONTAINS(puzzlesat({"count", "latin", "6"}).out, "812851200 ");
    CHECK_CONTAINS(puzzlesat({"count", std::string(36, '.'), "--box", "2x3"}).out, "28200960 ");
    std::string ring;
    for (int i = 0; i < 100; ++i) ring += fmt::format("v{} v{}\n", i, (i + 1) % 100);
    CHECK_CONTAINS(puzzlesat({"count", "coloring", "-", "--colors", "3"}, ring).out,
                   "1267650600228229401496703205378 ");
    CHECK_CONTAINS(puzzlesat({"count", "cnf", "-"}, "p cnf 90 1\nc p show 1 2 3 0\n1 80 0\n").out, "8 ");

    const Object limited = json_from({"count", "cnf", "-", "--limit", "2000"}, "p cnf 60 1\n1 2 0\n").at(0);
    CHECK(limited["count"] == 2000);
    CHECK(limited["complete"] == false);
}

TEST_CASE("a weighted formula gets its weighted count, in the competition's lines") {
    const std::string formula =
        "c t wmc\np cnf 2 1\nc p weight 1 0.3 0\nc p weight -1 0.7 0\nc p weight 2 0.5 0\nc p weight -2 0.5 "
        "0\n1 2 0\n";
    const std::string text = puzzlesat({"count", "cnf", "-"}, formula).out;
    CHECK_CONTAINS(text, "s SATISFIABLE\nc s type wmc\n");
    CHECK_CONTAINS(text, "c s exact arb float 0.65\n");
    CHECK(json_from({"count", "cnf", "-"}, formula).at(0)["weighted_count"] == 0.65);
    CHECK(json_from({"count", "cnf", "-", "--engine", "backtrack"}, formula).at(0)["weighted_count"] == 0.65);
    const std::string shown = puzzlesat({"show", "cnf", "-"}, formula).out;
    CHECK(json_from({"count", "cnf", "-"}, shown).at(0)["weighted_count"] == 0.65);
    CHECK(puzzlesat({"count", "cnf", "-"}, "p cnf 2 1\nc p weight 1 heavy 0\n1 2 0\n").code == 2);
}

TEST_CASE("components and enumeration count alike on random formulas") {
    Random random(1);
    for (int round = 0; round < 8; ++round) {
        std::string formula = "p cnf 16 14\nc p weight 3 1/3 0\nc p weight -3 2 0\n";
        for (int i = 0; i < 3 * 14; ++i)
            formula += fmt::format("{}{}", random.between(1, 16) * (random.chance(0.5) ? 1 : -1),
                                   i % 3 == 2 ? " 0\n" : " ");
        const Object quick = json_from({"count", "cnf", "-"}, formula).at(0);
        const Object listed = json_from({"count", "cnf", "-", "--engine", "backtrack"}, formula).at(0);
        CHECK(quick["count"] > 1000);
        CHECK(quick["count"] == listed["count"]);
        CHECK(quick["weighted_count"] == listed["weighted_count"]);
    }
}

}  // namespace puzzlesat::test
