#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "encoders/literal_store.hpp"
#include "model/value_graph.hpp"

namespace puzzlesat::encoders {

/// An AllDifferent constraint to encode, with what its encoder needs.
struct AllDifferentJob {
    std::span<const Term> terms;
    const ValueGraph& graph;
    LiteralStore& store;
    AmoEncoder at_most_one;
    ClauseWriter& out;
};

/// Each value is taken at most once. Unit propagation removes a fixed term's value from the others.
void all_different_conflict(const AllDifferentJob& job);

/// As `conflict`; and where there are as many values as terms, each value is taken at least once. Unit
/// propagation then finds hidden singles too.
void all_different_dual(const AllDifferentJob& job);

/// As `conflict`; and no interval of values holds more terms than values (Bessiere et al. 2009). Unit
/// propagation then finds Hall intervals, and with them pigeonhole conflicts.
void all_different_order(const AllDifferentJob& job);

/// For each value and pair of terms, the bits of one of them do not spell it. Unit propagation acts only
/// when all but one of those bits are known.
void all_different_log(const AllDifferentJob& job);

/// Replaces `literals` with one for each term that can take the value: "the term has that value".
void literals_taking(const AllDifferentJob& job, int value_index, std::vector<Lit>& literals);

/// Whether the terms have log views, and so many values that comparing their bits pair by pair is smaller.
bool is_better_by_pairs(std::span<const Term> terms, const Domains& domains, std::span<const View> canonical);

// What each writes for one value that so many terms can take.
Forecast size_of_conflict(double takers, const AmoRow& amo);
Forecast size_of_order(double takers, const AmoRow& amo);
Forecast size_of_log(double takers, const AmoRow& amo);

enum class AllDiffEncoding : std::uint8_t { conflict, dual, order, log, mixed };

struct AllDiffRow {
    AllDiffEncoding value;
    std::string_view name;
    View canonical_view;
    void (*encode)(const AllDifferentJob&);
    Forecast (*size_for_a_value)(double takers, const AmoRow& amo);
    bool mixes_views = false;  ///< See LiteralStore.
};

inline constexpr std::array alldiff_encodings{
    AllDiffRow{AllDiffEncoding::conflict, "conflict", View::direct, all_different_conflict, size_of_conflict},
    AllDiffRow{AllDiffEncoding::dual, "dual", View::direct, all_different_dual, size_of_conflict},
    AllDiffRow{AllDiffEncoding::order, "order", View::order, all_different_order, size_of_order},
    AllDiffRow{AllDiffEncoding::log, "log", View::bits, all_different_log, size_of_log},
    AllDiffRow{AllDiffEncoding::mixed, "mixed", View::order, all_different_dual, size_of_conflict, true},
};

}  // namespace puzzlesat::encoders
