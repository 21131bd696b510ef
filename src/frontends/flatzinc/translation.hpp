#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "frontends/flatzinc/program.hpp"
#include "model/model.hpp"

namespace puzzlesat::frontends::flatzinc {

/// For each variable, a domain that loses no solution. MiniZinc leaves some results without bounds, such as
/// that of a power, and gives others far more values than they can take.
std::vector<IntegerSet> narrowed_domains(const Program& program, const Deadline& deadline);

/// A program as a Model. Variables that differ by a constant, such as `y = x + 3` or a Boolean and its
/// integer, share one variable of the model. Those come first in it.
struct Translation {
    Model model;
    std::vector<Term> views;  ///< For each of the program's variables.
    std::vector<int> owners;  ///< For each shared variable: one of the program's that it equals.
    std::optional<Var> cost;  ///< The objective, or its opposite if that is maximised.
};

/// The variables alone. Throws InputError, with a variable's name, if that has no bounds or too many values.
Translation translate_variables(const Program& program, const Deadline& deadline);

/// Throws InputError, also for a constraint that would be too large. Both throw Stopped.
Translation translate(const Program& program, const Deadline& deadline);

}  // namespace puzzlesat::frontends::flatzinc
