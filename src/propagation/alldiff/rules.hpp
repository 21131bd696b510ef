#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "propagation/alldiff/matching_filter.hpp"
#include "propagation/alldiff/singles_and_pairs.hpp"
#include "propagation/techniques.hpp"

namespace puzzlesat::propagation {

/// The rules for AllDifferent that are switched on besides naked singles, cheapest first.
class AllDifferentRules {
public:
    static constexpr int most = 3;

    explicit AllDifferentRules(Techniques techniques) { choose(techniques); }

    void choose(Techniques techniques) {
        count_ = 0;
        if (techniques.hidden_singles) rules_[count_++] = Rule::hidden_singles;
        if (techniques.naked_pairs) rules_[count_++] = Rule::naked_pairs;
        if (techniques.inference == Inference::gac) rules_[count_++] = Rule::matching;
    }

    [[nodiscard]] int count() const { return count_; }

    /// One pass of one rule. False at a dead end. Under `gac`, naked singles must be at their fixpoint.
    [[nodiscard]] bool apply(int index, std::span<const Term> terms, ValueRange range, DomainStore& store) {
        if (rules_[index] == Rule::hidden_singles) return place_hidden_singles(terms, range, store);
        if (rules_[index] == Rule::naked_pairs) return pairs_.filter(terms, store);
        return matching_.filter(terms, range, store);
    }

private:
    enum class Rule : std::uint8_t { hidden_singles, naked_pairs, matching };

    std::array<Rule, most> rules_{};
    int count_ = 0;
    NakedPairs pairs_;
    MatchingFilter matching_;
};

}  // namespace puzzlesat::propagation
