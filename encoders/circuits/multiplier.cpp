#include "encoders/circuits/multiplier.hpp"

#include <cstdint>

#include "encoders/circuits/gates.hpp"

namespace puzzlesat::encoders {

/// `(a + X)(b + Y) = ab + aY + bX + XY`, where X and Y are the binary numbers.
void encode_product(const Product& product, LiteralStore& store, ClauseWriter& out) {
    const LogView& x = store.log_view(product.left.var);
    const LogView& y = store.log_view(product.right.var);
    const LogView& z = store.log_view(product.result.var);
    const Int128 a = x.base() + product.left.offset;
    const Int128 b = y.base() + product.right.offset;
    BinarySum sum;
    sum.add(a * b - z.base() - product.result.offset);
    sum.add(a, y.bits());
    sum.add(b, x.bits());
    sum.add(-1, z.bits());

    const bool is_square = &x == &y;  // Each pair of different bits then stands for two.
    ClauseWriter always = out.unguarded();
    for (std::size_t i = 0; i < x.bits().size(); ++i) {
        for (std::size_t j = is_square ? i : 0; j < y.bits().size(); ++j) {
            const auto weight = static_cast<Int128>(std::uint64_t{1} << i) * (std::uint64_t{1} << j);
            sum.add(is_square && i != j ? 2 * weight : weight, and_gate(x.bits()[i], y.bits()[j], always));
        }
    }
    std::move(sum).require(Comparison::equal, out);
}

Forecast forecast_product(const Product& product, const Domains& domains) {
    const auto width = [&](Term term) {
        return LogView::shape_for(domains.min(term.var), domains.max(term.var)).width;
    };
    const double pairs = width(product.left) * width(product.right);
    constexpr Forecast gate{1, 3};
    return (product.left.var == product.right.var ? pairs / 2 : pairs) * (gate + BinarySum::size_of_an_input);
}

}  // namespace puzzlesat::encoders
