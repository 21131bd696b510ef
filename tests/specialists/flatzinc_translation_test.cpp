#include <fmt/format.h>

#include "frontends/flatzinc/parser.hpp"
#include "frontends/flatzinc/program.hpp"
#include "frontends/flatzinc/translation.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/random_flatzinc.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

using ProgramValues = std::vector<flatzinc::Integer>;

flatzinc::Program parsed_program(const std::string& text) {
    const auto lines = LineReader::from_text(text, {"in", 1});
    flatzinc::Lexer lexer(*lines);
    return flatzinc::parse_program(lexer);
}

void try_all_values(const flatzinc::Program& program, ProgramValues& values,
                    std::multiset<ProgramValues>& accepted) {
    if (values.size() == program.variables.size()) {
        if (!flatzinc::broken_constraint(program, values)) accepted.insert(values);
        return;
    }
    for (const auto [low, high] : program.variables[values.size()].domain.ranges()) {
        for (values.push_back(low); values.back() <= high; ++values.back())
            try_all_values(program, values, accepted);
        values.pop_back();
    }
}

void require_faithful_translation(const std::string& text, const char* options) {
    CAPTURE(text, options);
    const flatzinc::Program program = parsed_program(text);
    ProgramValues values;
    std::multiset<ProgramValues> expected;
    try_all_values(program, values, expected);

    const flatzinc::Translation translation = flatzinc::translate(program, {});
    std::vector<Var> own(translation.owners.size());
    for (int i = 0; i < std::ssize(own); ++i) own[i] = {i};
    std::multiset<ProgramValues> found;
    search(translation.model, own, config_of(options), {}, [&](const Assignment& solution) {
        values.clear();
        for (const auto [x, offset] : translation.views) values.push_back(solution[x.index] + offset);
        found.insert(values);
        return true;
    });
    REQUIRE(found == expected);
}

}  // namespace

TEST_CASE("each FlatZinc builtin becomes a model with just the solutions that its definition accepts") {
    constexpr std::array options{"--alldiff mixed --presolve none", "--engine backtrack", "--inference fc"};
    for (const flatzinc::Builtin& builtin : flatzinc::builtins) {
        for (int seed = 0; seed < rounds(90); ++seed) {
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

}  // namespace puzzlesat::test
