#include "frontends/flatzinc/translation.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/half_reification.hpp"
#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

class CallTranslator {
public:
    CallTranslator(const Call& call, HalfReification::Directions directions, Poster& poster)
        : call_(call),
          poster_(poster),
          if_true_(call.truth ? truth_of(*call.truth) : poster.always()),
          if_false_(negation(call.is_half_reified || !directions.if_false ? poster.always() : if_true_)) {
        if (!directions.if_true) if_true_ = negation(poster.always());
    }

    void exclude_both() {
        const std::vector<Operand> two = operands_of(call_, call_.arguments.size());
        poster_.clause({negation(truth_of(two[0])), negation(truth_of(two[1]))});
    }

    void post() {
        const Meaning meaning = call_.builtin->meaning;
        if (const std::optional<Sum> sum = sum_of(call_)) return post_sum(*sum);
        if (meaning == Meaning::member) return post_member();
        if (meaning == Meaning::odd) return post_odd();
        if (call_.builtin->can_be_reified()) return post_junction(meaning);
        if (call_.builtin->is_global()) return post_global(poster_, call_);

        const std::vector<Term> inputs = terms(call_.arguments.size() - 1);
        const Term result = poster_.term(call_.operand(call_.arguments.size() - 1));
        if (meaning == Meaning::times) return post_product(poster_, inputs[0], inputs[1], result);
        if (meaning == Meaning::power) return post_power(poster_, inputs[0], inputs[1], result);
        if (meaning == Meaning::absolute) return post_absolute(poster_, inputs[0], result);
        if (meaning == Meaning::element)
            return post_element(poster_, inputs[0], std::span(inputs).subspan(1), result);
        if (meaning == Meaning::least || meaning == Meaning::greatest)
            return post_extreme(poster_, inputs, meaning, result);
        post_division(poster_, inputs[0], inputs[1], meaning, result);
    }

private:
    [[nodiscard]] Condition truth_of(const Operand& boolean) const {
        return that(poster_.term(boolean), Relation::equal, 1);
    }

    [[nodiscard]] std::vector<Term> terms(std::size_t end) const {
        return poster_.terms(operands_of(call_, end));
    }

    void post_sum(const Sum& sum) {
        std::vector<Poster::Scaled> scaled;
        Int128 bound = 0;
        for (const auto& [coefficient, operand] : sum.addends) {
            const Int128 constant = Int128{coefficient} * operand.value;
            if (operand.is_constant() && magnitude(bound - constant) < largest_value) {
                bound -= constant;
            } else {
                scaled.push_back({coefficient, poster_.term(operand)});
            }
        }
        const bool is_indicator = call_.builtin->meaning == Meaning::equal && call_.truth &&
                                  if_false_ == negation(if_true_) && scaled.size() == 1 &&
                                  !call_.operand(0).is_constant();
        if (is_indicator)
            poster_.note_indicator(that(scaled[0].term, Relation::equal, call_.operand(1).value),
                                   poster_.term(*call_.truth));
        poster_.linear(scaled, sum.comparison, bound, if_true_);
        if (sum.comparison != Comparison::at_most)
            return poster_.linear(
                scaled, sum.comparison == Comparison::equal ? Comparison::not_equal : Comparison::equal,
                bound, if_false_);
        for (Poster::Scaled& each : scaled) each.coefficient = -each.coefficient;
        poster_.linear(scaled, Comparison::at_most, -bound - 1, if_false_);
    }

    void exclude(Term x, IntegerSet::Range range, Condition guard) {
        if (range.low == range.high)
            return poster_.clause({negation(guard), that(x, Relation::not_equal, range.low)});
        poster_.clause({negation(guard), that(x, Relation::at_most, range.low - 1),
                        that(x, Relation::greater, range.high)});
    }

    void post_member() {
        const Term x = poster_.term(call_.operand(0));
        const IntegerSet gaps = call_.set(1).complement();
        for (const IntegerSet::Range range : gaps.ranges()) exclude(x, range, if_true_);
        for (const IntegerSet::Range range : call_.set(1).ranges()) exclude(x, range, if_false_);
    }

    /// A conjunction is the opposite of the disjunction of the opposites.
    void post_junction(Meaning meaning) {
        if (meaning == Meaning::all) std::swap(if_true_, if_false_);
        const std::vector<Operand> operands = operands_of(call_, call_.arguments.size());
        const std::size_t positive = meaning == Meaning::clause ? call_.array(0).size()
                                     : meaning == Meaning::any  ? operands.size()
                                                                : 0;
        std::vector<Condition> some{negation(if_true_)};
        for (std::size_t i = 0; i < operands.size(); ++i) {
            some.push_back(i < positive ? truth_of(operands[i]) : negation(truth_of(operands[i])));
            poster_.clause({negation(if_false_), negation(some.back())});
        }
        poster_.clause(std::move(some));
    }

    void post_odd() {
        Condition parity = negation(poster_.always());
        for (const Operand& operand : call_.array(0)) {
            const Condition before =
                std::exchange(parity, that(poster_.new_variable(0, 1), Relation::equal, 1));
            const Condition item = truth_of(operand);
            poster_.clause({before, item, negation(parity)});
            poster_.clause({before, negation(item), parity});
            poster_.clause({negation(before), item, parity});
            poster_.clause({negation(before), negation(item), negation(parity)});
        }
        poster_.clause({negation(if_true_), parity});
        poster_.clause({negation(if_false_), negation(parity)});
    }

    const Call& call_;
    Poster& poster_;
    Condition if_true_;  ///< Where the call must hold, and where it must not.
    Condition if_false_;
};

/// Of the call's variables, the one with the most values.
std::string widest_variable(const Program& program, const Call& call, Poster& poster) {
    if (call.builtin->meaning == Meaning::member) return {};
    std::vector<Operand> operands = operands_of(call, call.arguments.size());
    std::erase_if(operands, [](const Operand& each) { return each.is_constant(); });
    if (operands.empty()) return {};
    const Operand widest =
        std::ranges::max(operands, {}, [&](const Operand& each) { return poster.size(poster.term(each)); });
    return fmt::format(" on {}", in_quotes(program.variables[widest.variable].name));
}

Guidance guidance_of(const Program& program, const Sharing& sharing) {
    constexpr std::size_t fewest_decisions = 4;
    const auto append = [&](std::vector<Var>& vars, std::span<const Operand> operands) {
        for (const Operand& each : operands) {
            if (!each.is_constant()) vars.push_back(sharing.views[each.variable].var);
        }
    };
    Guidance guidance;
    for (const auto& [operand, value] : program.warm_start) {
        if (!operand.is_constant())
            guidance.warm_start.push_back(that(sharing.views[operand.variable], Relation::equal, value));
    }
    for (const auto& [operands, phase] : program.searches) {
        append(guidance.phases.emplace_back(phase).vars, *operands);
        append(guidance.decisions, *operands);
    }
    if (guidance.decisions.size() >= fewest_decisions) return guidance;
    for (const Output& output : program.outputs) append(guidance.decisions, output.items);
    if (guidance.decisions.size() < fewest_decisions) guidance.decisions.clear();
    return guidance;
}

Var cost_of(const Program& program, Poster& poster, Model& model) {
    const Term objective = poster.term(program.objective);
    if (program.goal == Goal::minimize && objective.offset == 0) return objective.var;
    return model.add_image(program.goal == Goal::minimize ? Sign::plus : Sign::minus, objective);
}

}  // namespace

void post_call(Poster& poster, const Call& call) {
    CallTranslator(call, {.if_true = true, .if_false = true}, poster).post();
}

Translation translate(const Program& program, const Sharing& sharing, const HalfReification& halves,
                      std::span<const IntegerSet> domains, const Deadline& deadline) {
    Translation translation{translate_variables(sharing, domains, deadline), std::nullopt};
    Poster poster(translation.model, sharing, deadline);
    for (std::size_t i = 0; i < program.calls.size(); ++i) {
        const Call& call = program.calls[i];
        try {
            CallTranslator translator(call, halves.of(i), poster);
            translator.post();
            if (halves.is_either_or(i)) translator.exclude_both();
        } catch (const UserError& error) {
            throw InputError(program.at(call.line),
                             fmt::format("{}{}: {}", call.builtin->name,
                                         widest_variable(program, call, poster), error.what()));
        }
    }
    translation.model.guide(guidance_of(program, sharing));
    if (program.goal == Goal::satisfy) return translation;
    post_assignment_bounds(poster, program);
    translation.cost = cost_of(program, poster, translation.model);
    return translation;
}

}  // namespace puzzlesat::frontends::flatzinc
