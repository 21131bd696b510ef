#pragma once

#include <cstdint>

namespace puzzlesat::propagation {

/// One piece of a propagator's work.
struct Revision {
    enum class Subject : std::uint8_t {
        assignment,  ///< A variable's one value, against the variables that must differ from it.
        variable,    ///< A variable's several values, against the same.
        general,     ///< One of the ConstraintGraph's general constraints.
        group,       ///< One of its groups, as a whole.
    };

    Subject subject;
    int index;

    friend bool operator==(Revision, Revision) = default;
};

}  // namespace puzzlesat::propagation
