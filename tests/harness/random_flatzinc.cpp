#include "harness/random_flatzinc.hpp"

#include <optional>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "frontends/flatzinc/half_reification.hpp"
#include "frontends/flatzinc/narrower.hpp"
#include "frontends/flatzinc/parser.hpp"
#include "frontends/flatzinc/translation.hpp"
#include "harness/models.hpp"

namespace puzzlesat::test {

namespace {

std::string random_integer_set(int percent, Random& random) {
    std::vector<int> values;
    for (int value = -3; value <= 3; ++value) {
        if (random.percent(percent)) values.push_back(value);
    }
    return fmt::format("{{{}}}", fmt::join(values, ","));
}

std::string random_operand(char letter, Random& random) {
    if (letter == 'B')
        return random.percent(15) ? fmt::format("{}", random.percent(50))
                                  : fmt::format("b{}", random.between(1, 2));
    if (letter == 'C')
        return std::to_string(random.percent(50) ? 2 * random.between(0, 1) - 1 : random.between(-3, 3));
    return random.percent(20) ? std::to_string(random.between(-4, 4))
                              : fmt::format("x{}", random.between(1, 3));
}

std::string random_list(int length, int low, int high, Random& random) {
    std::vector<int> items(length);
    for (int& item : items) item = random.between(low, high);
    return fmt::format("[{}]", fmt::join(items, ","));
}

/// The arguments after the first, for the constraints that take only some constants.
std::optional<std::string> random_constants(flatzinc::Meaning meaning, int length, Random& random) {
    if (meaning == flatzinc::Meaning::regular) {
        const int letters = random.between(1, 4);
        const int states = random.between(1, 2);
        return fmt::format("{},{},1,{}", letters, random_list(letters * states, 0, states, random),
                           random_integer_set(70, random));
    }
    if (meaning != flatzinc::Meaning::mdd) return std::nullopt;
    std::vector<int> edges;
    for (int left = length * random.between(0, 9); left > 0; --left) {
        const int level = random.between(1, length);
        edges.insert(edges.end(), {level, level == 1 ? 1 : random.between(1, 2), random.between(-2, 2),
                                   level == length ? 0 : random.between(1, 2)});
    }
    return fmt::format("[{}]", fmt::join(edges, ","));
}

std::string random_call(const flatzinc::Builtin& builtin, Random& random) {
    const bool is_table = builtin.meaning == flatzinc::Meaning::table;
    const bool has_suffix = builtin.can_be_reified() && random.percent(50);
    const int length = random.between(is_table || builtin.has_result_first ? 1 : 0, 3);
    std::vector<std::string> arguments;
    for (const char letter : builtin.signature) {
        std::vector<std::string> items(is_table && letter == 'C' ? length * random.between(0, 9) : length);
        for (std::string& item : items) item = random_operand(letter, random);
        if (is_upper(letter)) {
            arguments.push_back(fmt::format("[{}]", fmt::join(items, ",")));
        } else if (letter != 'r') {
            arguments.push_back(letter == 's' ? random_integer_set(50, random)
                                              : random_operand(to_upper(letter), random));
        }
    }
    if (builtin.name.starts_with("puzzlesat_bin")) arguments[1] = random_list(length, 0, 2, random);
    if (const std::optional<std::string> rest = random_constants(builtin.meaning, length, random))
        arguments = {arguments[0], *rest};
    if (builtin.has_result_first) std::swap(arguments[0], arguments[1]);
    if (has_suffix || (builtin.signature.ends_with('r') && random.percent(70)))
        arguments.push_back(random_operand('B', random));
    const std::string_view suffix = random.percent(70) ? "_reif" : "_imp";
    return fmt::format("constraint {}{}({});\n", builtin.name, has_suffix ? suffix : "",
                       fmt::join(arguments, ","));
}

void try_all_values(const flatzinc::Program& program, Assignment& values,
                    std::multiset<Assignment>& accepted) {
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

/// Values of the pool and results of those, which join it.
std::string domain_from(std::vector<Value>& pool, Random& random) {
    const auto pick = [&] { return pool[random.below(random.percent(50) ? 2 : pool.size())]; };
    std::vector<Value> values{pick(), pick(), pick()};
    const Int128 a = pick();
    const Int128 b = pick();
    const Int128 small = a % (1 << 21);
    for (const Int128 result :
         {a * b, a + b, b == 0 ? -a : a / b, b == 0 ? a : a % b, small * small * small}) {
        if (magnitude(result) <= largest_value) values.push_back(static_cast<Value>(result));
    }
    pool.insert(pool.end(), values.begin(), values.end());
    return fmt::format("{{{}}}", fmt::join(values, ","));
}

}  // namespace

std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random) {
    return random_flatzinc(builtin, random,
                           [&] { return random.percent(50) ? "-3..3" : random_integer_set(70, random); });
}

std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random,
                            const std::function<std::string()>& domain) {
    std::string text;
    for (int i = 1; i <= 3; ++i) text += fmt::format("var {}: x{} :: output_var;\n", domain(), i);
    text += "var bool: b1 :: output_var;\nvar bool: b2 :: output_var;\n" + random_call(builtin, random);
    while (random.percent(25))
        text += random_call(flatzinc::builtins[random.below(flatzinc::builtins.size())], random);
    while (random.percent(15)) {
        const int first = random.between(1, 3);
        text +=
            fmt::format("constraint int_plus(x{},{},x{});\n", first, random.between(-2, 2), first % 3 + 1);
    }
    return text + "solve satisfy;\n";
}

flatzinc::Program parsed_program(const std::string& text) {
    const auto lines = LineReader::from_text(text, {"in", 1});
    flatzinc::Lexer lexer(*lines);
    return flatzinc::parse_program(lexer);
}

std::multiset<Assignment> accepted_values(const flatzinc::Program& program) {
    Assignment values;
    std::multiset<Assignment> accepted;
    try_all_values(program, values, accepted);
    return accepted;
}

std::string random_wide_flatzinc(const flatzinc::Builtin& builtin, Random& random) {
    std::vector<Value> pool{random_landmark(random), random_landmark(random), -2, -1, 0, 1, 2, 3};
    return random_flatzinc(builtin, random, [&] { return domain_from(pool, random); });
}

TranslatedProgram::TranslatedProgram(const flatzinc::Program& program) {
    const Deadline never;
    flatzinc::Narrower narrower(program, never);
    narrower.narrow();
    const flatzinc::Sharing sharing = flatzinc::share_variables(program, narrower.domains(), {});
    model = flatzinc::translate(program, sharing, {program, sharing, {}}, narrower.domains(), {}).model;
    for (int i = 0; i < std::ssize(sharing.owners); ++i) own.push_back({i});
    views = sharing.views;
}

}  // namespace puzzlesat::test
