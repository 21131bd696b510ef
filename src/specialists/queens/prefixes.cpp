#include "specialists/queens/prefixes.hpp"

#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace puzzlesat::specialists {

void PlainPrefixes::advance(PlainPrefixes& next, RowShape shape) {
    Prefix* const end = prefixes_.data() + count;
    Prefix* kept = end - std::min(count, prefix_batch);
    Prefix* made = &next.prefixes_[next.count];
    for (const Prefix* each = kept; each != end; ++each) {
        const auto [columns, rising, falling, untried] = *each;
        const RowBits rest = untried & (untried - 1);
        const RowBits queen = untried ^ rest;
        *kept = *each;
        kept->untried = rest;
        kept += rest != 0 ? 1 : 0;

        Prefix longer{columns | queen, (rising | queen) >> shape.distance,
                      (falling | queen) << shape.distance, 0};
        longer.untried = shape.allowed & ~(longer.columns | longer.rising | longer.falling);
        *made = longer;
        made += longer.untried != 0 ? 1 : 0;
    }
    count = kept - prefixes_.data();
    next.count = made - next.prefixes_.data();
}

#ifdef __x86_64__

namespace {

using EightRows = RowBits __attribute__((vector_size(32)));

/// For each set of lanes that are to go: the others, in order.
constexpr auto surviving_lanes = [] {
    std::array<std::array<RowBits, 8>, 256> table{};
    for (unsigned gone = 0; gone < table.size(); ++gone) {
        for (unsigned lane = 0, kept = 0; lane < 8; ++lane) {
            if ((gone >> lane) % 2 == 0) table[gone][kept++] = lane;
        }
    }
    return table;
}();

[[gnu::target("avx2"), gnu::always_inline]] inline EightRows eight_at(const RowBits& first) {
    EightRows rows;
    std::memcpy(&rows, &first, sizeof rows);
    return rows;
}

/// Writes the lanes of vectors in which `untried` is not 0, with no gaps.
class LanePacker {
public:
    [[gnu::target("avx2"), gnu::always_inline]] explicit LanePacker(EightRows untried)
        : gone_(_mm256_movemask_ps(reinterpret_cast<__m256>(untried == 0))) {}

    [[gnu::target("avx2"), gnu::always_inline]] void write(EightRows rows, RowBits& first) const {
        const __m256i packed = _mm256_permutevar8x32_epi32(
            reinterpret_cast<__m256i>(rows), reinterpret_cast<__m256i>(eight_at(surviving_lanes[gone_][0])));
        std::memcpy(&first, &packed, sizeof packed);
    }

    [[nodiscard, gnu::target("avx2"), gnu::always_inline]] std::size_t kept() const {
        return 8 - __builtin_popcount(gone_);
    }

private:
    unsigned gone_;
};

}  // namespace

void VectorPrefixes::advance(VectorPrefixes& next, RowShape shape) {
    const std::size_t end = count;
    std::size_t kept = end - std::min(end, prefix_batch);
    std::size_t made = next.count;
    std::fill_n(&untried_[end], lanes, 0);  // The last vector may reach past the end.
    for (std::size_t i = kept; i < end; i += lanes) {
        const EightRows columns = eight_at(columns_[i]);
        const EightRows rising = eight_at(rising_[i]);
        const EightRows falling = eight_at(falling_[i]);
        const EightRows untried = eight_at(untried_[i]);
        const EightRows rest = untried & (untried - 1);
        const EightRows queen = untried ^ rest;
        const LanePacker open(rest);
        open.write(columns, columns_[kept]);
        open.write(rising, rising_[kept]);
        open.write(falling, falling_[kept]);
        open.write(rest, untried_[kept]);
        kept += open.kept();

        const EightRows taken = columns | queen;
        const EightRows left = (rising | queen) >> shape.distance;
        const EightRows right = (falling | queen) << shape.distance;
        const EightRows free =
            shape.allowed & ~(taken | left | right | reinterpret_cast<EightRows>(untried == 0));
        const LanePacker alive(free);
        alive.write(taken, next.columns_[made]);
        alive.write(left, next.rising_[made]);
        alive.write(right, next.falling_[made]);
        alive.write(free, next.untried_[made]);
        made += alive.kept();
    }
    count = kept;
    next.count = made;
}

#endif

}  // namespace puzzlesat::specialists
