#pragma once

#include <memory>
#include <span>

#include "propagation/alldiff/rules.hpp"
#include "propagation/domain_store.hpp"

namespace puzzlesat::propagation {

/// Removes the values that one constraint rules out.
class Filter {
public:
    Filter() = default;
    Filter(const Filter&) = delete;
    Filter& operator=(const Filter&) = delete;
    virtual ~Filter() = default;

    /// False at a dead end, which is always found once the variables are fixed. It reaches its own fixpoint,
    /// so it need not run again for its own changes. It allocates only to let a shared buffer grow, and for
    /// wide variables.
    [[nodiscard]] virtual bool revise(DomainStore& store) = 0;
};

/// A filter for any constraint, valid for `domains` and any part of them. It is arc consistent, guard and
/// repeated variables included, except that AllDifferent gets naked singles and the `rules`, a linear
/// equation is taken as two inequalities, and a product narrows bounds alone.
/// The constraint and the rules must outlive it.
std::unique_ptr<Filter> make_filter(const Constraint& constraint, const Domains& domains,
                                    AllDifferentRules& rules);

/// Node consistency: enforces constraints that mention one variable at most. False at a dead end, or if a
/// domain is empty to begin with.
[[nodiscard]] bool enforce_unary(std::span<const Constraint* const> constraints, DomainStore& store);

// The parts that `make_filter` puts together.
[[nodiscard]] bool filter_clause(const Clause& clause, DomainStore& store);
std::unique_ptr<Filter> make_linear_filter(const Linear& constraint, const Domains& domains);
std::unique_ptr<Filter> make_product_filter(const Product& product);
std::unique_ptr<Filter> make_table_filter(const Table& table, const Domains& domains);
std::unique_ptr<Filter> make_all_different_filter(std::span<const Term> terms, const Domains& domains,
                                                  AllDifferentRules& rules);
std::unique_ptr<Filter> make_guarded_filter(Condition guard, std::unique_ptr<Filter> body,
                                            const Domains& domains);

}  // namespace puzzlesat::propagation
