#include "encoders/model_encoder.hpp"
#include "encoders/size_check.hpp"
#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/clause_list.hpp"
#include "harness/models.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// Each of `--card` and `--pb` with the other left open.
std::vector<EncodingOptions> sum_encodings(AllDiffEncoding alldiff) {
    std::vector<EncodingOptions> all;
    all.reserve(pb_encodings.size() + card_encodings.size());
    for (const PbRow& row : pb_encodings) all.push_back({.alldiff = alldiff, .pb = row.value});
    for (const CardRow& row : std::span(card_encodings).subspan(1))
        all.push_back({.alldiff = alldiff, .card = row.value});
    return all;
}

Condition has_either_value(Var x, const Model& model, Random& random) {
    return {x, Relation::equal, random.percent(75) ? model.domains().max(x) : model.domains().min(x)};
}

/// Says in one of the ways that the encoder knows that at most one of some values holds. `selector` is an
/// integer.
void add_group(std::span<const Var> members, Var selector, Model& model, Random& random) {
    std::vector<Condition> values;
    for (const Var x : members) values.push_back(has_either_value(x, model, random));
    const int way = random.between(0, 3);
    Linear sum{{}, way == 0 ? Comparison::equal : Comparison::at_most, 1};
    for (int i = 0; i < std::ssize(values); ++i) {
        const int sign = values[i].value == model.domains().max(values[i].var) ? 1 : -1;
        sum.terms.push_back({sign, values[i].var});
        sum.bound += sign * values[i].value - 1;
        if (way == 2) model.add({Clause{{negation(values[i]), {selector, Relation::equal, i % 4}}}});
        for (int other = 0; way == 3 && other < i; ++other)
            model.add({Clause{{negation(values[i]), negation(values[other])}}});
    }
    if (way < 2) model.add({sum});
}

/// An integer, two-valued variables with groups among them, and last of all a sum.
Model grouped_sum(Random& random, std::int64_t scale) {
    Model model;
    const Var selector = model.add_variable(0, 3);
    std::vector<Var> flags;
    for (int left = random.between(2, 7); left > 0; --left) {
        const int low = random.between(-1, 1);
        flags.push_back(model.add_variable(low, low + 1));
    }
    for (int left = random.between(0, 2); left > 0; --left) {
        random.shuffle(flags);
        add_group(std::span(flags).first(random.between(2, std::min<int>(4, static_cast<int>(flags.size())))),
                  selector, model, random);
    }
    const int largest = random.percent(35) ? 1 : 12;
    if (largest > 1 && random.percent(50))
        flags.push_back(model.add_variable(std::vector{-2, random.between(-1, 2), 3}));
    Linear sum{{}, static_cast<Comparison>(random.between(0, 2)), random.between(-1, 1)};
    for (const Var x : flags) {
        sum.terms.push_back(
            {random.between(1, largest) * (random.percent(30) ? -1 : 1) * (random.percent(50) ? scale : 1),
             x});
        sum.bound += sum.terms.back().coefficient * model.domains().value_at(x, random.between(0, 1));
    }
    model.add(
        {sum, random.percent(25) ? std::optional(Condition{selector, Relation::at_most, 1}) : std::nullopt});
    return model;
}

/// Every assignment is put to the formula, so both a lost solution and a false one show.
void check_exact(const Model& model, EncodingOptions options) {
    CadicalSolver solver(SatTuning::stock, 0);
    ModelEncoder encoder(model, model.domains(), options, Repeats::drop, solver, {});
    for (const Assignment& values : brute_force(Model(model.domains()))) {
        std::vector<Lit> assumptions;
        for (const Var x : all_variables(model))
            assumptions.push_back(encoder.store().equals(x, values[x.index]));
        if ((solver.solve(assumptions, {}, std::nullopt) == Verdict::solved) == satisfies(values, model))
            continue;
        CAPTURE(describe(options), values);
        FAIL("the formula and the model disagree");
    }
}

/// A knapsack whose items are in groups, of which at most one is packed.
struct Knapsack {
    Model model;
    Linear weight{{}, Comparison::at_most, 0};
    std::vector<std::vector<Var>> groups;

    Knapsack(int group_count, int largest_group, int heaviest, Random& random) {
        for (int g = 0; g < group_count; ++g) {
            Linear one{{}, Comparison::at_most, 1};
            std::vector<Var>& group = groups.emplace_back();
            for (int left = random.between(1, largest_group); left > 0; --left) {
                one.terms.push_back({1, group.emplace_back(model.add_variable(0, 1))});
                weight.terms.push_back({random.between(1, heaviest), group.back()});
            }
            weight.bound += weight.terms.back().coefficient / 2;
            model.add({one});
        }
        model.add({weight});
    }
};

}  // namespace

TEST_CASE("each encoding of sums has exactly the solutions of brute force, with groups and guards") {
    for (int seed = 0; seed < rounds(400); ++seed) {
        Random random(seed);
        const std::int64_t scale = seed % 8 == 0 ? 1'000'000'000'039 : 1;
        const Model model = grouped_sum(random, scale);
        CAPTURE(seed);
        for (const EncodingOptions options :
             sum_encodings(alldiff_encodings[seed % alldiff_encodings.size()].value)) {
            if (scale == 1 || options.pb != PbEncoding::weight_counter) check_exact(model, options);
        }
    }
}

TEST_CASE("unit propagation on a sum is as strong as the manual says") {
    for (int seed = 0; seed < rounds(150); ++seed) {
        Random random(seed);
        const Knapsack knapsack(random.between(3, 6), 3, 20, random);
        std::vector<Var> packed;
        std::vector<Var> open;
        std::int64_t room = knapsack.weight.bound;
        for (const std::vector<Var>& group : knapsack.groups) {
            if (random.percent(40)) {
                room -= knapsack.weight.terms[packed.emplace_back(group[random.below(group.size())]).index]
                            .coefficient;
            } else {
                open.insert(open.end(), group.begin(), group.end());
            }
        }
        for (const PbEncoding pb :
             {PbEncoding::bdd, PbEncoding::weight_counter, PbEncoding::totalizer, PbEncoding::watchdog}) {
            ClauseList list;
            ModelEncoder encoder(knapsack.model, knapsack.model.domains(), {.pb = pb}, Repeats::drop, list,
                                 {});
            ClauseList::Literals known;
            for (const Var x : packed) known.insert(encoder.store().equals(x, 1).dimacs());
            const auto derived = list.propagate(known);
            CAPTURE(seed, name_of(pb_encodings, pb));
            REQUIRE(derived.has_value() == (room >= 0));
            if (room < 0 || pb == PbEncoding::watchdog) continue;
            for (const Var x : open)
                REQUIRE(derived->contains(encoder.store().equals(x, 0).dimacs()) ==
                        (knapsack.weight.terms[x.index].coefficient > room));
        }
    }
}

TEST_CASE("at-most-one groups make each encoding of a sum smaller") {
    Random random(1);
    const Knapsack knapsack(10, 12, 100, random);
    for (const PbRow& row : std::span(pb_encodings).subspan(1)) {
        const auto variables = [&](bool uses_context) {
            NullSink nowhere;
            return ModelEncoder(knapsack.model, knapsack.model.domains(),
                                {.pb = row.value, .uses_context = uses_context}, Repeats::keep, nowhere, {})
                .size()
                .variables;
        };
        INFO(row.name);
        CHECK(variables(true) < variables(false));
    }
}

TEST_CASE("the forecast of each encoding of a weighted sum is within a factor of three") {
    for (int seed = 0; seed < rounds(30); ++seed) {
        Random random(seed);
        Model model;
        Linear sum{{}, static_cast<Comparison>(seed % 3), 0};
        const int highest = seed % 2 == 0 ? 1 : 3;
        for (int left = random.between(10, 24); left > 0; --left) {
            sum.terms.push_back({random.between(1, 30), model.add_variable(0, highest)});
            sum.bound += sum.terms.back().coefficient * random.between(0, highest);
        }
        model.add({sum});
        for (const PbRow& row : pb_encodings) {
            const EncodingOptions options{.alldiff = AllDiffEncoding::mixed, .pb = row.value};
            NullSink nowhere;
            const auto clauses = static_cast<double>(
                ModelEncoder(model, model.domains(), options, Repeats::keep, nowhere, {}).size().clauses);
            CAPTURE(seed, row.name);
            CHECK(forecast_size(model, model.domains(), options).clauses > clauses / 3);
            CHECK(forecast_size(model, model.domains(), options).clauses < clauses * 3 + 200);
        }
    }
}

TEST_CASE("a sum of variables that all differ has exactly the solutions of brute force") {
    for (int seed = 0; seed < rounds(200); ++seed) {
        Random random(seed);
        Model model;
        AllDifferent different;
        Linear sum{{}, Comparison::equal, random.between(0, 1)};
        const int coefficient = std::array{1, 1, -1, 2}[random.below(4)];
        for (int left = random.between(2, 4); left > 0; --left) {
            const Var x = model.add_variable(
                std::vector{random.between(-2, 0), random.between(0, 2), 3, random.between(1, 5)});
            different.terms.push_back({x, random.percent(10) ? 1 : 0});
            sum.terms.push_back({coefficient, x});
            sum.bound += coefficient * random.between(0, 3);
        }
        const Condition guard{model.add_variable(0, 1), Relation::equal, 1};
        model.add({different, random.percent(15) ? std::optional(guard) : std::nullopt});
        model.add({sum, random.percent(15) ? std::optional(guard) : std::nullopt});
        CAPTURE(seed);
        check_exact(model, {alldiff_encodings[seed % alldiff_encodings.size()].value});
    }
}

TEST_CASE("unit propagation removes the values that are in no combination of a cage") {
    Model model;
    const std::array cells{model.add_variable(1, 9), model.add_variable(1, 9), model.add_variable(1, 9)};
    model.add({AllDifferent{{{cells[0]}, {cells[1]}, {cells[2]}}}});
    model.add({Linear{{{1, cells[0]}, {1, cells[1]}, {1, cells[2]}}, Comparison::equal, 7}});
    ClauseList list;
    ModelEncoder encoder(model, model.domains(), {}, Repeats::drop, list, {});
    for (int value = 1; value <= 9; ++value)
        CHECK(list.derives({}, ~encoder.store().equals(cells[0], value)) ==
              (value != 1 && value != 2 && value != 4));
}

}  // namespace puzzlesat::test
