#include "support/errand.hpp"

#include <stdexcept>

#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("an errand that ends in time gives its result or its error") {
    Errand errand;
    CHECK(errand.run([] { return 7; }, {}, -1) == 7);
    CHECK_THROWS_AS(errand.run([]() -> int { throw std::range_error("early"); }, {}, -1), std::range_error);
}

TEST_CASE("an errand that is left at the deadline asks no more questions, and the next one does") {
    const CancelFlag raised = true;
    std::atomic<bool> may_go_on = false;
    int questions = 0;
    bool was_told_to_stop = false;
    Errand errand;
    const auto ask = [&] { return errand.should_stop([&] { return ++questions < 0; }); };
    const auto stuck = [&]() -> int {
        may_go_on.wait(false);
        was_told_to_stop = ask();
        throw std::range_error("late");
    };
    CHECK(errand.run(stuck, {std::nullopt, &raised}, -1) == -1);
    may_go_on = true;
    may_go_on.notify_one();
    CHECK_THROWS_AS(errand.finish(), std::range_error);
    CHECK(was_told_to_stop);
    CHECK(questions == 0);

    CHECK(errand.run([&] { return ask() ? 1 : 0; }, {}, -1) == 0);
    CHECK(questions == 1);
}

}  // namespace puzzlesat::test
