// Matching a constraint with the signature of a builtin.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/parser.hpp"
#include "model/domains.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

static_assert(std::ranges::is_sorted(builtins, {}, &Builtin::name));

const Builtin* builtin_named(std::string_view name) {
    const auto* found = std::ranges::lower_bound(builtins, name, {}, &Builtin::name);
    return found != builtins.end() && found->name == name ? found : nullptr;
}

bool fits(const Argument& argument, char letter) {
    const auto is_right = [letter](const Operand& operand) {
        return operand.is_boolean == (to_upper(letter) == 'B') &&
               (to_upper(letter) != 'C' || operand.is_constant());
    };
    if (const auto* operand = std::get_if<Operand>(&argument))
        return (letter == 'i' || letter == 'c' || letter == 'b') && is_right(*operand);
    if (const auto* array = std::get_if<Operands>(&argument))
        return is_upper(letter) && std::ranges::all_of(**array, is_right);
    return letter == 's';
}

std::string_view described(char letter) {
    constexpr std::string_view letters = "icbsIBC";
    constexpr std::array words{"an integer",
                               "a constant integer",
                               "a Boolean",
                               "a constant set",
                               "an array of integers",
                               "an array of Booleans",
                               "an array of constant integers"};
    return words[letters.find(letter)];
}

/// Why the arrays of a global constraint do not go together; empty if they do.
std::string_view misfit_of_global(const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    const auto length = [&](std::size_t place) { return std::ssize(call.array(place)); };
    const auto lies_in = [&](std::size_t place, Value low, Value high) {
        return std::ranges::all_of(
            call.array(place), [&](const Operand& each) { return each.value >= low && each.value <= high; });
    };
    const bool has_unequal_tasks = meaning >= Meaning::cumulative && meaning <= Meaning::diffn &&
                                   std::ranges::any_of(call.arguments, [&](const Argument& each) {
                                       return std::holds_alternative<Operands>(each) &&
                                              std::ssize(*std::get<Operands>(each)) != length(0);
                                   });
    if (has_unequal_tasks || (meaning == Meaning::global_cardinality && length(1) != length(2)))
        return "needs arrays of one length";
    if (meaning == Meaning::bin_capacities || meaning == Meaning::bin_loads) {
        if (length(0) != length(1)) return "needs a weight for each item";
        if (!lies_in(1, 0, largest_value / (length(1) + 1)))
            return "needs weights from 0 up, which add up to less than 2^62";
    }
    if (meaning == Meaning::regular) {
        const Value letters = call.operand(1).value;
        const Value states = letters > 0 && length(2) % letters == 0 ? length(2) / letters : 0;
        if (call.operand(3).value < 1 || call.operand(3).value > states || !lies_in(2, 0, states))
            return "needs a start among its states, and for each state and letter a state or 0";
    }
    return meaning == Meaning::mdd && length(1) % 4 != 0 ? "needs four numbers for each edge" : "";
}

void check_arrays(const Call& call, const Location& where) {
    const auto refuse = [&](std::string_view cause) {
        throw InputError(where, fmt::format("{} {}", call.builtin->name, cause));
    };
    if (call.builtin->signature.starts_with('C') && call.array(0).size() != call.array(1).size())
        refuse("needs one coefficient for each variable");
    if (call.builtin->signature.starts_with('C')) {
        Int128 total = 1;
        for (const Operand& coefficient : call.array(0)) total += std::abs(coefficient.value);
        if (total > largest_value) refuse("has coefficients that add up to 2^62 or more");
    }
    if (const std::string_view misfit = misfit_of_global(call); !misfit.empty()) refuse(misfit);
    for (std::size_t place = 0; place < call.arguments.size(); ++place) {
        if (call.builtin->signature[place] == 'c' &&
            std::abs(call.operand(place).value) > Domains::largest_narrow / 2)
            refuse("needs indices below 2^27");
    }
    if (call.builtin->has_result_first && call.array(0).empty()) refuse("needs an array that is not empty");
    if (call.builtin->meaning == Meaning::table &&
        (call.array(0).empty() || call.array(1).size() % call.array(0).size() != 0))
        refuse("needs variables, and a value for each of them in every tuple");
}

}  // namespace

Call make_call(std::string_view name, std::vector<Argument> arguments, const Location& where) {
    const bool is_reified = name.ends_with("_reif") || name.ends_with("_imp");
    const Builtin* builtin = builtin_named(is_reified ? name.substr(0, name.rfind('_')) : name);
    if (builtin == nullptr || (is_reified && !builtin->can_be_reified())) {
        throw InputError(
            where,
            fmt::format(
                "the constraint {} is not supported; flatten the model with 'minizinc --solver puzzlesat'",
                in_quotes(name)));
    }
    std::string signature(builtin->signature.substr(0, builtin->signature.find('r')));
    const bool has_truth =
        is_reified || (builtin->signature.ends_with('r') && arguments.size() > signature.size());
    if (has_truth) signature += 'b';
    if (arguments.size() != signature.size())
        throw InputError(where, fmt::format("{} takes {}, not {}", name,
                                            counted(signature.size(), "argument"), arguments.size()));
    if (builtin->has_result_first) std::swap(arguments[0], arguments[1]);
    for (std::size_t i = 0; i < signature.size(); ++i) {
        if (fits(arguments[i], signature[i])) continue;
        throw InputError(
            where, fmt::format("argument {} of {} must be {}", builtin->has_result_first ? 2 - i : i + 1,
                               name, described(signature[i])));
    }

    Call call{builtin, std::move(arguments), std::nullopt, name.ends_with("_imp"), where.line};
    if (has_truth) {
        call.truth = std::get<Operand>(call.arguments.back());
        call.arguments.pop_back();
    }
    check_arrays(call, where);
    return call;
}

}  // namespace puzzlesat::frontends::flatzinc
