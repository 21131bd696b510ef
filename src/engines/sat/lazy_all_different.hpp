#pragma once

#include <memory>

#include "encoders/literal_store.hpp"
#include "engines/sat/sat_propagator.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// Keeps the model's AllDifferent constraints arc consistent by matching, with Hall sets as reasons. Their
/// clauses must be in the formula too. It leaves out those with a guard, a log view or thousands of values.
/// It keeps no reference to its arguments.
std::unique_ptr<SatPropagator> make_lazy_all_different(const Model& model, LiteralStore& store);

}  // namespace puzzlesat::engines
