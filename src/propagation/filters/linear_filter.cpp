#include <algorithm>
#include <cstdlib>

#include "model/linear.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

/// `Number` must hold the sum.
template <class Number>
class LinearFilter final : public Filter {
public:
    LinearFilter(const Linear& constraint, const Domains& domains)
        : terms_(merged_terms(constraint)), comparison_(constraint.comparison), bound_(constraint.bound) {
        for (const auto [coefficient, x] : terms_)
            words_ += domains.is_wide(x)
                          ? 1
                          : 1 + (domains.room(x).high - domains.room(x).low) / Domains::word_bits;
    }

    bool revise(DomainStore& store) override {
        if (comparison_ == Comparison::not_equal) return keep_apart(store);
        if (comparison_ == Comparison::at_most) return keep_below(1, store);
        for (std::size_t before = store.changes() - 1; before != store.changes();) {
            before = store.changes();
            if (!keep_below(1, store) || !keep_below(-1, store)) return false;
        }
        return true;
    }

private:
    /// `sign * sum <= sign * bound`: no term may rise above its least by more than the slack.
    bool keep_below(int sign, DomainStore& store) const {
        const Domains& domains = store.domains();
        store.spend(words_);
        Number slack = sign * bound_;
        for (const auto [coefficient, x] : terms_)
            slack -= Number{sign * coefficient} * (sign * coefficient > 0 ? domains.min(x) : domains.max(x));
        return slack >= 0 && std::ranges::all_of(terms_, [&](const WeightedTerm& term) {
                   const Value low = domains.min(term.var);
                   const Value high = domains.max(term.var);
                   const Number step = std::abs(term.coefficient);
                   if (step * (high - low) <= slack) return true;
                   const auto reach = static_cast<Value>(slack / step);
                   return sign * term.coefficient > 0 ? store.tighten(term.var, low, low + reach)
                                                      : store.tighten(term.var, high - reach, high);
               });
    }

    bool keep_apart(DomainStore& store) const {
        const WeightedTerm* open = nullptr;
        Number rest = bound_;
        for (const WeightedTerm& term : terms_) {
            if (store.domains().is_fixed(term.var)) {
                rest -= Number{term.coefficient} * store.domains().min(term.var);
            } else if (std::exchange(open, &term) != nullptr) {
                return true;
            }
        }
        if (open == nullptr) return rest != 0;
        return rest % open->coefficient != 0 ||
               store.remove(open->var, IntegerSet::clamped(rest / open->coefficient));
    }

    std::vector<WeightedTerm> terms_;
    Comparison comparison_;
    std::int64_t bound_;
    std::int64_t words_ = 0;  ///< Of all the domains: the work of one pass.
};

}  // namespace

std::unique_ptr<Filter> make_linear_filter(const Linear& constraint, const Domains& domains) {
    if (is_modest(constraint, domains))
        return std::make_unique<LinearFilter<std::int64_t>>(constraint, domains);
    return std::make_unique<LinearFilter<Int128>>(constraint, domains);
}

}  // namespace puzzlesat::propagation
