#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "frontends/flatzinc/program.hpp"
#include "model/model.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Variables that differ by a constant, such as `y = x + 3` or a Boolean and its integer, share one variable
/// of the model. Those come first in it. The variable maps of exported formulas rely on which they are.
struct Sharing {
    std::vector<Term> views;  ///< For each of the program's variables.
    std::vector<int> owners;  ///< For each shared variable: one of the program's that it equals.
};

// These take a domain for each of the program's variables, and throw Stopped.

Sharing share_variables(const Program& program, std::span<const IntegerSet> domains,
                        const Deadline& deadline);

/// A model of the shared variables alone. The domains must be bounded, unless one is empty.
Model translate_variables(const Sharing& sharing, std::span<const IntegerSet> domains,
                          const Deadline& deadline);

class HalfReification;

struct Translation {
    Model model;
    std::optional<Var> cost;  ///< The objective, or its opposite if that is maximised.
};

/// Throws InputError for a constraint that would be too large.
Translation translate(const Program& program, const Sharing& sharing, const HalfReification& halves,
                      std::span<const IntegerSet> domains, const Deadline& deadline);

}  // namespace puzzlesat::frontends::flatzinc
