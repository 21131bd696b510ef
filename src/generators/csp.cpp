#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "puzzles/binary_csp.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array csp_generator_options{
    size_option,
    OptionSpec{"domain", "D", "The number of values of each variable", "10"},
    density_option,
    ratio_option,
    OptionSpec{"tightness", "SHARE", "The share of all pairs of values that a constraint forbids", "0.3"},
    mode_option,
};

/// Model B: the numbers of constraints and of forbidden pairs in each are exact.
std::unique_ptr<Generator> make_csp_generator(const Settings& settings, std::unique_ptr<LineReader> input) {
    constexpr double usual_tightness = 0.3;
    const int variables = size_setting(settings, input.get(), 20, BinaryCsp::most_variables);
    const int values = number_setting(settings, "domain", 1, BinaryCsp::most_values).value_or(10);
    const bool is_planted = planted_setting(settings);
    const std::uint64_t constraints = pair_count_setting(settings, variables);
    const std::uint64_t forbidden =
        std::llround(real_setting(settings, "tightness", 1).value_or(usual_tightness) * (values * values));
    const std::uint64_t possible = values * values - (is_planted ? 1 : 0);
    if (forbidden > possible)
        throw UserError("--tightness forbids every pair, so no solution can be planted");
    if (constraints > most_generated_parts / (forbidden + 1))
        throw UserError(fmt::format("that would be more than {} forbidden pairs", most_generated_parts));

    return make_plain_generator(is_planted, [=](Random& random, const Deadline& deadline) {
        std::vector<int> hidden(variables);
        for (int& value : hidden) value = random.between(1, values);
        std::vector<BinaryCsp::Restriction> restrictions;
        int first = 0;
        std::uint64_t passed = 0;
        const std::uint64_t all_pairs = std::int64_t{variables} * (variables - 1) / 2;
        for (const std::uint64_t pair : distinct_numbers(constraints, all_pairs, random, deadline)) {
            while (pair >= passed + (variables - 1 - first)) passed += variables - 1 - first++;
            const int second = first + 1 + static_cast<int>(pair - passed);
            restrictions.push_back({Var{first}, Var{second}, {}});
            const int spared = (hidden[first] - 1) * values + hidden[second] - 1;
            for (const std::uint64_t drawn : distinct_numbers(forbidden, possible, random, deadline)) {
                const int code =
                    static_cast<int>(drawn) + (is_planted && std::cmp_greater_equal(drawn, spared) ? 1 : 0);
                restrictions.back().forbidden.emplace_back(code / values + 1, code % values + 1);
            }
        }
        return GeneratedPuzzle{std::make_unique<BinaryCsp>(variables, values, std::move(restrictions)),
                               is_planted ? std::optional(as_assignment(hidden)) : std::nullopt};
    });
}

}  // namespace

const GeneratorSpec csp_generator{csp_generator_options,
                                  make_csp_generator,
                                  {"size=20 mode=random ratio=1:9:0.5", BinaryCsp::most_variables}};

}  // namespace puzzlesat::generators
