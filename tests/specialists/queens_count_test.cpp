#include <algorithm>

#include "base/random.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "puzzles/place.hpp"
#include "puzzles/queens.hpp"
#include "specialists/queens/counter.hpp"

namespace puzzlesat::test {

TEST_CASE("queens have their published counts on any number of threads") {
    const std::array<std::uint64_t, 10> all{2, 10, 4, 40, 92, 352, 724, 2680, 14'200, 73'712};
    const std::array<std::uint64_t, 10> distinct{1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};
    for (int size = 4; size <= 13; ++size) {
        const QueensCounter counter{size, {}, std::nullopt, Executor(1 + size % 3)};
        CHECK(counter.count_all({}).count == all[size - 4]);
        CHECK(counter.count_distinct({}).count == distinct[size - 4]);
        CHECK(QueensCounter{.size = size, .instructions = InstructionSet::portable}.count_all({}).count ==
              all[size - 4]);
    }
}

TEST_CASE("completions of a queens board are counted as SAT counts them") {
    Random random(1);
    int solvable = 0;
    int unsolvable = 0;
    for (int round = 0; round < rounds(500); ++round) {
        const int size = random.between(4, round % 4 == 0 ? 32 : 9);
        std::vector<Place> placed;
        for (int tries = 0; tries < 3000 && std::ssize(placed) < std::max(1 + round % 3, size - 8); ++tries) {
            std::vector<Place> more = placed;
            more.push_back({random.between(0, size - 1), random.between(0, size - 1)});
            if (round % 5 == 0) more.push_back(image_of(more.back(), half_turn, size));
            std::ranges::sort(more);
            if (!Queens(size, more, false).clash()) placed = more;
        }
        CAPTURE(round);
        const Model model = Queens(size, placed, false).model({Use::count});
        const std::size_t count = find_all(model, config_of("--engine sat")).solutions.size();
        REQUIRE(QueensCounter{size, placed}.count_all({}).count == count);
        REQUIRE(QueensCounter{size, placed, {}, {}, InstructionSet::portable}.count_all({}).count == count);
        ++(count > 0 ? solvable : unsolvable);
    }
    CHECK(solvable > 10);
    CHECK(unsolvable > 10);
}

TEST_CASE("a count of queens stops at its limit and at its deadline") {
    const QueensCounter::Result limited = QueensCounter{18, {}, 1000}.count_all({});
    CHECK_FALSE(limited.is_complete);
    CHECK(limited.count >= 1000);
    CHECK(QueensCounter{18, {}, 1000}.count_distinct({}).count >= 1000);
    CHECK_FALSE(QueensCounter{20}.count_all(Deadline(0.0, nullptr)).is_complete);
}

}  // namespace puzzlesat::test
