#pragma once

#include <vector>

#include "model/constraint_graph.hpp"

namespace puzzlesat::engines {

/// For each open variable, the number of constraints between it and other open ones, with AllDifferent taken
/// pair by pair.
class Degrees {
public:
    /// All variables start open. The graph must outlive this.
    Degrees(const ConstraintGraph& graph, int variable_count);

    [[nodiscard]] int of(Var x) const { return degrees_[x.index]; }

    void close(Var x) { shift(x, -1); }
    void open(Var x) { shift(x, 1); }

    /// Appends the variables whose degree may have changed since the last call, each once.
    void move_changed_to(std::vector<Var>& list);

private:
    void shift(Var x, int step);

    const ConstraintGraph& graph_;
    std::vector<int> degrees_;        ///< A closed variable's is right again once it is opened.
    std::vector<int> open_in_scope_;  ///< By general constraint.
    std::vector<Var> changed_;
    std::vector<bool> is_changed_;
};

}  // namespace puzzlesat::engines
