#include "model/interval.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

namespace {

class ProductFilter final : public Filter {
public:
    explicit ProductFilter(const Product& product) : product_(product) {}

    bool revise(DomainStore& store) override {
        const bool is_square = product_.left == product_.right;
        for (std::size_t before = store.changes() - 1; before != store.changes();) {
            before = store.changes();
            store.spend(work_of_a_pass);
            if (!(is_square ? revise_square(store) : revise_factors(store))) return false;
        }
        return true;
    }

private:
    static constexpr std::int64_t work_of_a_pass = 64;

    static bool confine(Term term, Interval allowed, DomainStore& store) {
        return store.tighten(term.var, IntegerSet::clamped(allowed.low - term.offset),
                             IntegerSet::clamped(allowed.high - term.offset));
    }

    bool revise_factors(DomainStore& store) const {
        const Domains& domains = store.domains();
        const auto divide = [&](Term factor, Term other) {
            const auto can_be_zero = [&](Term term) { return domains.contains(term.var, -term.offset); };
            if (can_be_zero(product_.result) && can_be_zero(other)) return true;
            return (can_be_zero(product_.result) || store.remove(factor.var, -factor.offset)) &&
                   confine(factor,
                           quotients_of(interval_of(product_.result, domains), interval_of(other, domains)),
                           store);
        };
        const auto [x, y, z] = product_;
        return confine(z, products_of(interval_of(x, domains), interval_of(y, domains)), store) &&
               divide(x, y) && divide(y, x);
    }

    bool revise_square(DomainStore& store) const {
        const Term x = product_.left;
        if (!confine(product_.result, squares_of(interval_of(x, store.domains())), store)) return false;
        const Interval squares = interval_of(product_.result, store.domains());
        const Value least = squares.low <= 0 ? 0 : square_root(static_cast<Value>(squares.low) - 1) + 1;
        const Value most = square_root(static_cast<Value>(squares.high));
        const Interval roots = interval_of(x, store.domains());
        return confine(x, {roots.low > -least ? least : -most, roots.high < least ? -least : most}, store);
    }

    Product product_;
};

}  // namespace

std::unique_ptr<Filter> make_product_filter(const Product& product) {
    return std::make_unique<ProductFilter>(product);
}

}  // namespace puzzlesat::propagation
