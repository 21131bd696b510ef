#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "engines/learning/bound_solver.hpp"

namespace puzzlesat::engines::learning {

/// Learns a clause from a conflict, by resolving up to the first unique implication point. Of each event it
/// asks only for as much of a bound as the conflict needs.
class ConflictAnalyser {
public:
    struct Lesson {
        std::vector<Bound> clause;  ///< As BoundSolver::learn takes it. Empty if there is no solution.
        int level = 0;              ///< To go back to.
        int glue = 0;
        std::vector<Bound> involved;
    };

    /// The solver must outlive it.
    explicit ConflictAnalyser(BoundSolver& solver) : solver_(solver), trail_(solver.trail()) {}

    const Lesson& analyse();

    /// The decisions from which a bound follows.
    std::vector<Bound> decisions_behind(Bound bound);

private:
    enum class Finding : std::uint8_t { none, implied, not_implied };

    static constexpr int unmarked = std::numeric_limits<int>::min();

    void make_room();
    void mark(Bound bound);
    int resolve();
    void shorten(int asserted);
    [[nodiscard]] bool is_implied(int event, int value, int depth);
    void clear();

    BoundSolver& solver_;
    const Trail& trail_;
    Lesson lesson_;

    int top_level_ = 0;
    int open_ = 0;             ///< Marked events of that level that are not yet resolved.
    std::vector<int> needed_;  ///< By event.
    std::vector<int> marked_;
    std::vector<int> earlier_;    ///< The marked events of lower levels.
    std::vector<int> strongest_;  ///< By side: its event in the clause, or -1.
    std::vector<Finding> findings_;
    std::vector<int> examined_;
    std::vector<std::uint64_t> level_stamps_;
    std::uint64_t stamp_ = 0;
    std::vector<Bound> reasons_;
};

}  // namespace puzzlesat::engines::learning
