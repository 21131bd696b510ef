#include "frontends/flatzinc/narrower.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace puzzlesat::frontends::flatzinc {

namespace {

constexpr Value endless = IntegerSet::endless;

}  // namespace

Narrower::Narrower(const Program& program, const Deadline& deadline) : program_(program), pacer_(deadline) {
    domains_.reserve(program.variables.size());
    for (const Variable& variable : program.variables) domains_.push_back(variable.domain);
}

void Narrower::narrow() {
    sweep(false);
    if (unbounded_variable()) sweep(true);
    if (!unbounded_variable()) return;
    eliminate();
    sweep(true);
}

std::optional<int> Narrower::unbounded_variable() const {
    const auto found = std::ranges::find_if_not(domains_, &IntegerSet::is_bounded);
    if (found == domains_.end() || std::ranges::any_of(domains_, &IntegerSet::is_empty)) return std::nullopt;
    return static_cast<int>(found - domains_.begin());
}

/// To and fro. Working backward is from a result to the arguments.
void Narrower::sweep(bool works_backward) {
    constexpr int most_sweeps = 8;
    const std::vector<Call>& calls = program_.calls;
    has_news_ = true;
    for (int done = 0; done < most_sweeps && std::exchange(has_news_, false); ++done) {
        for (std::size_t i = 0; i < calls.size(); ++i, pacer_.tick()) {
            const Call& call = calls[done % 2 == 1 ? calls.size() - 1 - i : i];
            if (call.truth) continue;
            apply(call);
            if (works_backward) apply_backward(call);
        }
    }
}

Interval Narrower::interval_of(const Operand& operand) const {
    if (operand.is_constant()) return {operand.value, operand.value};
    return {domains_[operand.variable].min(), domains_[operand.variable].max()};
}

void Narrower::restrict(const Operand& operand, const IntegerSet& allowed) {
    if (operand.is_constant()) return;
    IntegerSet narrower = domains_[operand.variable].within(allowed);
    has_news_ = has_news_ || narrower != domains_[operand.variable];
    domains_[operand.variable] = std::move(narrower);
}

void Narrower::restrict(const Operand& operand, Interval allowed) {
    const Interval now = interval_of(operand);
    if (allowed.low > now.low || allowed.high < now.high)
        restrict(operand, IntegerSet(IntegerSet::clamped(allowed.low), IntegerSet::clamped(allowed.high)));
}

/// `sign` times the sum is at most 0.
void Narrower::apply_at_most(const Sum& sum, int sign) {
    std::vector<std::optional<Int128>> least;
    Int128 slack = 0;
    for (const auto& [coefficient, operand] : sum.addends) {
        const Interval range = interval_of(operand);
        const Int128 lowest = sign * coefficient > 0 ? range.low : -range.high;
        least.push_back(lowest == -endless && coefficient != 0
                            ? std::nullopt
                            : std::optional(std::abs(coefficient) * lowest));
        slack -= least.back().value_or(0);
    }
    const auto infinite = std::ranges::count(least, std::optional<Int128>());
    for (std::size_t i = 0; i < least.size() && infinite <= 1; ++i) {
        const auto& [coefficient, operand] = sum.addends[i];
        if (coefficient == 0 || (infinite == 1 && least[i])) continue;
        const auto limit = floor_of<Int128>(slack + least[i].value_or(0), std::abs(coefficient));
        restrict(operand, sign * coefficient > 0 ? Interval{-endless, limit} : Interval{-limit, endless});
    }
}

void Narrower::apply_element(const Call& call) {
    const std::span<const Operand> items = call.array(1);
    restrict(call.operand(0), IntegerSet(1, std::ssize(items)));
    std::vector<Value> constants;
    Interval hull{endless, -endless};
    bool are_constant = true;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!call.operand(0).is_constant() &&
            !domains_[call.operand(0).variable].contains(static_cast<Value>(i) + 1))
            continue;
        are_constant = are_constant && items[i].is_constant();
        constants.push_back(items[i].value);
        hull = {std::min(hull.low, interval_of(items[i]).low),
                std::max(hull.high, interval_of(items[i]).high)};
    }
    are_constant ? restrict(call.operand(2), IntegerSet(std::move(constants)))
                 : restrict(call.operand(2), hull);
}

/// An infinite end goes in as `endless`. What rests on it comes out at least as far from 0, and so is
/// infinite again.
Interval Narrower::result_of(const Call& call) const {
    const std::vector<Operand> inputs = operands_of(call, call.arguments.size() - 1);
    const Meaning meaning = call.builtin->meaning;
    Interval first = interval_of(inputs.front());
    const Interval last = interval_of(inputs.back());
    if (meaning == Meaning::times) return products_of(first, last);
    if (meaning == Meaning::absolute) return {0, first.farthest()};
    if (meaning == Meaning::divide) return {-first.farthest(), first.farthest()};
    if (meaning == Meaning::modulo) return {-last.farthest(), last.farthest()};
    if (meaning == Meaning::power) {
        const Int128 most =
            capped_power(IntegerSet::clamped(first.farthest()), IntegerSet::clamped(last.high)) + 1;
        return {first.low < 0 ? -most : 0, most};
    }
    const auto pick = [&](Int128 a, Int128 b) {
        return meaning == Meaning::least ? std::min(a, b) : std::max(a, b);
    };
    for (const Operand& input : inputs)
        first = {pick(first.low, interval_of(input).low), pick(first.high, interval_of(input).high)};
    return first;
}

void Narrower::apply_global(const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    const auto length = [&](std::size_t place) { return std::ssize(call.array(place)); };
    const auto confine = [&](std::size_t place, Value low, Value high) {
        for (const Operand& each : call.array(place)) restrict(each, Interval{low, high});
    };
    const auto confine_to_indices = [&](std::size_t place, std::size_t of, std::size_t first) {
        confine(place, call.operand(first).value, call.operand(first).value + length(of) - 1);
    };
    if (meaning == Meaning::circuit || meaning == Meaning::subcircuit) confine_to_indices(0, 0, 1);
    if (meaning == Meaning::inverse) confine_to_indices(1, 0, 2);
    if (meaning == Meaning::inverse) confine_to_indices(0, 1, 3);
    if (meaning == Meaning::bin_capacities || meaning == Meaning::bin_loads) confine_to_indices(0, 2, 3);
    if (meaning == Meaning::bin_loads) {
        const std::vector<Value> weights = constants_of(call.array(1));
        confine(2, 0, std::reduce(weights.begin(), weights.end()));
    }
    if (meaning == Meaning::count) restrict(call.operand(2), Interval{0, length(0)});
    if (meaning == Meaning::global_cardinality) confine(2, 0, length(0));
    if (meaning >= Meaning::cumulative && meaning < Meaning::diffn) confine(1, 0, endless);
    if (meaning == Meaning::cumulative && length(0) > 0) {
        confine(2, 0, endless);
        restrict(call.operand(3), Interval{0, endless});
    }
    if (meaning == Meaning::regular) confine(0, 1, call.operand(1).value);
    if (meaning == Meaning::mdd && length(1) > 0) {
        const auto [low, high] = std::ranges::minmax(constants_of(call.array(1)));
        confine(0, low, high);
    }
}

void Narrower::apply(const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    if (const std::optional<Sum> sum = sum_of(call)) {
        if (sum->comparison != Comparison::not_equal) apply_at_most(*sum, 1);
        if (sum->comparison == Comparison::equal) apply_at_most(*sum, -1);
    } else if (meaning == Meaning::member) {
        restrict(call.operand(0), call.set(1));
    } else if (call.builtin->is_global()) {
        apply_global(call);
    } else if (meaning == Meaning::element) {
        apply_element(call);
    } else if (meaning >= Meaning::times && meaning <= Meaning::greatest) {
        restrict(call.operand(call.arguments.size() - 1), result_of(call));
    }
}

void Narrower::apply_backward(const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    if (meaning == Meaning::table) {
        const std::size_t width = call.array(0).size();
        std::vector<std::vector<Value>> columns(width);
        for (std::size_t i = 0; i < call.array(1).size(); ++i)
            columns[i % width].push_back(call.array(1)[i].value);
        for (std::size_t i = 0; i < width; ++i) restrict(call.array(0)[i], IntegerSet(std::move(columns[i])));
    }
    if (meaning < Meaning::times || meaning > Meaning::greatest) return;
    const std::vector<Operand> inputs = operands_of(call, call.arguments.size() - 1);
    const Operand& output = call.operand(call.arguments.size() - 1);
    const Interval result = interval_of(output);
    const bool is_square =
        meaning == Meaning::times && inputs[0].variable == inputs[1].variable && !inputs[0].is_constant();
    if (is_square) restrict(output, squares_of(interval_of(inputs[0])));
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (meaning == Meaning::greatest) restrict(inputs[i], Interval{-endless, result.high});
        if (meaning == Meaning::least) restrict(inputs[i], Interval{result.low, endless});
        if (result.farthest() == endless) continue;
        if (meaning == Meaning::absolute) restrict(inputs[i], Interval{-result.high, result.high});
        if (is_square) {
            const Value root = square_root(static_cast<Value>(result.farthest()));
            restrict(inputs[i], Interval{-root, root});
        } else if (meaning == Meaning::times && !(result.has(0) && interval_of(inputs[1 - i]).has(0))) {
            restrict(inputs[i], quotients_of(result, interval_of(inputs[1 - i])));
        }
    }
}

/// `sign` times the sum is at most 0. Each bounded variable goes in at its most favourable value.
void Narrower::add_inequality(const Sum& sum, int sign, Inequalities& system) const {
    Inequalities::Coefficients unbounded;
    Int128 bound = 0;
    for (const auto& [coefficient, operand] : sum.addends) {
        const Interval range = interval_of(operand);
        if (range.farthest() == endless) {
            unbounded[operand.variable] += sign * coefficient;
        } else {
            bound -= sign * coefficient * (sign * coefficient > 0 ? range.low : range.high);
        }
    }
    if (!unbounded.empty()) system.add(std::move(unbounded), bound);
}

void Narrower::eliminate() {
    Inequalities system;
    for (const Call& call : program_.calls) {
        const std::optional<Sum> sum = call.truth ? std::nullopt : sum_of(call);
        if (sum && sum->comparison != Comparison::not_equal) add_inequality(*sum, 1, system);
        if (sum && sum->comparison == Comparison::equal) add_inequality(*sum, -1, system);
    }
    const std::vector<int> variables = system.variables();
    for (const int variable : variables) {
        const Interval range = interval_of({variable});
        if (range.low > -endless) system.add({{variable, -1}}, -range.low);
        if (range.high < endless) system.add({{variable, 1}}, range.high);
    }
    for (const int variable : variables) restrict({variable}, system.range_of(variable, pacer_));
}

}  // namespace puzzlesat::frontends::flatzinc
