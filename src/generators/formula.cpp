#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "puzzles/cnf_formula.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array cnf_generator_options{
    size_option,  width_option, OptionSpec{"clauses", "M", "The number of clauses", "by --ratio"},
    ratio_option, mode_option,
};

std::unique_ptr<Generator> make_formula_generator(const Settings& settings,
                                                  std::unique_ptr<LineReader> input) {
    constexpr double threshold_of_3sat = 4.26;
    const int variables = size_setting(settings, input.get(), 50, most_cnf_variables);
    const int width = number_setting(settings, "width", 1, variables).value_or(std::min(3, variables));
    const std::optional<double> ratio = real_setting(settings, "ratio", most_generated_parts);
    const std::optional<int> stated = number_setting(settings, "clauses", 0, most_generated_parts);
    if (ratio && stated)
        throw UserError("--ratio and --clauses both say how many clauses there are: give one");
    const std::uint64_t clauses =
        stated ? *stated : std::llround(ratio.value_or(threshold_of_3sat) * variables);
    if (clauses > most_generated_parts / width)
        throw UserError(fmt::format("that would be more than {} literals", most_generated_parts));
    const bool is_planted = planted_setting(settings);

    return make_plain_generator(is_planted, [=](Random& random, const Deadline& deadline) {
        Assignment hidden(is_planted ? variables : 0);
        for (Value& value : hidden) value = random.between(0, 1);
        const auto is_true = [&](Lit lit) { return (hidden[lit.variable() - 1] == 1) == lit.is_positive(); };
        auto formula = std::make_unique<CnfFormula>(variables);
        std::vector<Lit> clause;
        for (std::uint64_t made = 0; made < clauses;) {
            clause.clear();
            for (const std::uint64_t index : distinct_numbers(width, variables, random, deadline))
                clause.emplace_back((static_cast<int>(index) + 1) * (random.percent(50) ? 1 : -1));
            if (is_planted && std::ranges::none_of(clause, is_true)) continue;
            formula->add_clause(clause);
            ++made;
        }
        return GeneratedPuzzle{std::move(formula), is_planted ? std::optional(hidden) : std::nullopt};
    });
}

}  // namespace

const GeneratorSpec formula_generator{cnf_generator_options,
                                      make_formula_generator,
                                      {.defaults = "size=50 mode=random ratio=3:6:0.25",
                                       .largest_size = most_cnf_variables,
                                       .ratio_label = "clauses / variables"},
                                      "3sat"};

}  // namespace puzzlesat::generators
