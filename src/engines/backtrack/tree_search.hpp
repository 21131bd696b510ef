#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engines/backtrack/tracer.hpp"
#include "engines/backtrack/value_chooser.hpp"
#include "engines/backtrack/variable_chooser.hpp"
#include "engines/brancher.hpp"
#include "engines/engine.hpp"
#include "engines/hints.hpp"
#include "engines/luby.hpp"
#include "layers.hpp"

namespace puzzlesat::engines {

/// Depth-first search, with its branch in an array.
///
/// Under `none` and `fc` a variable's values are tried one after another, as in the textbook. Under `ac3` and
/// `gac` a value that failed is excluded, that is propagated, and a variable is chosen afresh.
class TreeSearch {
public:
    /// Finds one solution for each way to assign the `leading` variables. The model, the hints and the
    /// counters must outlive the search. Throws Stopped at the deadline.
    TreeSearch(const Model& model, Domains domains, const Config& config, std::span<const Var> leading,
               const Hints& hints, Counters& counters, const Deadline& deadline);

    /// Goes on to the next solution; `unsatisfiable` if there is no further one. Effort is in dead ends.
    Verdict next(const Budget& budget);

    /// After `solved`, each has one value.
    [[nodiscard]] const Domains& domains() const { return propagator_.domains(); }

    /// Clauses that rule out the part of the tree that has been searched, and no solution that is yet to
    /// come.
    [[nodiscard]] std::vector<Clause> searched_part() const;

    [[nodiscard]] const SearchTree* tree() const { return tracer_ ? &tracer_->tree() : nullptr; }

private:
    enum class Task : std::uint8_t { propagate, branch, retreat, none };

    struct Step {
        Condition
            decision;  ///< `x = v` or half of a wide domain, and its opposite once all below is searched.
        Propagator::Mark before;
        Brancher::Place place = {};
        bool is_reversed = false;
    };

    void propagate(const Deadline& deadline);
    void prepare_to_branch(const Deadline& deadline);
    [[nodiscard]] bool branch(const Deadline& deadline);
    void check_node_limit() const;
    void decide(Condition decision, Brancher::Place place);
    void retreat();
    void restart();
    [[nodiscard]] bool is_node(const Step& step) const;
    void undo(const Step& step);
    void drop_step();
    void trace_decision(Condition decision);
    void record(SearchEvent::Type type, Condition condition = {}) {
        if (tracer_) tracer_->record(type, propagator_, condition);
    }

    const Model& model_;
    BacktrackOptions options_;
    const Hints& hints_;
    Counters& counters_;
    std::optional<Tracer> tracer_;
    Propagator::Observer observer_;
    Propagator propagator_;
    std::vector<Var> leading_;
    Random random_;

    // Made once the root is propagated.
    std::optional<VariableChooser> variables_;
    std::optional<ValueChooser> values_;
    std::optional<Brancher> brancher_;

    Task task_ = Task::propagate;
    std::vector<Step> branch_;
    bool may_restart_;
    LubySequence luby_;
    std::uint64_t dead_ends_in_run_ = 0;
    std::size_t first_uncounted_change_;
    std::uint64_t counted_revisions_ = 0;
};

}  // namespace puzzlesat::engines
