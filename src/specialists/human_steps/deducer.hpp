#pragma once

#include <optional>
#include <variant>

#include "puzzles/grid/grid.hpp"
#include "specialists/human_steps/candidate_grid.hpp"
#include "specialists/human_steps/link_graph.hpp"

namespace puzzlesat::specialists::human {

/// A grid on its way to being solved, to which any technique can be put.
class Deducer {
public:
    /// The givens count from 1, with 0 for a blank. Chains need a solution, which must outlive it. Deadly
    /// patterns need it to be the only one.
    Deducer(std::shared_ptr<const UnitMap> map, std::span<const int> givens,
            std::span<const Value> solution = {}, bool is_unique = false);
    /// With its pencil marks and rules. Throws Stopped.
    static Deducer of(const GridPuzzle& puzzle, const Assignment& solution, bool is_unique,
                      const Deadline& deadline);

    /// Reports what the technique finds now. `nesting` is for nested chains, from 1. Throws Stopped.
    void find(Technique technique, Deductions& out, int nesting = 1);
    /// Reports what the first technique finds that finds anything. False if none up to `hardest` does.
    bool find_easiest(Technique hardest, Deductions& out);
    /// Fills the open cell with the fewest candidates from the solution.
    void guess(Deductions& out) const;

    void apply(const Deduction& deduction);
    void remove(Candidate candidate);

    [[nodiscard]] const UnitMap& map() const { return *map_; }
    [[nodiscard]] bool is_solved() const;
    /// Those that it may hold, or the one that it does.
    [[nodiscard]] std::vector<int> digits(int cell) const;
    /// The same for each cell, as values from 1.
    [[nodiscard]] Domains domains() const;

    /// The work that its techniques may take. Grids up to 9x9 that have only houses get all that they need.
    [[nodiscard]] std::int64_t budget() const;
    /// The deepest nesting of chains that is tried.
    [[nodiscard]] int deepest_nesting() const;

private:
    [[nodiscard]] std::vector<Candidate> candidates() const;
    void find_chains(Technique technique, Deductions& out, int nesting);
    void find_by_trial(Deductions& out) const;
    /// Whether it fails within so many easy steps, which go to `reasons` if that is not null.
    bool fails(Candidate supposed, int most_steps, Deductions& steps,
               std::vector<SolvingStep::Reason>* reasons) const;

    std::shared_ptr<const UnitMap> map_;
    std::variant<CandidateGrid<NarrowSet>, CandidateGrid<WideSet>> grid_;
    std::span<const Value> solution_;
    bool is_unique_;
    std::vector<int> last_looks_;
    std::optional<LinkGraph> graph_;  ///< Of the grid as it is, once a chain has been looked for.
    bool is_graph_canonical_ = false;
};

}  // namespace puzzlesat::specialists::human
