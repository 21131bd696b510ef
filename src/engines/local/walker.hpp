#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/deadline.hpp"
#include "base/random.hpp"
#include "engines/hints.hpp"
#include "engines/local/amo_groups.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// One kind of local search, on one problem.
class Walker {
public:
    Walker() = default;
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    virtual ~Walker() = default;

    /// Starts afresh. If this throws Stopped, it must be called again.
    virtual void start(const Hints& hints, const Deadline& deadline) = 0;

    /// Takes from one step to `most`, and says how many. Needs `can_step`.
    virtual std::uint64_t advance(std::uint64_t most) = 0;

    /// In the walk's own measure. 0 means a solution.
    [[nodiscard]] virtual std::int64_t conflicts() const = 0;
    [[nodiscard]] virtual bool can_step() const = 0;
    [[nodiscard]] virtual std::size_t movable_count() const = 0;

    /// Once there are no conflicts.
    [[nodiscard]] virtual const Assignment& values() const = 0;
};

/// Focused heat-bath search. A step picks a random overfull slot and a random variable in it, and draws that
/// variable's value afresh, each with the weight exp(-conflicts / T). The arguments must outlive the walk.
std::unique_ptr<Walker> make_heat_bath(AmoGroups& problem, Random& random);

/// A walk of probabilities instead of values: belief propagation that feeds its own beliefs back, until each
/// variable's likeliest value makes a solution. A sweep has a step for each open variable.
/// The problem and the random numbers must outlive the walk. Throws Stopped as BeliefNet does.
/// It also clears the last few conflicts itself: heat-bath takes as long from such a state.
std::unique_ptr<Walker> make_reinforced_walk(AmoGroups& problem, Random& random, const Deadline& deadline);

}  // namespace puzzlesat::engines
