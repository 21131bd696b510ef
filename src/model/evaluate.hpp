#pragma once

#include "model/model.hpp"

namespace puzzlesat::model {

/// The meaning of each constraint, stated naively. Encoders and propagators are tested against it.
bool satisfies(const Assignment& values, const Constraint& constraint);

/// Whether every value is in its domain and every constraint holds.
bool satisfies(const Assignment& values, const Model& model);

}  // namespace puzzlesat::model
