#pragma once

#include <span>

#include "propagation/domain_store.hpp"

namespace puzzlesat::propagation {

/// Whether the range is narrow enough for `filter_by_word_matching`.
bool suits_word_matching(ValueRange range);

/// What `MatchingFilter` does, for terms whose values all lie in a narrow range. Each set of values is then a
/// few words, and the graph need not be built.
[[nodiscard]] bool filter_by_word_matching(std::span<const Term> terms, ValueRange range, DomainStore& store);

}  // namespace puzzlesat::propagation
