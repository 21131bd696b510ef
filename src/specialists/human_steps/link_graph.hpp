#pragma once

#include <span>
#include <vector>

#include "specialists/human_steps/deductions.hpp"

namespace puzzlesat::specialists::human {

/// The candidates of a grid as chains see them: numbered nodes, in groups of which at most one is true. A
/// group is the candidates of a cell, or the places of a digit in a unit.
class LinkGraph {
public:
    struct Group {
        int unit;       ///< -1 for a cell.
        bool is_exact;  ///< One of its nodes is true.

        [[nodiscard]] bool is_cell() const { return unit < 0; }
    };

    /// The candidates rise. `solution` has a value from 1 for each cell; it only spares the search those
    /// suppositions that cannot fail.
    LinkGraph(const UnitMap& map, std::vector<Candidate> candidates, std::span<const Value> solution);

    /// Numbers the nodes and groups by their place in the structure, not in the grid. What depends on the
    /// order of a search is then the same for equivalent puzzles.
    void renumber_canonically();

    [[nodiscard]] const UnitMap& map() const { return *map_; }
    [[nodiscard]] int node_count() const { return static_cast<int>(candidates_.size()); }
    [[nodiscard]] int group_count() const { return static_cast<int>(groups_.size()); }
    [[nodiscard]] Candidate candidate(int node) const { return candidates_[node]; }
    [[nodiscard]] bool is_true(int node) const {
        return solution_[candidates_[node].cell] == candidates_[node].digit + 1;
    }
    [[nodiscard]] Group group(int index) const { return groups_[index]; }
    [[nodiscard]] std::span<const int> members(int group) const { return members_[group]; }
    /// Its cell comes first.
    [[nodiscard]] std::span<const int> groups_of(int node) const { return groups_of_[node]; }

private:
    void index_groups();
    /// Of the nodes and of the groups.
    struct Colouring {
        std::vector<std::uint64_t> nodes;
        std::vector<std::uint64_t> groups;
    };
    void refine(Colouring& colours) const;

    const UnitMap* map_;
    std::span<const Value> solution_;
    std::vector<Candidate> candidates_;
    std::vector<Group> groups_;  ///< The cells come first.
    FlatLists<int> members_;
    FlatLists<int> groups_of_;
};

/// X-chains, XY-chains and alternating inference chains.
void find_alternating_chains(const LinkGraph& graph, Technique technique, Deductions& out);

/// Nishio and the forcing chains. `nesting` is for nested ones, from 1.
void find_forcing_chains(const LinkGraph& graph, Technique technique, int nesting, Deductions& out);

}  // namespace puzzlesat::specialists::human
