#include "support/shared_work.hpp"

#include <stdexcept>
#include <vector>

#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("shared work does each piece once and stops at a refusal or an error") {
    const std::atomic<unsigned> spare_threads = 3;
    std::vector<int> visits(1000);
    share_work(visits.size(), &spare_threads, [&](std::size_t index) { return ++visits[index] > 0; });
    CHECK(visits == std::vector<int>(1000, 1));

    std::size_t last = 0;
    share_work(1000, nullptr, [&](std::size_t index) {
        last = index;
        return index < 7;
    });
    CHECK(last == 7);

    const auto fail_late = [](std::size_t index) {
        return index < 500 ? true : throw std::range_error("late");
    };
    CHECK_THROWS_AS(share_work(1000, &spare_threads, fail_late), std::range_error);
}

}  // namespace puzzlesat::test
