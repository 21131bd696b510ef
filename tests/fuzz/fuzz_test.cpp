#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "fuzz/targets.hpp"
#include "harness/catch.hpp"
#include "harness/program.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// Returns how many of the models have a solution.
int cross_check_numbers(int count) {
    int solvable = 0;
    for (int number = 0; number < count; ++number) {
        std::string input;
        for (const int shift : {24, 16, 8, 0}) input += static_cast<char>(number >> shift);
        try {
            solvable += cross_check_engines(input) ? 1 : 0;
        } catch (const std::exception& error) {
            FAIL("model " << number << ": " << error.what());
        }
    }
    return solvable;
}

}  // namespace

TEST_CASE("every fuzz target passes its seeds and past findings") {
    for (const FuzzTarget& target : fuzz_targets()) {
        int inputs = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(source_path("tests/fuzz/inputs/").append(target.name))) {
            CAPTURE(file.path().string());
            CHECK_NOTHROW(target.run(read_file(file.path())));
            ++inputs;
        }
        CHECK(inputs > 0);
    }
}

TEST_CASE("all engines agree with brute force under random options") {
    const int solvable = cross_check_numbers(rounds(2000));
    CHECK(solvable > rounds(2000) / 4);
    CHECK(solvable < rounds(2000) * 3 / 4);
}

TEST_CASE("every kind has an example and a fuzz target") {
    std::set<std::string> with_examples;
    for (const auto& file : std::filesystem::directory_iterator(PUZZLESAT_SOURCE_DIR "/examples")) {
        const std::string name = file.path().filename();
        with_examples.insert(name.substr(0, name.find('-')));
    }
    for (const Kind& kind : all_kinds()) {
        CAPTURE(kind.name);
        CHECK(with_examples.contains(std::string(kind.name)));
        CHECK(std::ranges::count(fuzz_targets(), kind.name, &FuzzTarget::name) == 1);
    }
}

}  // namespace puzzlesat::test
