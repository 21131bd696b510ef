#include "experiments/compare/summary.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/json_output.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

TrialSetup setup() {
    return {find_kind("sudoku"), {.time_limit = 10}};
}

Trial trial_of(const Configuration& configuration, Status status, double seconds = 0) {
    Trial trial;
    trial.configuration = &configuration;
    trial.result.status = status;
    trial.result.run = {configuration.plan, {}, seconds};
    return trial;
}

Object first_row(const Summary& summary) {
    return Object::parse(summary.rows().at(0).dump());
}

}  // namespace

TEST_CASE("the median and PAR-2 count a run without an answer as the slowest") {
    const std::vector<Configuration> configurations{{setup(), "--presolve none"}};
    Summary summary(configurations);
    const auto add = [&](Status status, double seconds) {
        summary.add(std::vector{trial_of(configurations[0], status, seconds)}, std::nullopt);
        const Object row = first_row(summary);
        return Object::array({row["median_seconds"], row["par2_seconds"], row["unconfirmed"]});
    };
    CHECK(add(Status::solved, 8) == Object::array({8, 8, 0}));
    CHECK(add(Status::unknown, 1) == Object::array({nullptr, 14, 1}));
    CHECK(add(Status::unsatisfiable, 2) == Object::array({8, 10, 1}));
    CHECK(add(Status::solved, 4) == Object::array({6, 8.5, 1}));
}

TEST_CASE("runs that find different solutions disagree once one has found all and neither gets credit") {
    const std::vector<Configuration> configurations(2, {setup(), ""});
    std::vector<Trial> trials{trial_of(configurations[0], Status::solved),
                              trial_of(configurations[1], Status::solved)};
    trials[0].solutions = trials[1].solutions = 1;
    trials[1].fingerprint = 1;
    CHECK_FALSE(cross_validate(trials).has_value());
    trials[1].found_all = true;
    const std::optional<Disagreement> disagreement = cross_validate(trials);
    CHECK_CONTAINS(disagreement.value().description, "finds another");

    Summary summary(configurations);
    summary.add(trials, disagreement);
    CHECK(first_row(summary)["solved"] == 0);
    CHECK(first_row(summary)["disagreements"] == 1);
}

}  // namespace puzzlesat::test
