#include "harness/naive_propagation.hpp"

#include <algorithm>
#include <map>

#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

bool repeats_a_variable(const Constraint& constraint) {
    const auto* body = std::get_if<AllDifferent>(&constraint.body);
    return body != nullptr && scope_of({*body}).size() < body->terms.size();
}

/// Keeps the values that some satisfying combination uses. False if there is none.
bool keep_supported(const Constraint& constraint, Sets& sets) {
    const std::vector<Var> scope = scope_of(constraint);
    Sets supported(scope.size());
    Assignment values(sets.size());
    bool any = false;
    const auto extend = [&](const auto& self, std::size_t depth) -> void {
        if (depth == scope.size()) {
            if (!satisfies(values, constraint)) return;
            any = true;
            for (std::size_t i = 0; i < scope.size(); ++i) supported[i].insert(values[scope[i].index]);
            return;
        }
        for (const Value value : sets[scope[depth].index]) {
            values[scope[depth].index] = value;
            self(self, depth + 1);
        }
    };
    extend(extend, 0);
    for (std::size_t i = 0; i < scope.size(); ++i) sets[scope[i].index] = supported[i];
    return any;
}

std::set<Value> values_of(Term term, const Sets& sets) {
    std::set<Value> values;
    for (const Value value : sets[term.var.index]) values.insert(value + term.offset);
    return values;
}

bool hidden_singles(const std::vector<Term>& terms, Sets& sets) {
    std::map<Value, std::vector<Term>> takers;
    for (const Term& term : terms) {
        for (const Value value : values_of(term, sets)) takers[value].push_back(term);
    }
    for (const auto& [value, some] : takers) {
        if (takers.size() != terms.size() || some.size() > 1) continue;
        const Value own = value - some[0].offset;
        std::erase_if(sets[some[0].var.index], [&](Value other) { return other != own; });
    }
    return takers.size() >= terms.size();
}

void naked_pairs(const std::vector<Term>& terms, Sets& sets) {
    for (std::size_t i = 0; i < terms.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const std::set<Value> pair = values_of(terms[i], sets);
            if (pair.size() != 2 || pair != values_of(terms[j], sets)) continue;
            for (std::size_t k = 0; k < terms.size(); ++k) {
                std::erase_if(sets[terms[k].var.index], [&](Value value) {
                    return k != i && k != j && pair.contains(value + terms[k].offset);
                });
            }
        }
    }
}

bool is_equation(const Constraint& constraint) {
    const auto* body = std::get_if<Linear>(&constraint.body);
    return body != nullptr && body->comparison == Comparison::equal;
}

std::vector<Constraint> pieces_of(const Constraint& constraint) {
    if (!is_equation(constraint)) return pairs_of(constraint);
    Linear below = std::get<Linear>(constraint.body);
    below.comparison = Comparison::at_most;
    Linear above = below;
    above.bound = -above.bound;
    for (WeightedTerm& term : above.terms) term.coefficient = -term.coefficient;
    return {{below, constraint.guard}, {above, constraint.guard}};
}

bool apply_inference(const Constraint& constraint, Inference inference, Sets& sets,
                     const std::set<Var>& assigned) {
    const bool whole = inference == Inference::gac
                           ? !repeats_a_variable(constraint) && !is_equation(constraint)
                           : inference != Inference::ac3 && constraint.guard;
    for (const Constraint& piece : whole ? std::vector{constraint} : pieces_of(constraint)) {
        const std::vector<Var> scope = scope_of(piece);
        const auto open = std::ranges::count_if(scope, [&](Var x) { return !assigned.contains(x); });
        const bool due =
            inference >= Inference::ac3 || scope.size() <= 1 || open <= (inference == Inference::fc ? 1 : 0);
        if (due && !keep_supported(piece, sets)) return false;
    }
    return true;
}

}  // namespace

Sets sets_of(const Domains& domains) {
    Sets sets(domains.variable_count());
    for (int i = 0; i < domains.variable_count(); ++i)
        domains.for_each(Var{i}, [&](Value value) { sets[i].insert(value); });
    return sets;
}

Sets supported_values(const Solutions& solutions) {
    Sets sets;
    for (const Assignment& solution : solutions) {
        sets.resize(solution.size());
        for (std::size_t i = 0; i < solution.size(); ++i) sets[i].insert(solution[i]);
    }
    return sets;
}

bool is_within(const Sets& inner, const Sets& outer) {
    return inner.empty() || std::ranges::equal(inner, outer, [](const auto& part, const auto& whole) {
               return std::ranges::includes(whole, part);
           });
}

std::vector<Var> scope_of(const Constraint& constraint) {
    std::set<Var> scope;
    for_each_variable(constraint, [&](Var x) { scope.insert(x); });
    return {scope.begin(), scope.end()};
}

std::vector<Constraint> pairs_of(const Constraint& constraint) {
    const auto* body = std::get_if<AllDifferent>(&constraint.body);
    if (body == nullptr) return {constraint};
    std::vector<Constraint> pairs;
    for (std::size_t i = 0; i < body->terms.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            pairs.push_back({NotEqual{body->terms[i], body->terms[j]}, constraint.guard});
    }
    return pairs;
}

Sets naive_fixpoint(const Model& model, Techniques techniques, Sets sets, const std::set<Var>& assigned) {
    for (Sets before; before != sets;) {
        before = sets;
        for (const Constraint& constraint : model.constraints()) {
            if (!apply_inference(constraint, techniques.inference, sets, assigned)) return {};
            const auto* group = constraint.guard ? nullptr : std::get_if<AllDifferent>(&constraint.body);
            if (group == nullptr || scope_of(constraint).size() <= 1) continue;
            if (techniques.hidden_singles && !hidden_singles(group->terms, sets)) return {};
            if (techniques.naked_pairs) naked_pairs(group->terms, sets);
        }
        if (std::ranges::any_of(sets, [](const std::set<Value>& set) { return set.empty(); })) return {};
    }
    return sets;
}

bool is_claim_exact(const Model& model, Techniques techniques) {
    // Where a single value is not followed up, a pair that shrinks is lost, so the order of work matters.
    if (techniques.naked_pairs && !techniques.maintains_consistency()) return false;
    return std::ranges::none_of(model.constraints(), [&](const Constraint& constraint) {
        const bool guarded_group = constraint.guard && std::holds_alternative<AllDifferent>(constraint.body);
        if (constraint.guard && is_equation(constraint) && techniques.maintains_consistency()) return true;
        return repeats_a_variable(constraint) || (guarded_group && techniques.inference == Inference::ac3);
    });
}

}  // namespace puzzlesat::test
