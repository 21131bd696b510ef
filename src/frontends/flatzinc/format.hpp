#pragma once

#include "formats/format.hpp"
#include "frontends/flatzinc/flat_model.hpp"

namespace puzzlesat::frontends {

Format flatzinc_format();
extern const Protocol minizinc_protocol;

/// Reads the values of the outputs, which leaves the other variables to a search. Throws InputError.
Claim read_flatzinc_claim(const FlatModel& model, LineReader& input);

}  // namespace puzzlesat::frontends
