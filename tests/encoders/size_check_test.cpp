#include "encoders/size_check.hpp"

#include <array>

#include "harness/catch.hpp"
#include "harness/models.hpp"
#include "harness/sudokus.hpp"
#include "propagation/presolve.hpp"

namespace puzzlesat::test {

namespace {

/// Ten sums, whose width, coefficients and length vary from one model to the next.
Model random_sums(Random& random) {
    const int values = std::array{2, 3, 10, 40, 300}[random.between(0, 4)];
    const int largest_coefficient = std::array{1, 1, 9, 1000}[random.between(0, 3)];
    const int longest = std::array{2, 5, 40}[random.between(0, 2)];
    Model model;
    for (int i = 0; i < 40; ++i) model.add_variable(0, values - 1);
    std::vector<Var> variables = all_variables(model);
    for (int i = 0; i < 10; ++i) {
        random.shuffle(variables);
        Linear sum{{}, static_cast<Comparison>(random.between(0, 2)), 0};
        for (const Var x : std::span(variables).first(random.between(2, longest))) {
            const int coefficient =
                random.between(1, largest_coefficient) * (random.between(0, 3) == 0 ? -1 : 1);
            sum.terms.push_back({coefficient, x});
            sum.bound += std::int64_t{coefficient} * random.between(0, values - 1);
        }
        model.add({std::move(sum)});
    }
    return model;
}

}  // namespace

TEST_CASE("the forecast of a formula's size is near the truth under every encoding") {
    Random random(1);
    const Model sparse = LatinGrid(random_grid({5, 5}, 10, random)).model({Use::solve});
    const Model board = queens(40);
    for (const auto& [model, level] :
         {std::pair(&sparse, PresolveLevel::none), std::pair(&sparse, PresolveLevel::singles),
          std::pair(&board, PresolveLevel::none)}) {
        const Domains domains = presolve(*model, level, {}).value();
        for (const EncodingOptions encoding : all_encodings()) {
            NullSink nowhere;
            const FormulaSize size =
                ModelEncoder(*model, domains, encoding, Repeats::keep, nowhere, {}).size();
            const Forecast forecast = forecast_size(*model, domains, encoding);
            CAPTURE(describe(encoding), model->variable_count(), size.variables, size.clauses);
            CHECK(forecast.clauses > 0.7 * static_cast<double>(size.clauses));
            CHECK(forecast.clauses < 1.25 * static_cast<double>(size.clauses));
            CHECK(forecast.variables > 0.6 * size.variables);
            CHECK(forecast.variables < 1.25 * size.variables);
        }
    }
}

TEST_CASE("the forecast of sums is near the truth") {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const Model model = random_sums(random);
        for (const auto& alldiff : alldiff_encodings) {
            const EncodingOptions encoding{alldiff.value, AmoEncoding::automatic};
            NullSink nowhere;
            const FormulaSize size =
                ModelEncoder(model, model.domains(), encoding, Repeats::keep, nowhere, {}).size();
            const Forecast forecast = forecast_size(model, model.domains(), encoding);
            CAPTURE(seed, describe(encoding), size.variables, size.clauses);
            CHECK(forecast.clauses > 0.6 * static_cast<double>(size.clauses));
            CHECK(forecast.clauses < 1.5 * static_cast<double>(size.clauses));
            CHECK(forecast.variables > 0.6 * size.variables);
            CHECK(forecast.variables < 1.5 * size.variables);
        }
    }
}

}  // namespace puzzlesat::test
