#include "platform/executor.hpp"

#include <stdexcept>
#include <vector>

#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("a task that ends in time gives its result or its error") {
    AbandonableTask task;
    CHECK(task.run([] { return 7; }, {{}, Executor(1)}, -1) == 7);
    CHECK_THROWS_AS(task.run([]() -> int { throw std::range_error("early"); }, {{}, Executor(1)}, -1),
                    std::range_error);
}

TEST_CASE("a task that is abandoned at the deadline asks no more questions, and the next one does") {
    const CancelFlag raised = true;
    std::atomic<bool> may_go_on = false;
    int questions = 0;
    bool was_told_to_stop = false;
    AbandonableTask task;
    const auto ask = [&] { return task.should_stop([&] { return ++questions < 0; }); };
    const auto stuck = [&]() -> int {
        may_go_on.wait(false);
        was_told_to_stop = ask();
        throw std::range_error("late");
    };
    CHECK(task.run(stuck, {{std::nullopt, &raised}, Executor(1)}, -1) == -1);
    may_go_on = true;
    may_go_on.notify_one();
    CHECK_THROWS_AS(task.finish(), std::range_error);
    CHECK(was_told_to_stop);
    CHECK(questions == 0);

    CHECK(task.run([&] { return ask() ? 1 : 0; }, {{}, Executor(1)}, -1) == 0);
    CHECK(questions == 1);
}

TEST_CASE("shared work does each piece once and stops at a refusal or an error") {
    const Executor executor(4);
    std::vector<int> visits(1000);
    executor.for_each(visits.size(), [&](std::size_t index) { return ++visits[index] > 0; });
    CHECK(visits == std::vector<int>(1000, 1));

    std::size_t last = 0;
    Executor().for_each(1000, [&](std::size_t index) {
        last = index;
        return index < 7;
    });
    CHECK(last == 7);

    const auto fail_late = [](std::size_t index) {
        return index < 500 ? true : throw std::range_error("late");
    };
    CHECK_THROWS_AS(executor.for_each(1000, fail_late), std::range_error);
}

TEST_CASE("a default executor leaves all work to its caller") {
    const Executor none;
    const std::thread::id caller = std::this_thread::get_id();
    CHECK_FALSE(none.start([] {}).joinable());
    CHECK(AbandonableTask().run([&] { return std::this_thread::get_id() == caller ? 1 : 0; },
                                {{0.0, nullptr}, none}, -1) == 1);

    std::thread::id freed_by;
    none.dispose(
        std::shared_ptr<const void>(nullptr, [&](const void*) { freed_by = std::this_thread::get_id(); }));
    CHECK(freed_by == caller);
}

TEST_CASE("workers take their cores, lend them when told to, and all end when one fails") {
    const Executor executor(3);
    std::atomic<int> arrived = 0;
    std::atomic<bool> has_failed = false;
    const auto work = [&] {
        const int place = arrived++;
        if (place == 0) return executor.release_core();
        if (place == 1) return has_failed.wait(false);
        while (executor.idle_cores() != 1) std::this_thread::yield();
        throw std::range_error("third");
    };
    const auto wake = [&] {
        has_failed = true;
        has_failed.notify_all();
    };
    CHECK_THROWS_AS(executor.run({3, work, [] {}, wake}), std::range_error);
    CHECK(executor.idle_cores() == 2);
}

}  // namespace puzzlesat::test
