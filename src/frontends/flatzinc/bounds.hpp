#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends::flatzinc {

/// For each variable, a domain that loses no solution. MiniZinc leaves some results without bounds, such as
/// that of a power, and gives others far more values than they can take.
std::vector<IntegerSet> narrowed_domains(const Program& program, const Deadline& deadline);

}  // namespace puzzlesat::frontends::flatzinc
