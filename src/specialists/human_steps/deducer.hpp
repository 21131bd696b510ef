#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "base/choices.hpp"
#include "base/deadline.hpp"
#include "model/model.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::specialists {

/// What a person does to solve a grid, the easiest first. The hardest that a puzzle needs is its grade.
enum class Technique : std::uint8_t {
    none,
    lone_single,
    hidden_single,
    locked_candidates,
    naked_pair,
    hidden_pair,
    naked_triple,
    hidden_triple,
    x_wing,
    guess,
};

inline constexpr std::array<Choice<Technique>, 10> technique_names{{
    {Technique::none, "none"},
    {Technique::lone_single, "lone-single"},
    {Technique::hidden_single, "hidden-single"},
    {Technique::locked_candidates, "locked-candidates"},
    {Technique::naked_pair, "naked-pair"},
    {Technique::hidden_pair, "hidden-pair"},
    {Technique::naked_triple, "naked-triple"},
    {Technique::hidden_triple, "hidden-triple"},
    {Technique::x_wing, "x-wing"},
    {Technique::guess, "guess"},
}};

struct Candidate {
    int cell;
    int value;
};

/// One step: a pattern, and what follows from it.
struct Deduction {
    Technique technique = Technique::none;
    std::vector<int> cells;
    std::vector<int> values;  ///< For a guess, all that the cell could hold.
    std::vector<int>
        houses;  ///< Where the pattern lies. For locked candidates, then the house that they clear.
    std::optional<Candidate> placed;
    std::vector<Candidate> removed;  ///< Not those that a placed value rules out.
};

/// Solves a grid as a person would: always by the easiest technique that gets anywhere. The grid must have a
/// solution, and its map must outlive the deducer.
class Deducer {
public:
    explicit Deducer(const PartialGrid& grid);

    /// Crosses out a candidate, as a pencil mark does.
    void remove(Candidate candidate);

    /// False if no technique up to this one gets anywhere. It never guesses.
    bool step(Technique hardest);

    /// Fills the open cell with the fewest candidates from the solution.
    void guess(const Assignment& solution);

    /// Steps as far as it gets, and returns the grade. Throws Stopped.
    Technique grade(const Deadline& deadline);

    [[nodiscard]] const Deduction& last() const { return last_; }
    [[nodiscard]] const Domains& candidates() const { return candidates_; }
    [[nodiscard]] bool is_solved() const { return open_count_ == 0; }

private:
    [[nodiscard]] int side() const { return houses_.side(); }
    [[nodiscard]] Var places_of(int house, int value) const { return {house * side() + value - 1}; }

    bool apply(Technique technique);
    bool lone_single();
    bool hidden_single();
    bool locked_candidates();
    bool lock(int house, int value);
    bool naked_subset(int size);
    bool hidden_subset(int size);
    bool x_wing();

    template <class SlotsOf, class CandidateAt>
    bool clear_subset(int size, const Domains& domains, SlotsOf slots_of, CandidateAt candidate_at);

    void place(Candidate candidate);
    void remove_and_note(Candidate candidate);

    const HouseMap& houses_;
    Domains candidates_;  ///< Of each cell.
    Domains places_;      ///< Of each value in each house; none once it is placed there.
    std::vector<bool> is_open_;
    int open_count_ = 0;
    std::deque<int> lone_cells_;  ///< Both may hold some that have been dealt with.
    std::deque<Var> lone_places_;
    Deduction last_;
};

}  // namespace puzzlesat::specialists
