#pragma once

#include <set>
#include <string>

#include "frontends/flatzinc/minizinc.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Makes the FlatZinc's output variables tell the model's solutions apart exactly. As MiniZinc 2.6 writes
/// them they do not: it may define a part of a set or of an option type by itself, or by variables that are
/// no part of the solution, and it prints the value of a Boolean that is absent. Returns the names that
/// became outputs.
std::set<std::string> mend_outputs(Flattened& flat);

}  // namespace puzzlesat::frontends::flatzinc
