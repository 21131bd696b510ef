#include "solve/plan.hpp"

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/random_puzzles.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::test {

namespace {

const Specialist* specialist_for(std::string_view kind_name, const std::string& text,
                                 const Options& options) {
    const Kind& kind = *find_kind(kind_name);
    const Entry entry = std::move(read_entries(kind, text).at(0));
    return make_plan(options, kind, entry.puzzle.get()).specialist;
}

std::string blank_9x9() {
    std::string cells(81, '.');
    return cells;
}

}  // namespace

TEST_CASE("a specialist gets the puzzles that it accepts") {
    CHECK(specialist_for("sudoku", blank_9x9(), {}) == &sudoku9_bit_sliced);
    CHECK(specialist_for("sudoku", std::string(16, '.'), {}) == nullptr);
    CHECK(specialist_for("latin", blank_9x9(), {}) == nullptr);
    CHECK(specialist_for("queens", "8", {}) == nullptr);
    CHECK(specialist_for("queens", "32", {}) == &queens_min_conflicts);
    CHECK(specialist_for("queens", "8", {Use::count}) == &queens_bitmask_count);
}

TEST_CASE("no specialist runs once a method is named, or more than an answer is wanted") {
    for (const char* named :
         {"--engine sat", "--engine local", "--amo binary", "--var-order mrv", "--presolve probe"})
        CHECK(specialist_for("sudoku", blank_9x9(), options_of(named)) == nullptr);
    CHECK(specialist_for("sudoku", blank_9x9(), options_of("--engine auto --seed 5")) == &sudoku9_bit_sliced);
    CHECK(specialist_for("queens", "8", options_of("--engine local")) == &queens_min_conflicts);
    CHECK(specialist_for("queens", "8", options_of("--engine local --tabu 3")) == nullptr);

    for (const Options& options :
         {Options{.use = Use::count, .lists_solutions = true}, Options{.trace_limit = 10},
          Options{.proof = {.path = {}, .certifies = true}}, Options{.allows_specialist = false}}) {
        CHECK(specialist_for("sudoku", blank_9x9(), options) == nullptr);
        CHECK_FALSE(make_plan(options, *find_kind("sudoku")).allows_blocks);
    }
}

TEST_CASE("only the user's own time limit lifts the limit on a walk's steps") {
    const Plan by_default = make_plan({.default_time_limit = 5}, Kind{});
    CHECK((by_default.time_limit == 5.0 && by_default.config.local.max_steps.has_value()));
    const Plan by_user = make_plan({.time_limit = 2, .default_time_limit = 5}, Kind{});
    CHECK((by_user.time_limit == 2.0 && !by_user.config.local.max_steps.has_value()));
}

TEST_CASE("a limit on effort turns off or refuses what cannot be held to it") {
    const Kind& kind = *find_kind("flatzinc");
    const Config config = make_plan(options_of("--node-limit 9"), kind).config;
    CHECK(config.engine == EngineType::backtrack);
    CHECK_FALSE((config.bit_sets || config.learning || config.relaxation));
    for (const std::string other : {"--bit-sets", "--learning", "--components", "--solver sh"})
        CHECK_THROWS_AS(make_plan(options_of("--conflict-limit 9 " + other, Use::count), kind), UserError);

    Options shared = options_of("--conflict-limit 9 --solver sh");
    shared.is_experiment = true;
    shared.default_time_limit = 5;
    CHECK(make_plan(shared, kind).time_limit == 5.0);
}

TEST_CASE("the plan of a proof states what runs, and refuses other searches") {
    const auto certified = [](const std::string& engine_options) {
        Options options = options_of(engine_options);
        options.proof.certifies = options.measures_usage = true;
        return make_plan(options, *find_kind("opb"));
    };
    CHECK(certified("--no-learning").measures_usage);
    CHECK_FALSE(certified("").config.relaxation);
    for (const char* other : {"--learning", "--bit-sets"}) CHECK_THROWS_AS(certified(other), UserError);
}

}  // namespace puzzlesat::test
