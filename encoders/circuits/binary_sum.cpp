#include "encoders/circuits/binary_sum.hpp"

#include <algorithm>
#include <utility>

#include "encoders/circuits/gates.hpp"

namespace puzzlesat::encoders {

namespace {

Lit bit_at(const Bits& number, std::size_t position) {
    return position < number.size() ? number[position] : Lit::constant(false);
}

/// From the highest bit down. `unless` holds where the left number is known to be smaller.
void require_at_most(const Bits& left, const Bits& right, ClauseWriter& out) {
    std::vector<Lit> unless;
    const auto add = [&](Lit a, Lit b) {
        std::vector<Lit> clause = unless;
        clause.insert(clause.end(), {a, b});
        out.add(clause);
    };
    for (std::size_t position = std::max(left.size(), right.size()); position-- > 0;) {
        const Lit l = bit_at(left, position);
        const Lit r = bit_at(right, position);
        add(~l, r);
        if (l.is_true() || r.is_false() || position == 0) continue;
        if (l.is_false() || r.is_true()) {
            unless.push_back(r.is_true() ? ~l : r);
            continue;
        }
        const Lit is_level = out.new_literal();
        add(~l, is_level);
        add(r, is_level);
        unless = {~is_level};
    }
}

/// A literal that implies that they differ.
Lit differing(Lit a, Lit b, ClauseWriter& out) {
    if (a.is_constant()) std::swap(a, b);
    if (b.is_constant()) return b.is_true() ? ~a : a;
    const Lit differ = out.new_literal();
    out.add({~differ, a, b});
    out.add({~differ, ~a, ~b});
    return differ;
}

}  // namespace

Bits bits_of_constant(Int128 number) {
    Bits bits;
    for (; number > 0; number /= 2) bits.push_back(Lit::constant(number % 2 == 1));
    return bits;
}

void compare_bits(const Bits& left, Comparison comparison, const Bits& right, ClauseWriter& out) {
    if (comparison == Comparison::at_most) return require_at_most(left, right, out);
    std::vector<Lit> differences;
    for (std::size_t position = 0; position < std::max(left.size(), right.size()); ++position) {
        const Lit l = bit_at(left, position);
        const Lit r = bit_at(right, position);
        if (comparison == Comparison::not_equal) {
            differences.push_back(differing(l, r, out));
        } else {
            out.add({~l, r});
            out.add({l, ~r});
        }
    }
    if (comparison == Comparison::not_equal) out.add(differences);
}

void BinarySum::add(Int128 weight, Lit literal) {
    if (literal.is_true()) add(weight);
    if (!literal.is_constant()) put(weight, literal);
}

void BinarySum::add(Int128 weight, const Bits& number) {
    for (const Lit bit : number) {
        add(weight, bit);
        weight *= 2;
    }
}

void BinarySum::put(Int128 weight, Lit literal) {
    Columns& columns = weight > 0 ? positive_ : negative_;
    std::size_t position = 0;
    for (Int128 rest = magnitude(weight); rest > 0; rest /= 2, ++position) {
        if (position == columns.size()) columns.emplace_back();
        if (rest % 2 == 1) columns[position].push_back(literal);
    }
}

void BinarySum::require(Comparison comparison, ClauseWriter& out) && {
    put(constant_, Lit::constant(true));
    ClauseWriter always = out.unguarded();
    const Bits left = add_up(std::move(positive_), always);
    compare_bits(left, comparison, add_up(std::move(negative_), always), out);
}

/// Each column is a queue, so its adders form a balanced tree (Eén and Sörensson 2006).
Bits BinarySum::add_up(Columns columns, ClauseWriter& out) {
    Bits bits;
    for (std::size_t position = 0; position < columns.size(); ++position) {
        std::vector<Lit> column = std::move(columns[position]);
        for (std::size_t next = 0; next + 1 < column.size(); next += 3) {
            if (next + 2 == column.size()) column.push_back(Lit::constant(false));
            if (position + 1 == columns.size()) columns.emplace_back();
            const auto [sum, carry] = full_adder({column[next], column[next + 1], column[next + 2]}, out);
            column.push_back(sum);
            columns[position + 1].push_back(carry);
        }
        bits.push_back(column.empty() ? Lit::constant(false) : column.back());
    }
    return bits;
}

}  // namespace puzzlesat::encoders
