#include "propagation/filters/filter.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace puzzlesat::propagation {

namespace {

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
    std::unique_ptr<Filter> operator()(const Table& body) const { return make_table_filter(body, domains); }
    std::unique_ptr<Filter> operator()(const Clause& body) const {
        return std::make_unique<ClauseFilter>(body);
    }
};

}  // namespace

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
