#pragma once

#include <array>
#include <span>
#include <string_view>

#include "encoders/forecast.hpp"
#include "encoders/formula.hpp"

namespace puzzlesat::encoders {

// Ways to say that at most k of n literals are true, for 0 < k < n. In all but the modulo totalizer, once k
// are true, unit propagation makes the others false.

/// Counts along the list (Sinz 2005), without the counts that cannot matter.
void at_most_k_sequential(std::span<const Lit> literals, int k, ClauseWriter& out);
Forecast size_of_sequential(int n, int k);

/// Counts in unary up a binary tree (Bailleux and Boufkhad 2003), likewise.
void at_most_k_totalizer(std::span<const Lit> literals, int k, ClauseWriter& out);
Forecast size_of_totalizer(int n, int k);

/// The same tree, with a quotient and a remainder for each count (Ogawa et al. 2013).
void at_most_k_modulo_totalizer(std::span<const Lit> literals, int k, ClauseWriter& out);
Forecast size_of_modulo_totalizer(int n, int k);

/// Batcher's odd-even merge sort, whole (Eén and Sörensson 2006).
void at_most_k_sorting_network(std::span<const Lit> literals, int k, ClauseWriter& out);
Forecast size_of_sorting_network(int n, int k);

/// The part of that network on which output k + 1 depends (Asín et al. 2011).
void at_most_k_cardinality_network(std::span<const Lit> literals, int k, ClauseWriter& out);
Forecast size_of_cardinality_network(int n, int k);

enum class CardEncoding : std::uint8_t {
    automatic,
    sequential,
    totalizer,
    modulo_totalizer,
    sorting_network,
    cardinality_network
};

using CardEncoder = void (*)(std::span<const Lit>, int k, ClauseWriter&);

struct CardRow {
    CardEncoding value;
    std::string_view name;
    CardEncoder encode;
    Forecast (*size)(int n, int k);
};

inline constexpr std::array card_encodings{
    CardRow{CardEncoding::automatic, "auto", nullptr, nullptr},
    CardRow{CardEncoding::sequential, "sequential", at_most_k_sequential, size_of_sequential},
    CardRow{CardEncoding::totalizer, "totalizer", at_most_k_totalizer, size_of_totalizer},
    CardRow{CardEncoding::modulo_totalizer, "modulo-totalizer", at_most_k_modulo_totalizer,
            size_of_modulo_totalizer},
    CardRow{CardEncoding::sorting_network, "sorting-network", at_most_k_sorting_network,
            size_of_sorting_network},
    CardRow{CardEncoding::cardinality_network, "cardinality-network", at_most_k_cardinality_network,
            size_of_cardinality_network},
};

/// For any k.
inline void at_most_k(std::span<const Lit> literals, int k, CardEncoder encode, ClauseWriter& out) {
    if (k < 0) {
        out.add({});
    } else if (k == 0) {
        for (const Lit lit : literals) out.add({~lit});
    } else if (k < std::ssize(literals)) {
        encode(literals, k, out);
    }
}

}  // namespace puzzlesat::encoders
