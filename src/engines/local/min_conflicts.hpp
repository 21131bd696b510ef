#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "engines/backtrack/search_tree.hpp"
#include "engines/local/conflicts.hpp"
#include "engines/local/options.hpp"
#include "engines/local/walker.hpp"

namespace puzzlesat::engines {

/// Min-conflicts (Minton and others 1992): a step gives a random variable in conflict the value with the
/// fewest conflicts, ties broken at random. Under `walksat` (Selman and others 1994) it takes a broken
/// constraint of that variable instead, and must change one of the variables there.
class MinConflicts final : public Walker {
public:
    /// The domains must be node consistent. The graph and the random numbers must outlive the walk.
    MinConflicts(const ConstraintGraph& graph, Domains domains, const LocalOptions& options, Random& random,
                 const Deadline& deadline);

    /// In random order, each variable takes its hint, or else the value that has the fewest conflicts with
    /// those before it.
    void start(const Hints& hints, const Deadline& deadline) override;
    std::uint64_t advance(std::uint64_t most) override;

    [[nodiscard]] std::int64_t conflicts() const override { return conflicts_.total(); }
    [[nodiscard]] bool can_step() const override { return !conflicts_.troubled().empty(); }
    [[nodiscard]] std::size_t movable_count() const override { return movable_.size(); }
    [[nodiscard]] const Assignment& values() const override { return conflicts_.values(); }

    /// The walk's start or its last step, and the state after it.
    [[nodiscard]] SearchEvent event(SearchEvent::Type type) const;

private:
    struct Move {
        Var var;
        Value value;
    };

    [[nodiscard]] Value best_value(Var x);
    [[nodiscard]] Value random_value(Var x);
    [[nodiscard]] std::optional<int> broken_constraint_on(Var x);
    [[nodiscard]] Move best_repair(int general, bool is_noise);

    const ConstraintGraph& graph_;
    Domains domains_;
    LocalOptions options_;
    Random& random_;
    Conflicts conflicts_;
    std::vector<Var> movable_;
    std::size_t lifted_ = 0;  ///< How many of them, from the front, `start` has yet to place.

    std::vector<Move> recent_;  ///< A ring with the value that each of the last steps left.
    std::size_t oldest_ = 0;
    Var last_moved_{0};
    bool was_noise_ = false;
    std::vector<Value> tabu_values_;
    std::vector<Value> ties_;
};

}  // namespace puzzlesat::engines
