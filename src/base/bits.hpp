#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

namespace puzzlesat::base {

/// std::popcount, which without a target flag is a library call that shows in profiles.
constexpr int count_bits(std::uint64_t bits) {
    bits -= (bits >> 1U) & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + ((bits >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((bits + (bits >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// A word whose lowest `count` bits are set, for any count.
constexpr std::uint64_t low_bits(std::int64_t count) {
    if (count <= 0) return 0;
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << static_cast<unsigned>(count)) - 1;
}

/// Calls `visit` with the place of each bit that is set, from the lowest.
template <std::unsigned_integral Word, class Visit>
void for_each_bit(Word bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace puzzlesat::base
