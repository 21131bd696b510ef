#include <algorithm>
#include <cstdlib>

#include "model/linear.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

class LinearFilter final : public Filter {
public:
    LinearFilter(const Linear& constraint, const Domains& domains)
        : terms_(merged_terms(constraint)), comparison_(constraint.comparison), bound_(constraint.bound) {
        for (const WeightedTerm& term : terms_)
            words_ += 1 + (domains.room(term.var).high - domains.room(term.var).low) / Domains::word_bits;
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
        std::int64_t slack = sign * bound_;
        for (const auto [coefficient, x] : terms_) {
            slack -= sign * coefficient * (sign * coefficient > 0 ? domains.min(x) : domains.max(x));
        }
        return slack >= 0 && std::ranges::all_of(terms_, [&](const WeightedTerm& term) {
                   const int low = domains.min(term.var);
                   const int high = domains.max(term.var);
                   if (std::abs(term.coefficient) * (high - low) <= slack) return true;
                   const auto reach = static_cast<int>(slack / std::abs(term.coefficient));
                   return sign * term.coefficient > 0 ? store.keep_between(term.var, low, low + reach)
                                                      : store.keep_between(term.var, high - reach, high);
               });
    }

    bool keep_apart(DomainStore& store) const {
        const WeightedTerm* open = nullptr;
        std::int64_t rest = bound_;
        for (const WeightedTerm& term : terms_) {
            if (store.domains().is_fixed(term.var)) {
                rest -= term.coefficient * store.domains().min(term.var);
            } else if (std::exchange(open, &term) != nullptr) {
                return true;
            }
        }
        if (open == nullptr) return rest != 0;
        const std::int64_t value = rest / open->coefficient;
        return rest % open->coefficient != 0 || std::abs(value) > Domains::largest_value ||
               store.remove(open->var, static_cast<int>(value));
    }

    std::vector<WeightedTerm> terms_;
    Comparison comparison_;
    std::int64_t bound_;
    std::int64_t words_ = 0;  ///< Of all the domains: the work of one pass.
};

}  // namespace

std::unique_ptr<Filter> make_linear_filter(const Linear& constraint, const Domains& domains) {
    return std::make_unique<LinearFilter>(constraint, domains);
}

}  // namespace puzzlesat::propagation
