#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "specialists/human_steps/link_graph.hpp"

namespace puzzlesat::specialists::human {

/// That a node of a LinkGraph is true, or that it is false.
struct Statement {
    int code;

    static Statement on(int node) { return {2 * node + 1}; }
    static Statement off(int node) { return {2 * node}; }
    [[nodiscard]] int node() const { return code >> 1; }
    [[nodiscard]] bool is_on() const { return (code & 1) != 0; }
    [[nodiscard]] Statement opposite() const { return {code ^ 1}; }
};

/// What may be used to follow a supposition.
struct Means {
    /// What is ruled out counts from then on. Otherwise a group gives a true node only if it had two.
    bool is_dynamic = true;
    bool stays_on_one_digit = false;
    bool only_pairs_fail = false;  ///< Unless dynamic: a larger group may lose all its nodes unnoticed.
    /// 1 adds locked candidates, pairs and X-wings. From 2 on, chains are nested in it.
    int level = 0;
};

struct Refutation;

/// All that follows from a supposition, in the order of finding.
struct Trail {
    enum class Cause : std::uint8_t { supposed, excluded, last, pattern, nested };

    struct Entry {
        Statement statement;
        Cause cause;
        /// For `excluded` the entry that does so, for `last` the group, for `pattern` its index, and for
        /// `nested` the number of entries that it may use.
        int source;
    };

    /// The nodes that are left in one or two groups lie in as many others, whose further nodes are false.
    struct Pattern {
        std::array<int, 2> bases;
        std::array<int, 2> covers;
    };

    std::vector<Entry> entries;
    std::vector<Pattern> patterns;
    std::vector<int> emptied;  ///< The exact groups that have lost every node.
    /// By entry, for those that have been asked for.
    std::vector<std::shared_ptr<const Refutation>> nested;
};

/// Why a supposition cannot hold.
struct Refutation {
    Trail trail;
    int emptied;
    std::vector<int> used;   ///< The entries that lead there, rising.
    std::vector<int> needs;  ///< The nodes that must have been ruled out before it began.
    int length;
};

/// Follows suppositions from one state of a grid.
class Supposer {
public:
    Supposer(const LinkGraph& graph, Means means, Deductions& out);

    /// Stops at a contradiction, or unless it is dynamic, at the end.
    void follow(Statement supposed, Trail& trail);

    // The next three are for the trail that was followed or recalled last.

    /// Its entry, or a negative number.
    [[nodiscard]] int entry_of(Statement statement) const { return entry_of_[statement.code]; }
    /// The statements that lead to an entry, itself and those of nested chains included. It may stop counting
    /// beyond `most`. With `into`, it notes what is used there.
    int length_to(int entry, Trail& trail, int most, Refutation* into = nullptr);
    /// The shortest that ends in an emptied group, unless it is longer than `most`. With `is_kept` it takes
    /// the trail.
    std::optional<Refutation> refutation(Trail& trail, int most, bool is_kept);

    void recall(const Trail& trail);

private:
    static constexpr int unknown = -1;
    static constexpr int gone = -2;  ///< Before the supposition.

    /// The nodes that a group has left: their number in the low bits, and above them their sum.
    using Tally = std::uint32_t;
    static constexpr unsigned count_bits = 10;
    static Tally weight(int node) { return (static_cast<Tally>(node) << count_bits) + 1; }
    static int count_in(Tally tally) { return static_cast<int>(tally % (1U << count_bits)); }
    static int sum_in(Tally tally) { return static_cast<int>(tally >> count_bits); }

    [[nodiscard]] bool is_open(int node) const {
        return entry_of(Statement::off(node)) == unknown && entry_of(Statement::on(node)) == unknown;
    }
    [[nodiscard]] std::span<const int> groups_in_play(int node) const {
        return graph_.groups_of(node).subspan(means_.stays_on_one_digit ? 1 : 0);
    }
    [[nodiscard]] bool lies_in(int group, int node) const;

    void add(Statement statement, Trail::Cause cause, int source, Trail& trail);
    void exclude_rivals(int entry, Trail& trail);
    void count_down(int node, Trail& trail);
    void count_down_statically(int node, Trail& trail);
    void use_locked_candidates(Trail& trail);
    void use_pairs(int base, int first, int second, Trail& trail);
    void use_pattern(Trail::Pattern pattern, Trail& trail);
    void use_further_means(Trail& trail);
    void use_nested_chains(Trail& trail);

    Supposer& inner_after(const Trail& trail, int entry_count);
    const Refutation& nested_at(int entry, Trail& trail);
    void visit(int entry, Trail& trail, Refutation* into);
    void require_off(int node, Refutation* into);

    const LinkGraph& graph_;
    Means means_;
    Deductions& out_;
    std::vector<int> base_entries_;
    std::vector<Tally> base_tallies_;

    std::vector<int> entry_of_;
    std::vector<Tally> tallies_;
    std::vector<int> waiting_;  ///< Entries that are true, and whose rivals are not yet false.
    bool stops_at_first_ = false;

    std::unique_ptr<Supposer> inner_;
    Trail inner_trail_;

    std::vector<int> visited_;  ///< By entry: the last count that has seen it.
    int count_number_ = 0;
    int counted_ = 0;
    std::vector<int> to_visit_;
};

}  // namespace puzzlesat::specialists::human
