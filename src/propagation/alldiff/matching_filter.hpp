#pragma once

#include <span>
#include <vector>

#include "model/value_graph.hpp"
#include "propagation/domain_store.hpp"

namespace puzzlesat::propagation {

/// Whether the range is narrow enough for `filter_by_word_matching`.
bool suits_word_matching(ValueRange range);

/// What `MatchingFilter` does, for terms whose values all lie in a narrow range. Each set of values is then a
/// few words, and the graph need not be built.
[[nodiscard]] bool filter_by_word_matching(std::span<const Term> terms, ValueRange range, DomainStore& store);

/// Generalised arc consistency for AllDifferent (Régin 1994): a term keeps a value only if some matching
/// of all terms to distinct values pairs the two. One object serves any number of constraints.
class MatchingFilter {
public:
    /// False at a dead end. Fixed terms are left out, so their values must be gone from the others.
    /// The range holds all values of the terms.
    [[nodiscard]] bool filter(std::span<const Term> terms, ValueRange range, DomainStore& store);

private:
    static constexpr int none = -1;

    bool could_be_crowded(const Domains& domains);
    bool match_all_terms(DomainStore& store);
    bool augment_from(int value, DomainStore& store);
    void find_components(DomainStore& store);
    void explore(int root, DomainStore& store);
    std::span<const int> takers(int value, DomainStore& store) const;
    [[nodiscard]] int successor(int value, int edge) const;

    std::vector<Term> open_terms_;
    std::vector<int> terms_of_size_;
    ValueGraph graph_;
    std::vector<int> value_of_term_;
    std::vector<int> term_of_value_;

    // Searches run over the values: v leads to w if the term matched with w could move to v.
    struct Frame {
        int value;
        int next_edge;
        int lowest_reached;
    };
    std::vector<int> queue_;
    std::vector<int> came_from_;
    std::vector<Frame> frames_;
    std::vector<int> visit_order_;
    std::vector<int> component_;
    int visits_ = 0;
};

}  // namespace puzzlesat::propagation
