#pragma once

#include "operations/dimacs/answer_check.hpp"
#include "operations/record.hpp"

namespace puzzlesat::operations {

/// The answer in the puzzle's terms. Throws InputError if its solution breaks the puzzle's rules.
Record decoded(const Entry& entry, const std::vector<MappedVariable>& variables,
               const CheckedAnswer& checked);

}  // namespace puzzlesat::operations
