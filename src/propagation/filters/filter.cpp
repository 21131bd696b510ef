#include "propagation/filters/filter.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace puzzlesat::propagation {

/// Unit propagation, where all the conditions on one variable count as one.
bool filter_clause(const Clause& clause, DomainStore& store) {
    const Condition* hope = nullptr;
    int hopes = 0;
    for (const Condition& condition : clause.conditions) {
        if (!store.can_hold(condition)) continue;
        if (hope != nullptr && hope->var != condition.var) return true;
        hope = &condition;
        ++hopes;
    }
    if (hopes <= 1) return hope != nullptr && store.enforce(*hope);

    const Var x = hope->var;
    if (store.domains().is_wide(x)) {
        IntegerSet ruled_out = store.domains().intervals(x);
        for (const Condition& condition : clause.conditions) {
            if (condition.var == x) ruled_out = ruled_out.within(negation(condition).values());
        }
        return store.keep(x, ruled_out.complement());
    }
    return store.remove_if(x, [&](Value value) {
        return std::ranges::none_of(clause.conditions, [&](const Condition& condition) {
            return condition.var == x && condition.holds_for(value);
        });
    });
}

namespace {

/// While the guard can still fail, that supports every value of the other variables. So the body is only
/// tried out, to learn which values of the guard's own variable it rules out.
class GuardedFilter final : public Filter {
public:
    GuardedFilter(Condition guard, std::unique_ptr<Filter> body, const Domains& domains)
        : guard_(guard), body_(std::move(body)) {
        if (!domains.is_wide(guard.var)) ruled_out_.reserve(domains.size(guard.var));
    }

    bool revise(DomainStore& store) override {
        if (!store.can_hold(guard_)) return true;
        if (store.must_hold(guard_)) return body_->revise(store);

        const std::size_t before_guard = store.changes();
        bool possible = store.enforce(guard_);
        const std::size_t before_body = store.changes();
        try {
            possible = possible && body_->revise(store);
        } catch (const Stopped&) {
            store.undo(before_guard);
            throw;
        }
        ruled_out_.clear();
        store.for_each_removed(before_body, [&](Var x, int value) {
            if (x == guard_.var) ruled_out_.push_back(value);
        });
        store.undo(before_guard);

        if (!possible) return store.enforce(negation(guard_));
        for (const int value : ruled_out_) possible = possible && store.remove(guard_.var, value);
        return possible;
    }

private:
    Condition guard_;
    std::unique_ptr<Filter> body_;
    std::vector<int> ruled_out_;
};

class ClauseFilter final : public Filter {
public:
    explicit ClauseFilter(const Clause& clause) : clause_(clause) {}
    bool revise(DomainStore& store) override { return filter_clause(clause_, store); }

private:
    const Clause& clause_;
};

struct BodyFilter {
    const Domains& domains;
    AllDifferentRules& rules;

    std::unique_ptr<Filter> operator()(const AllDifferent& body) const {
        return make_all_different_filter(body.terms, domains, rules);
    }
    std::unique_ptr<Filter> operator()(const NotEqual& body) const {
        return make_all_different_filter(std::array{body.left, body.right}, domains, rules);
    }
    std::unique_ptr<Filter> operator()(const Linear& body) const { return make_linear_filter(body, domains); }
    std::unique_ptr<Filter> operator()(const Product& body) const { return make_product_filter(body); }
    std::unique_ptr<Filter> operator()(const Table& body) const { return make_table_filter(body, domains); }
    std::unique_ptr<Filter> operator()(const Clause& body) const {
        return std::make_unique<ClauseFilter>(body);
    }
};

}  // namespace

std::unique_ptr<Filter> make_guarded_filter(Condition guard, std::unique_ptr<Filter> body,
                                            const Domains& domains) {
    return std::make_unique<GuardedFilter>(guard, std::move(body), domains);
}

std::unique_ptr<Filter> make_filter(const Constraint& constraint, const Domains& domains,
                                    AllDifferentRules& rules) {
    std::unique_ptr<Filter> body = std::visit(BodyFilter{domains, rules}, constraint.body);
    return constraint.guard ? make_guarded_filter(*constraint.guard, std::move(body), domains)
                            : std::move(body);
}

bool enforce_unary(std::span<const Constraint* const> constraints, DomainStore& store) {
    for (int i = 0; i < store.domains().variable_count(); ++i) {
        if (store.domains().size(Var{i}) == 0) return false;
    }
    AllDifferentRules no_rules({});
    return std::ranges::all_of(constraints, [&](const Constraint* constraint) {
        // A puzzle's givens are clauses, and too many to make an object for each.
        const auto* clause = constraint->guard ? nullptr : std::get_if<Clause>(&constraint->body);
        return clause != nullptr ? filter_clause(*clause, store)
                                 : make_filter(*constraint, store.domains(), no_rules)->revise(store);
    });
}

}  // namespace puzzlesat::propagation
