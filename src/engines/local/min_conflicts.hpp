#pragma once

#include <cstdint>
#include <vector>

#include "engines/hints.hpp"
#include "engines/local/conflicts.hpp"
#include "engines/local/options.hpp"
#include "support/deadline.hpp"
#include "support/random.hpp"

namespace puzzlesat {

/// Min-conflicts (Minton and others 1992): a step gives a random variable in conflict the value with the
/// fewest conflicts, ties broken at random.
class MinConflicts {
public:
    /// The domains must be node consistent. The graph and the random numbers must outlive the walk.
    MinConflicts(const ConstraintGraph& graph, Domains domains, const LocalOptions& options, Random& random);

    /// Starts afresh: in random order, each variable takes its hint, or else the value that has the fewest
    /// conflicts with those before it. If this throws Stopped, it must be called again.
    void start(const Hints& hints, const Deadline& deadline);

    /// Needs `can_step`.
    void step();

    [[nodiscard]] bool is_solved() const { return conflicts_.total() == 0; }
    [[nodiscard]] bool can_step() const { return !conflicts_.troubled().empty(); }
    [[nodiscard]] bool is_stale() const {
        return options_.restart_after != 0 && stale_steps_ >= options_.restart_after;
    }
    [[nodiscard]] std::size_t movable_count() const { return movable_.size(); }
    [[nodiscard]] const Assignment& values() const { return conflicts_.values(); }

private:
    struct Departure {
        Var var;
        int value;
    };

    [[nodiscard]] int best_value(Var x);

    Domains domains_;
    LocalOptions options_;
    Random& random_;
    Conflicts conflicts_;
    std::vector<Var> movable_;
    std::size_t lifted_ = 0;  ///< How many of them, from the front, `start` has yet to place.

    std::vector<Departure> recent_;  ///< A ring with an entry for each of the last steps.
    std::size_t oldest_ = 0;
    std::int64_t fewest_conflicts_ = 0;
    std::uint64_t stale_steps_ = 0;
    std::vector<int> tabu_values_;
    std::vector<int> ties_;
};

}  // namespace puzzlesat
