#include "engines/learning/loader.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engines/learning/filters.hpp"
#include "model/linear.hpp"

namespace puzzlesat::engines::learning {

namespace {

using Addend = BoundSolver::Addend;

std::vector<WeightedTerm> opposite_of(std::vector<WeightedTerm> terms) {
    for (WeightedTerm& term : terms) term.coefficient = -term.coefficient;
    return terms;
}

/// For a sum of truths that is a clause or an at-most-one. False for any other.
bool add_simple_sum(std::span<const Addend> addends, Value slack, Bound guard, BoundSolver& solver) {
    std::vector<Bound> rises;
    Value excess = -slack;
    for (const Addend& addend : addends) {
        if (addend.reach != addend.coefficient) return false;
        rises.push_back(Bound::of(addend.side, solver.trail().high(addend.side)));
        excess += addend.reach;
    }
    const auto [lightest, heaviest] = std::ranges::minmax(addends, {}, &Addend::coefficient);
    if (lightest.coefficient >= excess) {
        for (Bound& rise : rises) rise = ~rise;
        rises.push_back(~guard);
        solver.add_clause(rises);
        return true;
    }
    if (!solver.trail().holds(guard) || heaviest.coefficient > slack || 2 * lightest.coefficient <= slack)
        return false;
    solver.add_at_most_one(std::move(rises));
    return true;
}

class Loader {
public:
    Loader(const Model& model, Vocabulary& vocabulary, BoundSolver& solver, const Deadline& deadline)
        : model_(model), domains_(model.domains()), words_(vocabulary), solver_(solver), pacer_(deadline) {}

    void run() {
        const std::vector<Constraint>& constraints = model_.constraints();
        for (std::size_t i = 1; i < constraints.size(); ++i, pacer_.tick())
            share_truth(constraints[i - 1], constraints[i]);
        for (const Constraint& constraint : constraints) {
            pacer_.tick();
            const Bound guard = constraint.guard ? words_.bound_for(*constraint.guard) : always;
            if (!solver_.trail().fails(guard))
                std::visit([&](const auto& body) { add(body, guard); }, constraint.body);
        }
        for (const Global& global : model_.globals()) {
            pacer_.tick();
            std::visit([&](const auto& body) { add(body); }, global);
        }
        for (const Constraint& constraint : constraints) {
            const auto* sum = constraint.guard ? nullptr : std::get_if<Linear>(&constraint.body);
            if (sum != nullptr && sum->comparison == Comparison::equal && sum->terms.size() <= 3)
                link_values(*sum);
        }
    }

private:
    /// Up to so many values, a guarded constraint on two variables gets a clause for each.
    static constexpr int few_values = 32;
    static constexpr int many_values = 4096;

    /// If the two clauses say that two conditions are equivalent, one truth does for both.
    void share_truth(const Constraint& first, const Constraint& second) {
        const auto pair_in = [](const Constraint& each) {
            const auto* clause = each.guard ? nullptr : std::get_if<Clause>(&each.body);
            return clause != nullptr && clause->conditions.size() == 2 ? clause->conditions.data() : nullptr;
        };
        const Condition* a = pair_in(first);
        const Condition* b = pair_in(second);
        if (a != nullptr && b != nullptr && a[0] == negation(b[0]) && a[1] == negation(b[1]) &&
            a[0].var != a[1].var)
            words_.adopt(a[1], ~words_.bound_for(a[0]));
    }

    void add(const Clause& body, Bound guard) {
        std::vector<Bound> clause{~guard};
        for (const Condition& condition : body.conditions) words_.append(condition, clause);
        solver_.add_clause(clause);
    }

    void add(const NotEqual& body, Bound guard) { add(as_linear(body), guard); }

    void add(const Linear& body, Bound guard) {
        const std::vector<WeightedTerm> terms = merged_terms(body);
        if (body.comparison == Comparison::not_equal) return add_disequation(terms, body.bound, guard);
        add_inequality(terms, body.bound, guard, solver_);
        if (body.comparison == Comparison::at_most) return;
        add_inequality(opposite_of(terms), -body.bound, guard, solver_);
        if (guard != always && terms.size() == 2 &&
            std::max(domains_.size(terms[0].var), domains_.size(terms[1].var)) <= few_values / 2)
            link_pair(terms, body.bound, guard);
    }

    /// The other term's value, if there is one that makes the sum equal the bound.
    Bound completes(const WeightedTerm& term, Value rest) {
        return rest % term.coefficient == 0 ? words_.equals(term.var, rest / term.coefficient) : ~always;
    }

    void add_disequation(const std::vector<WeightedTerm>& terms, Value bound, Bound guard) {
        if (terms.size() == 2) {
            const bool is_first_smaller = domains_.size(terms[0].var) <= domains_.size(terms[1].var);
            const WeightedTerm own = terms[is_first_smaller ? 0 : 1];
            if (domains_.size(own.var) <= (guard == always ? 8 * few_values : few_values)) {
                return domains_.for_each(own.var, [&](Value value) {
                    const Bound other =
                        completes(terms[is_first_smaller ? 1 : 0], bound - own.coefficient * value);
                    if (!solver_.trail().fails(other))
                        solver_.add_clause({~guard, ~words_.equals(own.var, value), ~other});
                });
            }
        }
        const Bound is_below = solver_.add_truth();
        const Bound is_above = guard == always ? ~is_below : solver_.add_truth();
        solver_.add_clause({~guard, is_below, is_above});
        add_inequality(terms, bound - 1, is_below, solver_);
        add_inequality(opposite_of(terms), -bound - 1, is_above, solver_);
    }

    void link_pair(std::span<const WeightedTerm> terms, Value bound, Bound guard) {
        for (const int side : {0, 1}) {
            const WeightedTerm own = terms[side];
            if (std::max(domains_.size(own.var), domains_.size(terms[1 - side].var)) <= 2) return;
            domains_.for_each(own.var, [&](Value value) {
                solver_.add_clause({~guard, ~words_.equals(own.var, value),
                                    completes(terms[1 - side], bound - own.coefficient * value)});
            });
        }
    }

    /// An equation passes on the holes of variables whose single values matter, such as the index into a
    /// matrix.
    void link_values(const Linear& equation) {
        pacer_.tick();
        std::vector<WeightedTerm> terms = merged_terms(equation);
        std::ranges::stable_sort(terms, {},
                                 [&](const WeightedTerm& term) { return domains_.size(term.var); });
        if (terms.size() < 2 || domains_.size(terms.back().var) > many_values ||
            words_.equalities(terms.back().var).empty())
            return;
        if (terms.size() == 2) return link_pair(terms, equation.bound, always);
        const auto [a, x] = terms[0];
        const auto [b, y] = terms[1];
        const bool spells_index = std::abs(a) > std::abs(b) * (domains_.max(y) - domains_.min(y)) ||
                                  std::abs(b) > std::abs(a) * (domains_.max(x) - domains_.min(x));
        if (!spells_index || domains_.size(x) * domains_.size(y) > many_values) return;
        // By value and not by bound, since a clause may fix a variable, and then its value gets another
        // bound.
        std::map<std::pair<Var, Value>, std::vector<Bound>> supports;
        for (const Value u : domains_.values(x)) {
            for (const Value v : domains_.values(y)) {
                const Bound cell = completes(terms[2], equation.bound - a * u - b * v);
                const std::array parts{words_.equals(x, u), words_.equals(y, v)};
                solver_.add_clause({~parts[0], ~parts[1], cell});
                for (const Bound part : parts) solver_.add_clause({~cell, part});
                supports[{x, u}].push_back(cell);
                supports[{y, v}].push_back(cell);
            }
        }
        for (auto& [part, cells] : supports) {
            cells.push_back(~words_.equals(part.first, part.second));
            solver_.add_clause(cells);
        }
    }

    void add(const AllDifferent& body, Bound guard) {
        constexpr std::int64_t most_candidates = 1'000'000;
        const std::vector<Term>& terms = body.terms;
        std::int64_t candidates = 0;
        for (const Term x : terms) candidates += domains_.size(x.var);
        if (guard != always ||
            candidates > std::min(most_candidates, 100 * std::ssize(terms) * std::ssize(terms))) {
            for (std::size_t j = 1; j < terms.size(); ++j) {
                for (std::size_t i = 0; i < j; ++i, pacer_.tick()) add(NotEqual{terms[i], terms[j]}, guard);
            }
            return;
        }
        std::map<Value, std::vector<Bound>> takers;
        for (const Term x : terms) {
            pacer_.tick();
            domains_.for_each(
                x.var, [&](Value value) { takers[value + x.offset].push_back(words_.equals(x.var, value)); });
        }
        if (takers.size() < terms.size()) return solver_.refute();
        for (auto& [value, truths] : takers) {
            if (takers.size() == terms.size()) solver_.add_clause(truths);
            solver_.add_at_most_one(std::move(truths));
        }
    }

    void add(const Table& body, Bound guard) {
        if (body.mode == Table::Mode::allowed) return add_allowed(body, guard);
        for (const std::vector<int>& tuple : body.tuples) {
            pacer_.tick();
            std::vector<Bound> clause{~guard};
            for (std::size_t i = 0; i < tuple.size(); ++i)
                clause.push_back(~words_.equals(body.vars[i], tuple[i]));
            solver_.add_clause(clause);
        }
    }

    /// Each value needs the support of a tuple, which with two variables is the other's value.
    void add_allowed(const Table& table, Bound guard) {
        std::vector<std::map<Value, std::vector<Bound>>> supports(table.vars.size());
        bool has_tuple = false;
        for (const std::vector<int>& tuple : table.tuples) {
            pacer_.tick();
            if (!table.is_possible(tuple, domains_)) continue;
            has_tuple = true;
            const Bound is_taken = tuple.size() > 2 ? solver_.add_truth() : always;
            for (std::size_t i = 0; i < tuple.size(); ++i) {
                if (tuple.size() > 2) solver_.add_clause({~is_taken, words_.equals(table.vars[i], tuple[i])});
                supports[i][tuple[i]].push_back(
                    tuple.size() == 2 ? words_.equals(table.vars[1 - i], tuple[1 - i]) : is_taken);
            }
        }
        if (!has_tuple) return solver_.add_clause({~guard});
        for (std::size_t i = 0; i < supports.size(); ++i) {
            const Shifted x{Vocabulary::side_of(table.vars[i])};
            Value previous = -largest_value;
            for (auto& [value, clause] : supports[i]) {
                solver_.add_clause({~guard, x.at_most(std::exchange(previous, value)), x.at_least(value)});
                clause.insert(clause.end(), {~guard, ~words_.equals(table.vars[i], value)});
                solver_.add_clause(clause);
            }
            solver_.add_clause({~guard, x.at_most(previous)});
            for (const auto& [value, truth] : words_.equalities(table.vars[i])) {
                if (!supports[i].contains(value)) solver_.add_clause({~guard, ~truth});
            }
        }
    }

    void add(const Product& body, Bound guard) {
        add_product(solver_, Vocabulary::shifted(body.left), Vocabulary::shifted(body.right),
                    Vocabulary::shifted(body.result), guard);
    }

    static Linear difference(Term x, Term y, Comparison comparison) {
        return {{{1, x.var}, {-1, y.var}}, comparison, y.offset - x.offset};
    }

    void add(const Element& body) {
        const Shifted index = Vocabulary::shifted(body.index);
        solver_.add_clause({index.at_least(1)});
        solver_.add_clause({index.at_most(std::ssize(body.items))});
        std::vector<Candidate> candidates;
        for (Value place = 1; place <= std::ssize(body.items); ++place) {
            const Bound is_chosen = words_.equals(body.index, place);
            if (solver_.trail().fails(is_chosen)) continue;
            add(difference(body.items[place - 1], body.result, Comparison::equal), is_chosen);
            candidates.push_back({Vocabulary::shifted(body.items[place - 1]), is_chosen});
        }
        add_some_at_most(solver_, candidates, Vocabulary::shifted(body.result));
        for (Candidate& each : candidates) each.item = -each.item;
        add_some_at_most(solver_, std::move(candidates), -Vocabulary::shifted(body.result));
    }

    void add(const Extremum& body) {
        const auto oriented = [&](Term x) {
            return body.is_greatest ? -Vocabulary::shifted(x) : Vocabulary::shifted(x);
        };
        std::vector<Candidate> candidates;
        for (const Term item : body.items) {
            add(body.is_greatest ? difference(item, body.result, Comparison::at_most)
                                 : difference(body.result, item, Comparison::at_most),
                always);
            candidates.push_back({oriented(item)});
        }
        add_some_at_most(solver_, std::move(candidates), oriented(body.result));
    }

    static std::vector<ShiftedTask> shifted(std::span<const Task> tasks) {
        std::vector<ShiftedTask> all;
        for (const auto& [start, duration, demand] : tasks)
            all.push_back(
                {Vocabulary::shifted(start), Vocabulary::shifted(duration), Vocabulary::shifted(demand)});
        return all;
    }

    void add(const Cumulative& body) {
        add_timetable(solver_, shifted(body.tasks), Vocabulary::shifted(body.capacity));
    }
    void add(const Disjunctive& body) { add_edge_finding(solver_, shifted(body.tasks)); }

    void add(const Circuit& body) {
        std::vector<Shifted> successors;
        std::vector<std::vector<Bound>> arcs;
        for (const Term x : body.successors) {
            pacer_.tick();
            successors.push_back(Vocabulary::shifted(x));
            arcs.emplace_back();
            for (Value node = 0; node < std::ssize(body.successors); ++node)
                arcs.back().push_back(words_.equals(x, node));
        }
        add_no_subtours(solver_, std::move(successors), std::move(arcs));
    }

    const Model& model_;
    const Domains& domains_;
    Vocabulary& words_;
    BoundSolver& solver_;
    DeadlinePacer pacer_;
};

}  // namespace

bool fits_learning(const Model& model) {
    const Domains& domains = model.domains();
    for (Var x; x.index < model.variable_count(); ++x.index) {
        if (domains.size(x) == 0 || domains.min(x) < -largest_bound || domains.max(x) > largest_bound)
            return false;
    }
    return std::ranges::all_of(model.constraints(), [&](const Constraint& each) {
        const auto* sum = std::get_if<Linear>(&each.body);
        return sum == nullptr || is_modest(*sum, domains);
    });
}

void load_constraints(const Model& model, Vocabulary& vocabulary, BoundSolver& solver,
                      const Deadline& deadline) {
    Loader(model, vocabulary, solver, deadline).run();
}

void add_inequality(std::span<const WeightedTerm> terms, Value bound, Bound guard, BoundSolver& solver) {
    const Trail& trail = solver.trail();
    std::vector<Addend> addends;
    Value slack = bound;
    Value reach = 0;
    for (const auto [coefficient, x] : terms) {
        const Side side = Vocabulary::side_of(x) ^ (coefficient < 0 ? 1 : 0);
        const Addend addend{side, std::abs(coefficient),
                            std::abs(coefficient) * (trail.high(side) - trail.low(side))};
        slack -= addend.coefficient * trail.low(side);
        reach += addend.reach;
        if (addend.reach > 0) addends.push_back(addend);
    }
    if (slack < 0) return solver.add_clause({~guard});
    if (reach <= slack) return;

    const auto within = [&](const Addend& addend, Value room) {
        return Shifted{addend.side}.at_most(trail.low(addend.side) + floor_of(room, addend.coefficient));
    };
    if (addends.size() == 1) return solver.add_clause({~guard, within(addends[0], slack)});
    if (addends.size() == 2 && addends[1].reach == addends[1].coefficient) std::swap(addends[0], addends[1]);
    if (addends.size() == 2 && addends[0].reach == addends[0].coefficient) {
        const std::array if_risen{~guard, within(addends[0], 0),
                                  within(addends[1], slack - addends[0].reach)};
        solver.add_clause({~guard, within(addends[1], slack)});
        return solver.add_clause(if_risen);
    }
    if (addends.size() == 2 && addends[0].coefficient == addends[1].coefficient) {
        const Value most =
            trail.low(addends[0].side) + trail.low(addends[1].side) + slack / addends[0].coefficient;
        return solver.add_edge(addends[0].side, addends[1].side ^ 1, -most, guard);
    }
    if (add_simple_sum(addends, slack, guard, solver)) return;
    for (const Addend& addend : addends) slack += addend.coefficient * trail.low(addend.side);
    solver.add_sum(std::move(addends), slack, guard);
}

}  // namespace puzzlesat::engines::learning
