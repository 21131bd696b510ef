#include "encoders/model_encoder.hpp"
#include "harness/catch.hpp"
#include "harness/clause_list.hpp"
#include "harness/models.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

struct Encoded {
    Encoded(const Model& model, EncodingOptions options, Repeats repeats = Repeats::keep)
        : encoder(model, model.domains(), options, repeats, list, {}) {}

    ClauseList list;
    ModelEncoder encoder;
};

Model all_different_over(const std::vector<std::pair<int, int>>& bounds) {
    Model model;
    AllDifferent constraint;
    for (const auto& [low, high] : bounds) constraint.terms.push_back({model.add_variable(low, high)});
    model.add({constraint});
    return model;
}

/// The extended encoding of Lynce and Ouaknine, with variable 81 r + 9 c + v for value v in a cell.
std::multiset<std::vector<int>> textbook_formula(const std::vector<int>& givens) {
    std::multiset<std::vector<int>> clauses;
    const auto exactly_one = [&](auto variable) {
        std::vector<int> some;
        for (int j = 0; j < 9; ++j) {
            some.push_back(variable(j));
            for (int i = 0; i < j; ++i) clauses.insert({-variable(i), -variable(j)});
        }
        clauses.insert(some);
    };
    for (int a = 0; a < 9; ++a) {
        for (int b = 0; b < 9; ++b) {
            exactly_one([&](int v) { return 81 * a + 9 * b + v + 1; });
            exactly_one([&](int c) { return 81 * a + 9 * c + b + 1; });
            exactly_one([&](int r) { return 81 * r + 9 * a + b + 1; });
            exactly_one([&](int k) { return 81 * (a / 3 * 3 + k / 3) + 9 * (a % 3 * 3 + k % 3) + b + 1; });
            if (givens[9 * a + b] != 0) clauses.insert({81 * a + 9 * b + givens[9 * a + b]});
        }
    }
    return clauses;
}

}  // namespace

TEST_CASE("dual and pairwise without presolve is the textbook extended formula") {
    Random random(1);
    const Grid grid = random_grid({3, 3}, 30, random);
    const Model model = LatinGrid(grid).model({Use::solve});
    const Encoded encoded(model, {AllDiffEncoding::dual, AmoEncoding::pairwise});
    CHECK(encoded.encoder.size().variables == 729);
    CHECK(std::ssize(encoded.list.clauses) == 11'988 + 81 - std::ranges::count(grid.givens, 0));
    CHECK((std::multiset(encoded.list.clauses.begin(), encoded.list.clauses.end()) ==
           textbook_formula(grid.givens)));
}

TEST_CASE("after presolve no clause is emitted twice and none is lost") {
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        const Model model =
            LatinGrid(random_grid(seed % 2 == 0 ? Box{3, 3} : Box{2, 3}, random.between(15, 40), random))
                .model({Use::solve});
        const Domains domains = presolve(model, presolve_levels[1 + seed % 3].value, {}).value_or(Domains{});
        for (const EncodingOptions options : all_encodings()) {
            INFO("seed " << seed << ", " << describe(options));
            ClauseList once;
            ClauseList all;
            const ModelEncoder dropping(model, domains, options, Repeats::drop, once, {});
            const ModelEncoder keeping(model, domains, options, Repeats::keep, all, {});
            // There one Boolean stands for both values of a pair, so a single constraint can say a thing
            // twice.
            if (options.alldiff != AllDiffEncoding::mixed) REQUIRE_FALSE(once.has_repeats());
            REQUIRE((std::set(once.clauses.begin(), once.clauses.end()) ==
                     std::set(all.clauses.begin(), all.clauses.end())));
        }
    }
}

TEST_CASE("fixed cells and dead candidates get no variable") {
    const Model model = LatinGrid(read_grid(".2.4.4.221434321")).model({Use::solve});
    const Domains domains = presolve(model, PresolveLevel::singles, {}).value_or(Domains{});
    NullSink sink;
    CHECK(ModelEncoder(model, domains, {}, Repeats::drop, sink, {}).size().variables == 4 * 2);
}

TEST_CASE("unit propagation finds a hidden single under dual but not under conflict") {
    const Model model = all_different_over({{1, 2}, {1, 2}, {1, 3}});
    for (const AllDiffEncoding alldiff : {AllDiffEncoding::conflict, AllDiffEncoding::dual}) {
        Encoded encoded(model, {alldiff, AmoEncoding::pairwise});
        CHECK(encoded.list.derives({}, encoded.encoder.store().equals(Var{2}, 3)) ==
              (alldiff == AllDiffEncoding::dual));
    }
}

TEST_CASE("pigeonhole conflicts fall to unit propagation under order alone") {
    for (const int holes : {3, 10, 40}) {
        std::vector<std::pair<int, int>> bounds(holes + 1, {5, 4 + holes});
        bounds.emplace_back(1, holes + 9);
        const Model model = all_different_over(bounds);
        for (const AllDiffRow& row : alldiff_encodings) {
            INFO(holes << " holes, " << row.name);
            CHECK(Encoded(model, {row.value, AmoEncoding::sequential}).list.propagate({}).has_value() ==
                  (row.value != AllDiffEncoding::order));
        }
    }
}

TEST_CASE("the order encoding finds each Hall interval that arises during search") {
    constexpr int size = 7;
    const Model model = all_different_over(std::vector<std::pair<int, int>>(size, {1, size}));
    Encoded encoded(model, {AllDiffEncoding::order, AmoEncoding::pairwise});
    LiteralStore& store = encoded.encoder.store();
    for (int low = 1; low <= size; ++low) {
        for (int high = low; high < size; ++high) {
            CAPTURE(low, high);
            ClauseList::Literals known;
            const auto assume = [&](Lit lit) {
                if (!lit.is_true()) known.insert(lit.dimacs());
            };
            for (int i = 0; i <= high - low; ++i) {
                assume(~store.at_most(Var{i}, low - 1));
                assume(store.at_most(Var{i}, high));
            }
            const Var outsider{size - 1};
            assume(~store.at_most(outsider, low - 1));
            CHECK(encoded.list.derives(known, ~store.at_most(outsider, high)));
        }
    }
}

TEST_CASE("the order encoding stays quadratic on large domains") {
    const auto clauses = [](int size) {
        const Model model = all_different_over(std::vector<std::pair<int, int>>(size, {1, size}));
        NullSink sink;
        return ModelEncoder(model, model.domains(), {AllDiffEncoding::order, AmoEncoding::sequential},
                            Repeats::keep, sink, {})
            .size()
            .clauses;
    };
    CHECK(clauses(100) < 5 * clauses(50));
}

TEST_CASE("unit propagation keeps an allowed table arc consistent") {
    Model model;
    const Var x = model.add_variable(1, 3);
    const Var y = model.add_variable(1, 3);
    model.add({Table{{x, y}, {{1, 1}, {1, 2}, {2, 3}, {3, 2}, {3, 1}}}});
    Encoded encoded(model, {});
    LiteralStore& store = encoded.encoder.store();
    CHECK(encoded.list.derives({(~store.equals(x, 2)).dimacs()}, ~store.equals(y, 3)));
}

TEST_CASE("encoding stops at its deadline") {
    const CancelFlag cancel = true;
    const Model model = all_different_over(std::vector<std::pair<int, int>>(50, {1, 50}));
    NullSink sink;
    CHECK_THROWS_AS(ModelEncoder(model, model.domains(), {}, Repeats::keep, sink, Deadline({}, &cancel)),
                    Stopped);
}

}  // namespace puzzlesat::test
