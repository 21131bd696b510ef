#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "puzzles/cnf_formula.hpp"
#include "puzzles/pseudo_boolean_problem.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array opb_generator_options{
    size_option,
    width_option,
    OptionSpec{"weight", "W", "The largest weight of a literal; with 1, each sum is a count", "20"},
    ratio_option,
    mode_option,
};

/// The true literals must have two fifths of the weight.
PseudoBooleanProblem::Requirement random_requirement(int variables, int width, int heaviest, Random& random,
                                                     const Deadline& deadline) {
    PseudoBooleanProblem::Requirement requirement{{}, PseudoBooleanProblem::Sense::at_least, 0};
    Value total = 0;
    for (const std::uint64_t index : distinct_numbers(width, variables, random, deadline)) {
        const int weight = random.between(1, heaviest);
        requirement.sum.push_back({weight, {(static_cast<int>(index) + 1) * (random.percent(50) ? 1 : -1)}});
        total += weight;
    }
    requirement.bound = (2 * total + 4) / 5;
    return requirement;
}

std::unique_ptr<Generator> make_opb_generator(const Settings& settings, std::unique_ptr<LineReader> input) {
    const int variables = size_setting(settings, input.get(), 40, most_cnf_variables);
    const int width = number_setting(settings, "width", 1, variables).value_or(std::min(12, variables));
    const int heaviest = number_setting(settings, "weight", 1, 1'000'000'000).value_or(20);
    const std::uint64_t count =
        std::llround(real_setting(settings, "ratio", most_generated_parts).value_or(2) * variables);
    constexpr std::uint64_t most_terms = most_generated_parts / 5;
    if (count > most_terms / width)
        throw UserError(fmt::format("that would be more than {} terms", most_terms));
    const bool is_planted = planted_setting(settings);

    return make_plain_generator(is_planted, [=](Random& random, const Deadline& deadline) {
        Assignment hidden(is_planted ? variables : 0);
        for (Value& value : hidden) value = random.between(0, 1);
        PseudoBooleanProblem::Statement statement;
        statement.variables = variables;
        for (DeadlinePacer pacer(deadline); statement.requirements.size() < count; pacer.tick()) {
            PseudoBooleanProblem::Requirement requirement =
                random_requirement(variables, width, heaviest, random, deadline);
            if (!is_planted || value_of(requirement.sum, hidden) >= requirement.bound)
                statement.requirements.push_back(std::move(requirement));
        }
        return GeneratedPuzzle{std::make_unique<PseudoBooleanProblem>(std::move(statement), std::nullopt),
                               is_planted ? std::optional(hidden) : std::nullopt};
    });
}

}  // namespace

const GeneratorSpec pseudo_boolean_generator{
    opb_generator_options, make_opb_generator, {"size=40 mode=random ratio=1:3:0.25", most_cnf_variables}};

}  // namespace puzzlesat::generators
