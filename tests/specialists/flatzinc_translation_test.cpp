#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontends/flatzinc/narrower.hpp"
#include "frontends/flatzinc/program.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/models.hpp"
#include "harness/random_flatzinc.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

void require_faithful_translation(const std::string& text, const char* options) {
    CAPTURE(text, options);
    const flatzinc::Program program = parsed_program(text);
    const TranslatedProgram translated(program);
    std::multiset<Assignment> found;
    search(translated.model, translated.own, config_of(options), {}, [&](const Assignment& solution) {
        found.insert(values_of_views(translated.views, solution));
        return true;
    });
    REQUIRE(found == accepted_values(program));
}

}  // namespace

TEST_CASE("each FlatZinc builtin becomes a model with just the solutions that its definition accepts") {
    constexpr std::array options{"--alldiff mixed --presolve none", "--learning", "--engine backtrack",
                                 "--learning", "--inference fc"};
    for (const flatzinc::Builtin& builtin : flatzinc::builtins) {
        for (int seed = 0; seed < rounds(builtin.is_global() ? 150 : 60); ++seed) {
            Random random(hash_of(builtin.name) + seed);
            require_faithful_translation(random_flatzinc(builtin, random), options[seed % options.size()]);
        }
    }
}

TEST_CASE("so do the builtins that are translated another way on wide domains") {
    for (const char* call : {"int_div(wide,-7,small)", "int_mod(wide,-7,small)", "int_mod(wide,400,small)",
                             "int_abs(wide,small)", "int_max(far,small,wide)", "int_min(far,small,wide)",
                             "int_times(far,small,wide)", "int_lin_eq([1,-3,200],[wide,far,small],5)"}) {
        require_faithful_translation(fmt::format("var -600..600: wide; var -2..2: small; var "
                                                 "{{-590,-1,595}}: far; constraint {}; solve satisfy;",
                                                 call),
                                     "--alldiff mixed --presolve singles");
    }
    require_faithful_translation(
        "var -600..600: m; var {-599,3,599}: a; var {-598,598}: b; constraint int_max(a,b,m); solve satisfy;",
        "--alldiff mixed");
}

TEST_CASE(
    "the learning engine keeps the solutions of an equation whose variables are fixed while it is loaded") {
    require_faithful_translation(
        "var 0..1: a; var {0,1,3}: load; var 0..1: b; constraint "
        "puzzlesat_bin_loads([b,a],[1,2],[load,2],0); "
        "solve satisfy;",
        "--learning");
}

TEST_CASE("so does each builtin on wide values, up to the limits") {
    constexpr std::array options{"--alldiff mixed --presolve none", "--engine backtrack", "--int log",
                                 "--inference fc", "--learning"};
    for (const flatzinc::Builtin& builtin : flatzinc::builtins) {
        if (builtin.signature.find_first_of("iI") == std::string_view::npos) continue;
        for (int seed = 0; seed < rounds(builtin.meaning >= flatzinc::Meaning::times ? 16 : 8); ++seed) {
            Random random(hash_of(builtin.name) + seed);
            require_faithful_translation(random_wide_flatzinc(builtin, random),
                                         options[seed % options.size()]);
        }
    }
}

TEST_CASE("the bounds that unbounded variables get lose no solution") {
    int bounded = 0;
    for (int seed = 0; seed < rounds(3000); ++seed) {
        Random random(seed);
        const bool is_linear = seed % 2 == 0;
        const flatzinc::Builtin& builtin = flatzinc::builtins[random.below(flatzinc::builtins.size())];
        std::string text =
            random_flatzinc(builtin, random, [&] { return random.percent(70) ? "int" : "-2..4"; });
        for (int left = is_linear ? 3 : 0; left > 0; --left) {
            text.insert(text.rfind("solve"),
                        fmt::format("constraint int_lin_{}([{},{},{}],[x1,x2,x3],{});\n",
                                    random.percent(50) ? "eq" : "le", random.between(-3, 3),
                                    random.between(-3, 3), random.between(-1, 1), random.between(-4, 8)));
        }
        CAPTURE(text);
        flatzinc::Program program = parsed_program(text);
        const Deadline never;
        flatzinc::Narrower narrower(program, never);
        narrower.narrow();
        for (flatzinc::Variable& variable : program.variables)
            variable.domain = variable.domain.within({-4, 4});
        const std::multiset<Assignment> in_box = accepted_values(program);
        for (const Assignment& solution : in_box) {
            if (!std::ranges::equal(narrower.domains(), solution, &IntegerSet::contains))
                FAIL("a solution is lost");
        }
        bounded += !in_box.empty() && !narrower.unbounded_variable() ? 1 : 0;
    }
    CHECK(bounded > 0);
}

}  // namespace puzzlesat::test
