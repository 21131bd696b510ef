#pragma once

#include <vector>

#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Which reified calls need be posted in one direction only (Feydy, Somogyi and Stuckey 2011).
///
/// If no constraint is ever harmed by a truth being true, it is enough that the call holds where the truth
/// does, and likewise for false. That keeps the solutions, as far as printed variables tell them apart.
class HalfReification {
public:
    struct Directions {
        bool if_true = true;   ///< The call must hold where its truth does.
        bool if_false = true;  ///< It must fail where that does not.
    };

    HalfReification() = default;
    /// Throws Stopped.
    HalfReification(const Program& program, const Sharing& sharing, const Deadline& deadline);

    [[nodiscard]] Directions of(std::size_t call) const { return directions_[call]; }

    /// Whether the call is a clause of two truths that nothing else uses. Then only one need be true.
    [[nodiscard]] bool is_either_or(std::size_t call) const { return is_either_or_[call]; }

    /// Gives those truths the values that their calls have, so that the solution is one of the program
    /// itself.
    void mend(const Program& program, const Sharing& sharing, Assignment& solution) const;

private:
    class Analysis;

    std::vector<Directions> directions_;
    std::vector<bool> is_either_or_;
    std::vector<int> halved_;  ///< Each call before those that define its arguments.
};

}  // namespace puzzlesat::frontends::flatzinc
