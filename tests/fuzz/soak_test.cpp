#include <cstdlib>

#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "harness/catch.hpp"
#include "harness/relay.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

struct SoakTally {
    std::uint64_t solvable = 0;
    std::uint64_t unfinished = 0;  ///< A power or a quotient of 62-bit numbers can be too hard.
};

/// It goes on after a failure.
SoakTally cross_check_range(std::uint64_t first, std::uint64_t end) {
    SoakTally tally;
    for (std::uint64_t number = first; number < end; ++number) {
        try {
            tally.solvable += cross_check_any_model(number) ? 1 : 0;
        } catch (const Stopped& stop) {
            WARN("model " << number << ": " << stop.what());
            ++tally.unfinished;
        } catch (const std::exception& error) {
            FAIL_CHECK("model " << number << ": " << error.what());
        }
    }
    return tally;
}

/// It owns the model that it solves.
class SpoiledEngine final : public Relay {
public:
    SpoiledEngine(std::unique_ptr<Model> model, const Domains& domains, const Config& config,
                  const Resources& resources)
        : Relay(load_engine(*model, domains, config, resources)), model_(std::move(model)) {}

private:
    std::unique_ptr<Model> model_;
};

template <class Body>
EngineLoader spoiling(EngineType engine, void (*spoil)(Body&, Constraint&)) {
    return [=](const Model& model, const Domains& domains, const Config& config, const Resources& resources) {
        auto spoiled = std::make_unique<Model>(model.domains());
        for (Constraint constraint : model.constraints()) {
            if (auto* body = std::get_if<Body>(&constraint.body); body != nullptr && config.engine == engine)
                spoil(*body, constraint);
            spoiled->add(std::move(constraint));
        }
        return std::make_unique<SpoiledEngine>(std::move(spoiled), domains, config, resources);
    };
}

std::vector<std::pair<const char*, EngineLoader>> planted_faults(EngineType engine) {
    return {
        {"a bound that is too tight",
         spoiling<Linear>(engine, [](Linear& sum, Constraint&) { sum.bound -= sum.bound > 0 ? 1 : 0; })},
        {"a bound that is too loose",
         spoiling<Linear>(engine, [](Linear& sum, Constraint&) { sum.bound += sum.bound < 0 ? 1 : 0; })},
        {"coefficients cut to 32 bits", spoiling<Linear>(engine,
                                                         [](Linear& sum, Constraint&) {
                                                             for (WeightedTerm& term : sum.terms)
                                                                 term.coefficient =
                                                                     static_cast<int>(term.coefficient);
                                                         })},
        {"a lost guard", spoiling<Linear>(engine, [](Linear&, Constraint& whole) { whole.guard.reset(); })},
        {"lost offsets", spoiling<AllDifferent>(engine,
                                                [](AllDifferent& group, Constraint&) {
                                                    for (Term& term : group.terms) term.offset = 0;
                                                })},
        {"a lost tuple", spoiling<Table>(engine,
                                         [](Table& table, Constraint&) {
                                             if (table.tuples.size() > 3) table.tuples.pop_back();
                                         })},
        {"a square for a product",
         spoiling<Product>(engine, [](Product& product, Constraint&) { product.right = product.left; })},
        {"a lost literal", spoiling<Clause>(engine,
                                            [](Clause& clause, Constraint&) {
                                                if (clause.conditions.size() > 2)
                                                    clause.conditions.pop_back();
                                            })},
    };
}

bool is_caught(const EngineLoader& load) {
    for (std::uint64_t number = 0; number < 5000; ++number) {
        try {
            cross_check_any_model(number, load);
        } catch (const Finding&) {
            return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("SAT, backtracking and brute force agree on models with wide integers, globals and variant rules") {
    const auto count = static_cast<std::uint64_t>(rounds(2000));
    const auto [solvable, unfinished] = cross_check_range(0, count);
    CHECK(unfinished == 0);
    CHECK((solvable > count / 4 && solvable < count * 3 / 4));
}

TEST_CASE("that cross-check catches each planted fault, in either engine") {
    for (const EngineType engine : {EngineType::sat, EngineType::backtrack}) {
        for (const auto& [fault, load] : planted_faults(engine)) {
            CAPTURE(fault, name_of(engine_types, engine));
            CHECK(is_caught(load));
        }
    }
}

TEST_CASE("they agree on the models of PUZZLESAT_MODELS, or else on ten million", "[.soak]") {
    const char* stated = std::getenv("PUZZLESAT_MODELS");
    const std::vector<std::string_view> ends = split_words(stated != nullptr ? stated : "0-9999999", "-");
    const auto [solvable, unfinished] =
        cross_check_range(parse_integer<std::uint64_t>(ends.at(0)).value(),
                          parse_integer<std::uint64_t>(ends.at(1)).value() + 1);
    WARN(solvable << " of them have a solution, and " << unfinished << " were not finished");
    CHECK(solvable > 0);
}

}  // namespace puzzlesat::test
