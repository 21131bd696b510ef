#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "base/random.hpp"
#include "generators/grid/difficulty.hpp"
#include "generators/grid/symmetry.hpp"
#include "model/model.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::generators {

/// What the digs of one generator have in common.
struct DigPlan {
    HouseMap houses;
    std::vector<Orbit> orbits;
    std::optional<int> givens;        ///< It stops at so many.
    bool uses_hidden_singles = true;  ///< Whether a cell may go because it is one.
};

/// Takes the givens of a full grid away in random order, and keeps those without which another solution would
/// appear. The puzzle has just one before each removal, so another must differ in that very cell. Where
/// singles do not settle that, it leaves the question to its caller.
class Dig {
public:
    /// The plan must outlive it.
    Dig(const DigPlan& plan, std::uint64_t seed);

    /// The cell in question, which is blank in `grid()`; nothing at the end.
    std::optional<int> next_question();

    /// Whether there is a solution with another value there. In doubt, the given stays.
    void answer(Verdict other_solution);

    /// Ends it early, and puts back what is in question.
    void abandon();

    [[nodiscard]] const PartialGrid& grid() const { return grid_; }
    [[nodiscard]] const std::vector<int>& solution() const { return solution_; }

    /// Whether some given may have been kept without need.
    [[nodiscard]] bool has_doubts() const { return has_doubts_; }

    /// A rough measure of the time that it has taken, in nanoseconds, that is the same on every platform.
    std::int64_t effort = 0;

private:
    Dig(const DigPlan& plan, Random random);

    [[nodiscard]] const Orbit& orbit() const { return plan_->orbits[order_[turn_]]; }
    [[nodiscard]] bool is_single(int cell) const;
    void put_orbit_back();

    const DigPlan* plan_;
    std::vector<int> solution_;
    PartialGrid grid_;
    std::vector<int> order_;  ///< Of the orbits.
    std::size_t turn_ = 0;
    std::size_t blanked_ = 0;  ///< Cells of this turn's orbit.
    bool has_doubts_ = false;
};

/// Answers all questions of these digs. Throws Stopped.
using Digger = std::function<void(std::span<Dig>, const Deadline&)>;

/// Searches for another solution, with at most so many decisions for each given.
Digger searching_digger(std::int64_t most_decisions);

/// Lets a given go only if the techniques that are allowed find it again.
Digger deducing_digger(Box box, const Difficulty& difficulty);

/// For classic grids: puts the questions of all digs to the 9x9 kernel together.
void dig_sudoku9(std::span<Dig> digs, const Deadline& deadline);

}  // namespace puzzlesat::generators
