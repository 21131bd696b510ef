#pragma once

#include "base/deadline.hpp"
#include "model/model.hpp"

namespace puzzlesat::model {

/// The model with plain constraints in place of its global ones. Its new variables come last. Narrower
/// domains make it smaller. Throws Refusal if it would be too large, and Stopped.
Model decomposed(Model model, const Deadline& deadline);

}  // namespace puzzlesat::model
