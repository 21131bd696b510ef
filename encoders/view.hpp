#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/choices.hpp"
#include "encoders/binary_code.hpp"
#include "model/integer_set.hpp"

namespace puzzlesat::encoders {

/// A way to stand for an integer variable by Boolean ones. The first three take values by rank: 0 for the
/// smallest.
enum class View : std::uint8_t {
    direct,  ///< Variable i: x has the value of rank i.
    order,   ///< Variable i: x is at most the value of rank i. The largest value needs none.
    bits,    ///< Variable i: bit i of the rank is set.
    log,     ///< Variable i: bit i of the value less a base is set. See LogView.
};

inline constexpr std::array<Choice<View>, 4> views{
    {{View::direct, "direct"}, {View::order, "order"}, {View::bits, "bits"}, {View::log, "log"}}};

// These are for the views by rank.

/// How many Boolean variables the view takes for a domain of two or more values.
constexpr int view_width(View view, int domain_size) {
    if (view == View::bits) return bits_to_number(domain_size);
    return view == View::direct ? domain_size : domain_size - 1;
}

/// The value that variable `i` of the view has when it spells `rank`.
constexpr bool is_set_for(View view, int i, int rank) {
    if (view == View::bits) return agrees_with(Lit(1), i, rank).is_positive();
    return view == View::direct ? i == rank : i >= rank;
}

/// The rank that a view spells, where `is_true(i)` is the value of its variable i; nothing if it spells none.
template <class IsTrue>
std::optional<int> read_rank(View view, int domain_size, IsTrue is_true) {
    const int width = view_width(view, domain_size);
    int rank = 0;
    if (view == View::bits) {
        for (int i = width - 1; i >= 0; --i) rank = 2 * rank + (is_true(i) ? 1 : 0);
    } else {
        while (rank < width && !is_true(rank)) ++rank;
    }
    return rank < domain_size ? std::optional(rank) : std::nullopt;
}

/// The value that a log view spells.
template <class IsTrue>
Int128 read_log(Value base, int width, IsTrue is_true) {
    Int128 number = 0;
    for (int i = width - 1; i >= 0; --i) number = 2 * number + (is_true(i) ? 1 : 0);
    return base + number;
}

}  // namespace puzzlesat::encoders
