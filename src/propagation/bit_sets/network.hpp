#pragma once

#include <variant>

#include "base/deadline.hpp"
#include "model/model.hpp"

namespace puzzlesat::propagation {

/// The values that a variable has left. Bit b stands for its base plus b.
using ValueMask = std::uint32_t;

constexpr bool is_single(ValueMask mask) {
    return (mask & (mask - 1)) == 0;
}

/// A variable has one of these values.
struct MaskLiteral {
    int var = 0;
    ValueMask values = 0;
};

/// A set of filters. If there are more filters than bits, each bit stands for several.
using FilterSet [[gnu::vector_size(16)]] = std::uint64_t;

/// A model with small domains, compiled into filters that work on one machine word for each variable.
struct BitNetwork {
    static constexpr int mask_bits = 32;
    static constexpr int filter_bits = 128;
    /// An arc has a table for each so many bits of a mask.
    static constexpr unsigned chunk_bits = 5;

    /// What one variable's values leave to another.
    struct Arc {
        int target;
        int table;  ///< Where in `arc_tables` it starts.
    };

    /// Variables that are peers of the same members of a group. They cannot have a value that the group
    /// needs, and that only those members can hold.
    struct Outlook {
        std::vector<int> unseen;  ///< The other members.
        std::vector<int> watchers;
    };

    /// Each value must find a place, if there are just as many of them as variables.
    struct Distinct {
        std::vector<int> vars;
    };

    struct Sum {
        /// Variables with one coefficient that all differ, and lie from 1 to 16 if there are several.
        struct Group {
            int coefficient;
            std::vector<int> vars;
            std::vector<Outlook> outlooks = {};
        };

        std::vector<Group> groups;
        int low;  ///< The bounds of the sum, with the value of a variable taken as its bit plus 1.
        int high;
        bool is_unit = true;  ///< Each coefficient is 1 or -1.
    };

    /// Each row allows any choice of a value from each of its masks.
    struct Rows {
        std::vector<int> vars;
        std::vector<ValueMask> masks;
    };

    struct Disjunction {
        std::vector<MaskLiteral> literals;
    };

    struct BitFilter {
        std::variant<Distinct, Sum, Rows, Disjunction> body;
        std::vector<int> vars;
        std::optional<MaskLiteral> guard = std::nullopt;
    };

    std::vector<int> bases;
    std::vector<ValueMask> masks;
    /// For each variable, those that cannot have the same bit: as a list, and as `words` words of bits.
    std::vector<std::vector<int>> peers;
    std::vector<std::uint64_t> peer_bits;
    int words = 0;
    std::vector<std::vector<Arc>> arcs;
    std::vector<ValueMask> arc_tables;
    std::vector<BitFilter> filters;
    int filters_each_bit = 1;
    std::vector<FilterSet> watchers;  ///< For each variable.
    int largest_digit = 1;            ///< In a group of a sum.

    [[nodiscard]] int variable_count() const { return static_cast<int>(masks.size()); }
    [[nodiscard]] bool are_peers(int x, int y) const {
        return (peer_bits[x * words + y / 64] >> static_cast<unsigned>(y % 64)) % 2 == 1;
    }
    [[nodiscard]] MaskLiteral literal_for(const Condition& condition) const;

    /// For a model that `has_bit_filters`, and any part of its domains. Throws Stopped.
    BitNetwork(const Model& model, const Domains& domains, const Deadline& deadline);

    /// It must be of a kind that `has_bit_filters` allows.
    void add(const Constraint& constraint);

private:
    void add_peers(int x, int y);
    void add_distinct(const AllDifferent& distinct);
    void add_relation(const Constraint& constraint, Var x, Var y);
    void add_arc(int source, int target, std::span<const ValueMask> supports);
    void add_sum(const Linear& sum, std::optional<MaskLiteral> guard);
    [[nodiscard]] std::vector<Sum::Group> groups_of(std::vector<WeightedTerm> terms) const;
    [[nodiscard]] std::vector<Outlook> outlooks_on(const std::vector<int>& group) const;
    void add_rows(const Table& table, std::optional<MaskLiteral> guard);
    void add_clause(const Clause& clause, std::optional<Condition> guard);
    void add_filter(BitFilter filter);
    void watch(int filter);

    Assignment trial_;
};

/// Whether it has at most 32 values for each variable, no objective, and only constraints that a BitNetwork
/// takes.
bool has_bit_filters(const Model& model);

/// Whether it also is like a Latin square with further rules, which is what those filters are quick on.
bool fits_bit_sets(const Model& model);

}  // namespace puzzlesat::propagation
