#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "encoders/formula.hpp"

namespace puzzlesat::encoders {

/// Comparators that sort literals, the true ones first. Nothing is written until an output is forbidden.
class ComparatorNetwork {
public:
    using Wire = int;
    using Wires = std::vector<Wire>;

    /// Which outputs of each merge are wanted. Leaving out the others keeps a network small.
    struct Kept {
        std::size_t count = SIZE_MAX;
        bool are_last = false;
    };

    Wires sort(std::span<const Lit> literals, Kept kept);
    /// Of two sorted lists.
    Wires merge(const Wires& one, const Wires& other, Kept kept);

    enum class Gates : std::uint8_t { all, needed };
    /// Writes that the wire is false, and for the gates that true inputs make their outputs true.
    void forbid(Wire wire, Gates gates, ClauseWriter& out);

    /// About how many comparators sort n literals.
    static double comparators_for(double n);

private:
    struct Gate {
        enum class Type : std::uint8_t { input, either, both };
        Type type;
        std::array<Wire, 2> inputs = {};
        Lit literal = Lit::constant(false);
    };

    Wires odd_even_merge(const Wires& one, const Wires& other);
    void compare(Wire a, Wire b, Wires& outputs);

    std::vector<Gate> gates_;  ///< By their output. Inputs come before the gates that they feed.
};

}  // namespace puzzlesat::encoders
