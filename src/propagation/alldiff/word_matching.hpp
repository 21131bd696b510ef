#pragma once

#include <span>

#include "propagation/domain_store.hpp"

namespace puzzlesat {

/// What `MatchingFilter` does, for terms whose values all lie in the 64 from `from` on. Each set of values is
/// then one word, and the graph need not be built.
[[nodiscard]] bool filter_by_word_matching(std::span<const Term> terms, int from, DomainStore& store);

}  // namespace puzzlesat
