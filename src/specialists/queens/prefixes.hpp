#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace puzzlesat::specialists {

// A prefix is queens in the rows above some row. It is known by the squares that they attack in that row,
// along columns and both diagonals, and by the squares that are left to try there.
//
// In `advance`, each of the newest `prefix_batch` prefixes of a row tries one more square. There is no
// branch: each result is written in any case, and kept by moving the end of its list.

using RowBits = std::uint32_t;

inline constexpr std::size_t prefix_batch = 256;

/// What the next open row is like.
struct RowShape {
    RowBits allowed;
    int distance;  ///< From the open row before it.
};

/// One prefix at a time.
class PlainPrefixes {
public:
    // NOLINTNEXTLINE(*-member-init, *-equals-default): clearing the list would outlast some searches
    PlainPrefixes() {}

    void start(RowBits untried) { prefixes_[0] = {0, 0, 0, untried}; }
    void advance(PlainPrefixes& next, RowShape shape);

    std::size_t count = 0;

private:
    struct Prefix {
        RowBits columns;
        RowBits rising;
        RowBits falling;
        RowBits untried;
    };
    std::array<Prefix, 3 * prefix_batch> prefixes_;
};

#ifdef __x86_64__
/// Eight at a time, by AVX2.
class VectorPrefixes {
public:
    // NOLINTNEXTLINE(*-member-init, *-equals-default): likewise
    VectorPrefixes() {}

    void start(RowBits untried) {
        for (List* list : {&columns_, &rising_, &falling_, &untried_})
            (*list)[0] = list == &untried_ ? untried : 0;
    }
    [[gnu::target("avx2")]] void advance(VectorPrefixes& next, RowShape shape);

    std::size_t count = 0;

private:
    static constexpr std::size_t lanes = 8;
    using List = std::array<RowBits, 3 * prefix_batch + lanes>;

    List columns_;
    List rising_;
    List falling_;
    List untried_;
};
#endif

}  // namespace puzzlesat::specialists
