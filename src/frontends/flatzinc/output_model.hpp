#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "frontends/flatzinc/minizinc.hpp"
#include "layers.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The file of MiniZinc's standard library that takes option types apart.
inline constexpr std::string_view option_types_file = "stdlib/stdlib_opt.mzn";

/// A call of this constrains nothing. It only keeps its variable in the FlatZinc.
inline constexpr std::string_view keeping_call = "puzzlesat_keep(";

/// That file with two of its functions wrapped, if it is MiniZinc 2.6's. That version gives an optional
/// integer a second, unrelated value once it is known to occur, and so finds solutions that the model does
/// not have. It also drops the variable that says whether an optional Boolean occurs.
std::optional<std::string> mended_option_types(std::string library);

/// Makes the FlatZinc's output variables tell the model's solutions apart exactly. As MiniZinc 2.6 writes
/// them they do not: it may define a part of a set or of an option type by itself, or by variables that are
/// no part of the solution, and it prints the value of a Boolean that is absent. Returns the names that
/// became outputs.
std::set<std::string> mend_outputs(Flattened& flat);

}  // namespace puzzlesat::frontends::flatzinc
