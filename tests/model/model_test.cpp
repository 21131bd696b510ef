#include "model/model.hpp"

#include <set>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "harness/catch.hpp"

namespace puzzlesat::test {

TEST_CASE("a domain behaves like a set across word boundaries") {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const int low = random.between(-150, 150);
        const int high = low + random.between(0, 200);
        Domains domains;
        domains.add(1, 3);
        const Var x = domains.add(low, high);
        domains.add(1, 3);
        std::set<Value> expected;
        for (int value = low; value <= high; ++value) expected.insert(value);

        const int from = random.between(low - 80, high + 10);
        const Domains before = domains;
        const Domains::Word removed = domains.window(x, from) & random.next();
        domains.erase(x, from, removed);
        for (unsigned bit = 0; bit < 64; ++bit) {
            if (((removed >> bit) & 1U) != 0) REQUIRE(expected.erase(from + static_cast<int>(bit)) == 1);
        }

        REQUIRE(domains.values(x) == std::vector(expected.begin(), expected.end()));
        REQUIRE(domains.size(x) == std::ssize(expected));
        const int probe = random.between(low - 70, high + 70);
        REQUIRE(domains.contains(x, probe) == expected.contains(probe));
        REQUIRE(domains.rank(x, probe) == std::distance(expected.begin(), expected.lower_bound(probe)));
        if (!expected.empty()) {
            REQUIRE(std::pair(domains.min(x), domains.max(x)) ==
                    std::pair(*expected.begin(), *expected.rbegin()));
        }
        domains.restore(x, from, removed);
        REQUIRE(domains == before);
    }
}

TEST_CASE("each constraint means what it says") {
    const Var x{0};
    const Var y{1};
    const Assignment values{2, 3};
    CHECK(satisfies(values, {AllDifferent{{{x, 0}, {y, 0}}}}));
    CHECK_FALSE(satisfies(values, {AllDifferent{{{x, 1}, {y, 0}}}}));
    CHECK_FALSE(satisfies(values, {NotEqual{{x, 0}, {y, -1}}}));
    CHECK(satisfies(values, {Table{{y, x}, {{3, 2}}, Table::Mode::allowed}}));
    CHECK_FALSE(satisfies(values, {Table{{y, x}, {{3, 2}}, Table::Mode::forbidden}}));
    CHECK(satisfies(values, {Clause{{{x, Relation::greater, 2}, {y, Relation::at_most, 3}}}}));
    CHECK_FALSE(satisfies(values, {Clause{{{x, Relation::not_equal, 2}, {y, Relation::equal, 2}}}}));
    CHECK(satisfies(values, {Clause{}, Condition{x, Relation::equal, 1}}));
    CHECK_FALSE(satisfies(values, {Clause{}, Condition{x, Relation::equal, 2}}));
}

TEST_CASE("an ill-formed model is refused") {
    Model model;
    const Var x = model.add_variable(1, 3);
    CHECK_THROWS_AS(model.add({NotEqual{{x}, {Var{1}}}}), UserError);
    CHECK_THROWS_AS(model.add({NotEqual{{x}, {x, 1 << 30}}}), UserError);
    CHECK_THROWS_AS(model.add({Table{{x}, {{1, 2}}}}), UserError);
    CHECK_THROWS_AS(model.add_variable(0, 1 << 30), UserError);
    CHECK(model.constraints().empty());
}

}  // namespace puzzlesat::test
