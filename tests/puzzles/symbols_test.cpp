#include "puzzles/grid/symbols.hpp"

#include "harness/catch.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

/// An empty grid of this side whose first row starts with these cells.
std::string sparse(int side, std::vector<std::string> cells, const std::string& blank = ".") {
    cells.resize(static_cast<std::size_t>(side) * side, blank);
    std::string text;
    for (std::size_t i = 0; i < cells.size(); ++i) text += cells[i] + ((i + 1) % side == 0 ? '\n' : ' ');
    return text;
}

std::vector<int> first_two(const std::string& text, const Settings& settings = {}) {
    const std::vector<int> givens = read_grid(text, settings).givens;
    return {givens[0], givens[1]};
}

}  // namespace

TEST_CASE("the odometer is bijective base 35") {
    const std::vector<std::pair<int, std::string>> samples{{1, "1"},   {10, "A"},    {35, "Z"},
                                                           {36, "11"}, {45, "1A"},   {70, "1Z"},
                                                           {71, "21"}, {1260, "ZZ"}, {1261, "111"}};
    for (const auto& [value, symbol] : samples) CHECK(spell(Alphabet::odometer, value) == symbol);
    CHECK(spell(Alphabet::base36, 36) == "10");
    CHECK(spell(Alphabet::hex, 1) == "0");
    CHECK(spell(Alphabet::letters, 16) == "P");
}

TEST_CASE("every alphabet reads what it spells") {
    for (const auto& [alphabet, name] : alphabets) {
        for (int value = 1; value <= largest_side && can_spell(alphabet, value); ++value) {
            REQUIRE(value_of(Symbol::from_text(spell(alphabet, value)).value_or(Symbol('.')), alphabet) ==
                    value);
        }
    }
}

TEST_CASE("the symbols in a grid settle its alphabet") {
    using Pair = std::vector<int>;
    CHECK(first_two(sparse(36, {"11", "2"})) == Pair{11, 2});
    CHECK(first_two(sparse(36, {"11", "A"})) == Pair{36, 10});
    CHECK(first_two(sparse(36, {"10", "A"})) == Pair{36, 10});
    CHECK(first_two(sparse(36, {"11", "2"}), {{"symbols", "odometer"}}) == Pair{36, 2});
    CHECK(first_two(sparse(16, {"A", "b"})) == Pair{10, 11});
    CHECK(first_two(sparse(16, {"A", "p"})) == Pair{1, 16});
    CHECK(first_two(sparse(16, {"0", "F"})) == Pair{1, 16});
    CHECK(first_two(sparse(16, {"0", "F"}, "0")) == Pair{0, 15});
    CHECK(first_two("16 4 4\n" + sparse(16, {"0", "F"})) == Pair{0, 15});
    CHECK(first_two(sparse(9, {"X", "3"}, "x")) == Pair{0, 3});
}

TEST_CASE("a later puzzle can settle the alphabet of an earlier one") {
    const std::vector<Entry> entries = read_all(sparse(16, {"A", "B"}) + '\n' + sparse(16, {"P"}));
    REQUIRE(entries.size() == 2);
    CHECK(dynamic_cast<const LatinGrid&>(*entries[0].puzzle).grid().givens[1] == 2);
}

TEST_CASE("a choice of symbols that changes the givens is warned about") {
    CHECK_CONTAINS(read_all(sparse(16, {"0", "F"})).at(0).warnings.at(0), "--symbols");
    CHECK_CONTAINS(read_all(sparse(9, {"0", "3"})).at(0).warnings.at(0), "read as blank");
    CHECK(read_all(sparse(16, {"0", "F"}), {{"symbols", "hex"}}).at(0).warnings.empty());
    CHECK(read_all(sparse(16, {"1", "F"}, "0")).at(0).warnings.empty());
}

TEST_CASE("a symbol that no alphabet explains is an error") {
    CHECK(read_all(sparse(16, {"12", "17"})).at(0).error ==
          "in:1: '17' at r1c2 is not a symbol of a 16x16 grid (1 to 16)");
    CHECK_CONTAINS(read_all(sparse(9, {"1", "x"})).at(0).error, "'X' at r1c2");
    CHECK_CONTAINS(read_all(sparse(9, {"1", "\xc3\xa9"})).at(0).error, "at r1c2");
    CHECK_CONTAINS(read_all(sparse(25, {"1"}), {{"symbols", "hex"}}).at(0).error, "too few symbols");
}

}  // namespace puzzlesat::test
