// The global constraints that arrive whole.
#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "base/distinct.hpp"
#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using enum Relation;

void confine(Poster& poster, std::span<const Term> terms, Value first, std::size_t count) {
    for (const Term x : terms) {
        poster.clause({that(x, greater, first - 1)});
        poster.clause({that(x, at_most, first + static_cast<Value>(count) - 1)});
    }
}

std::vector<Poster::Scaled> occurrences_of(Poster& poster, Value value, std::span<const Term> terms) {
    poster.spend(10 * std::ssize(terms));
    std::vector<Poster::Scaled> sum;
    for (const Term x : terms) sum.push_back({1, poster.indicator(that(x, equal, value))});
    return sum;
}

void post_count(Poster& poster, std::span<const Term> terms, Term value, Term count) {
    std::vector<Poster::Scaled> sum;
    if (poster.size(value) == 1) sum = occurrences_of(poster, poster.min(value), terms);
    for (const Term x : terms.subspan(sum.size())) {
        const Term is_it = sum.emplace_back(Poster::Scaled{1, poster.new_variable(0, 1)}).term;
        poster.linear({{1, x}, {-1, value}}, Comparison::equal, 0, that(is_it, equal, 1));
        poster.linear({{1, x}, {-1, value}}, Comparison::not_equal, 0, that(is_it, equal, 0));
    }
    sum.push_back({-1, count});
    poster.linear(sum, Comparison::equal, 0, poster.always());
}

/// The counts add up to no more than there are terms, which no single one of them knows.
void post_global_cardinality(Poster& poster, const Call& call) {
    const std::vector<Term> terms = poster.terms(call.array(0));
    std::map<Value, Term> counts;
    for (std::size_t i = 0; i < call.array(1).size(); ++i) {
        const Term count = poster.term(call.array(2)[i]);
        post_count(poster, terms, poster.term(call.array(1)[i]), count);
        counts.try_emplace(call.array(1)[i].value, count);
    }
    const auto is_covered = [&](Term x) {
        return poster.size(x) <= std::ssize(counts) &&
               std::ranges::all_of(poster.values(x), [&](Value value) { return counts.contains(value); });
    };
    std::vector<Poster::Scaled> total;
    total.reserve(counts.size());
    for (const auto& [value, count] : counts) total.push_back({1, count});
    poster.linear(total, std::ranges::all_of(terms, is_covered) ? Comparison::equal : Comparison::at_most,
                  std::ssize(terms), poster.always());
}

void post_all_different_except(Poster& poster, std::span<const Term> terms, const IntegerSet& exempt) {
    constexpr Value most_listed = 1000;
    std::vector<Value> values;
    if (std::ranges::all_of(terms, [&](Term x) { return poster.size(x) <= most_listed; })) {
        for (const Term x : terms) std::ranges::copy(poster.values(x), std::back_inserter(values));
        sort_distinct(values);
        for (const Value value : values) {
            if (!exempt.contains(value))
                poster.linear(occurrences_of(poster, value, terms), Comparison::at_most, 1, poster.always());
        }
        return;
    }
    const IntegerSet others = exempt.complement();
    for (std::size_t j = 1; j < terms.size(); ++j) {
        const Condition differs = poster.new_truth();
        for (const auto [low, high] : others.ranges())
            poster.clause({that(terms[j], at_most, low - 1), that(terms[j], greater, high), differs});
        poster.spend(100 * std::ssize(terms));
        for (const Term x : terms.first(j))
            poster.linear({{1, x}, {-1, terms[j]}}, Comparison::not_equal, 0, differs);
    }
}

void post_inverse(Poster& poster, const Call& call) {
    const std::vector<Term> there = poster.terms(call.array(0));
    const std::vector<Term> back = poster.terms(call.array(1));
    const Value first = call.operand(2).value;
    const Value first_back = call.operand(3).value;
    confine(poster, there, first_back, back.size());
    confine(poster, back, first, there.size());
    for (Value i = 0; i < std::ssize(there); ++i) {
        poster.spend(10 * std::ssize(back));
        for (Value j = 0; j < std::ssize(back); ++j) {
            const Condition forth = that(there[i], equal, first_back + j);
            const Condition home = that(back[j], equal, first + i);
            poster.clause({negation(forth), home});
            poster.clause({forth, negation(home)});
        }
    }
}

/// Each node gets a variable of its own where it cannot be a term that counts from 0.
void post_circuit(Poster& poster, std::vector<Term> next, Value first, bool may_skip) {
    confine(poster, next, first, next.size());
    for (Value node = 0; node < std::ssize(next); ++node) {
        Term& x = next[node];
        if (poster.is_wide(x) || std::abs(x.offset - first) > Domains::largest_narrow) {
            const Term stated = std::exchange(x, poster.new_variable(0, std::ssize(next) - 1));
            poster.linear({{1, stated}, {-1, x}}, Comparison::equal, first, poster.always());
        } else {
            x.offset -= static_cast<int>(first);
        }
        if (!may_skip) poster.clause({that(x, not_equal, node)});
    }
    post_all_different(poster, next);
    poster.add_global(Circuit{std::move(next)});
}

void post_bin_packing(Poster& poster, const Call& call, Comparison comparison) {
    const std::vector<Term> bins = poster.terms(call.array(0));
    const Value first = call.operand(3).value;
    confine(poster, bins, first, call.array(2).size());
    std::vector<Poster::Scaled> total;
    for (const Term load : poster.terms(call.array(2))) {
        std::vector<Poster::Scaled> sum = occurrences_of(poster, first + std::ssize(total), bins);
        for (std::size_t item = 0; item < bins.size(); ++item)
            sum[item].coefficient = call.array(1)[item].value;
        sum.push_back({-1, load});
        poster.linear(sum, comparison, 0, poster.always());
        total.push_back({-1, load});
    }
    Value weight = 0;
    for (const Operand& each : call.array(1)) weight += each.value;
    poster.linear(total, comparison, -weight, poster.always());
}

}  // namespace

void post_global(Poster& poster, const Call& call) {
    const Meaning meaning = call.builtin->meaning;
    if (meaning >= Meaning::lex_less) return post_sequence(poster, call);
    if (meaning >= Meaning::cumulative) return post_scheduling(poster, call);
    if (meaning == Meaning::global_cardinality) return post_global_cardinality(poster, call);
    if (meaning == Meaning::inverse) return post_inverse(poster, call);
    if (meaning == Meaning::bin_capacities) return post_bin_packing(poster, call, Comparison::at_most);
    if (meaning == Meaning::bin_loads) return post_bin_packing(poster, call, Comparison::equal);
    const std::vector<Term> terms = poster.terms(call.array(0));
    if (meaning == Meaning::all_different) return post_all_different(poster, terms);
    if (meaning == Meaning::all_different_except)
        return post_all_different_except(poster, terms, call.set(1));
    if (meaning == Meaning::table) return post_table(poster, terms, constants_of(call.array(1)));
    if (meaning == Meaning::count)
        return post_count(poster, terms, poster.term(call.operand(1)), poster.term(call.operand(2)));
    post_circuit(poster, terms, call.operand(1).value, meaning == Meaning::subcircuit);
}

/// A wide term is compared with each other one.
void post_all_different(Poster& poster, std::span<const Term> terms) {
    std::vector<Term> narrow_first(terms.begin(), terms.end());
    const auto wide = std::ranges::stable_partition(narrow_first, [&](Term x) { return !poster.is_wide(x); });
    constexpr Value work_of_a_pair = 100;
    poster.spend(work_of_a_pair * std::ssize(wide) * std::ssize(terms) / 2);
    poster.add({AllDifferent{{narrow_first.begin(), wide.begin()}}});
    for (auto x = wide.begin(); x != wide.end(); ++x) {
        for (auto y = narrow_first.begin(); y != x; ++y)
            poster.linear({{1, *x}, {-1, *y}}, Comparison::not_equal, 0, poster.always());
    }
}

/// With a wide term, a new variable picks the tuple.
void post_table(Poster& poster, std::span<const Term> scope, std::span<const Value> cells) {
    poster.spend(std::ssize(cells));
    const std::size_t width = scope.size();
    if (!cells.empty() && std::ranges::any_of(scope, [&](Term x) { return poster.is_wide(x); })) {
        const Term row = poster.new_variable(1, static_cast<Value>(cells.size() / width));
        for (std::size_t i = 0; i < width; ++i) {
            std::vector<Term> column;
            for (std::size_t at = i; at < cells.size(); at += width)
                column.push_back(poster.constant(cells[at]));
            post_element(poster, row, column, scope[i]);
        }
        return;
    }
    if (cells.empty()) return poster.clause({});
    Table table;
    for (const Term x : scope) table.vars.push_back(x.var);
    for (std::size_t at = 0; at < cells.size(); ++at) {
        if (at % width == 0) table.tuples.emplace_back();
        const Value beyond = Domains::largest_narrow;
        table.tuples.back().push_back(
            static_cast<int>(std::clamp(cells[at] - scope[at % width].offset, -beyond, beyond)));
    }
    poster.add({std::move(table)});
}

}  // namespace puzzlesat::frontends::flatzinc
