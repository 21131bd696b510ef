#include <algorithm>
#include <cmath>
#include <vector>

#include "encoders/cardinality/cardinality.hpp"

namespace puzzlesat::encoders {

namespace {

/// A count is at most `modulus * q + r`, for the highest q and r whose literals are true. Element 0 always
/// is.
struct ModularCount {
    std::vector<Lit> quotient{Lit::constant(true)};
    std::vector<Lit> remainder{Lit::constant(true)};
};

int modulus_for(int k) {
    return std::max(2, static_cast<int>(std::ceil(std::sqrt(k + 1))));
}

ModularCount count_modulo(std::span<const Lit> literals, int k, ClauseWriter& out) {
    const int modulus = modulus_for(k);
    const int size = static_cast<int>(literals.size());
    ModularCount sum;
    if (size == 1) {
        sum.remainder.push_back(literals[0]);
        return sum;
    }
    const ModularCount left = count_modulo(literals.first(size / 2), k, out);
    const ModularCount right = count_modulo(literals.subspan(size / 2), k, out);
    for (int q = 1; q <= std::min(size, k) / modulus; ++q) sum.quotient.push_back(out.new_literal());
    for (int r = 1; r <= std::min(size, modulus - 1); ++r) sum.remainder.push_back(out.new_literal());
    const Lit carry = size >= modulus ? out.new_literal() : Lit::constant(false);

    for (int a = 0; a < std::ssize(left.remainder); ++a) {
        for (int b = 0; b < std::ssize(right.remainder); ++b) {
            const Lit not_a = ~left.remainder[a];
            const Lit not_b = ~right.remainder[b];
            out.add({not_a, not_b, carry, a + b < modulus ? sum.remainder[a + b] : carry});
            if (a + b > modulus) out.add({not_a, not_b, sum.remainder[a + b - modulus]});
        }
    }
    const auto reaches = [&](int q) {
        return q < std::ssize(sum.quotient) ? sum.quotient[q] : Lit::constant(false);
    };
    for (int a = 0; a < std::ssize(left.quotient); ++a) {
        for (int b = 0; b < std::ssize(right.quotient); ++b) {
            out.add({~left.quotient[a], ~right.quotient[b], reaches(a + b)});
            if (a + b < std::ssize(sum.quotient))
                out.add({~left.quotient[a], ~right.quotient[b], ~carry, reaches(a + b + 1)});
        }
    }
    return sum;
}

}  // namespace

void at_most_k_modulo_totalizer(std::span<const Lit> literals, int k, ClauseWriter& out) {
    const ModularCount count = count_modulo(literals, k, out);
    for (int r = k % modulus_for(k) + 1; r < std::ssize(count.remainder); ++r)
        out.add({~count.quotient.back(), ~count.remainder[r]});
}

Forecast size_of_modulo_totalizer(int n, int k) {
    if (n == 1) return {};
    const int modulus = modulus_for(k);
    const auto remainders = [&](int size) { return std::min(size, modulus - 1) + 1.0; };
    const auto quotients = [&](int size) {
        const int most = std::min(size, k) / modulus;
        return most + 1.0;
    };
    const int half = n / 2;
    const double carries = n >= modulus ? 1 : 0;
    const Forecast own{remainders(n) + quotients(n) - 2 + carries,
                       (1 + carries / 4) * remainders(half) * remainders(n - half) +
                           (1 + carries) * quotients(half) * quotients(n - half) - 2};
    return own + size_of_modulo_totalizer(half, k) + size_of_modulo_totalizer(n - half, k);
}

}  // namespace puzzlesat::encoders
