#include "solve/explain.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "solve/run.hpp"

namespace puzzlesat::solve {

namespace {

PremiseSet without(const PremiseSet& premises, std::span<const int> dropped) {
    PremiseSet rest;
    std::ranges::set_difference(premises, dropped, std::back_inserter(rest));
    return rest;
}

/// Drops premises for as long as the rest have no solution: several at once while that goes well. Those that
/// are known to be `needed` are not tried.
template <class Solver>
void shrink(Solver& solver, PremiseSet& premises, const PremiseSet& needed) {
    PremiseSet untried = without(premises, needed);
    for (std::size_t stride = 1; !untried.empty();) {
        stride = std::min(stride, untried.size());
        PremiseSet rest = without(premises, std::span(untried).last(stride));
        if (!solver.solve(rest, std::span(untried).last(stride))) {
            untried = without(untried, without(premises, rest));
            premises.clear();
            std::ranges::set_union(rest, needed, std::back_inserter(premises));
            stride += stride / 2 + 1;
        } else if (stride > 1) {
            stride /= 2;
        } else {
            untried.pop_back();
        }
    }
}

/// Builds and solves a puzzle anew for each set of premises.
class SourceSolver {
public:
    SourceSolver(const HasSourcePremises& source, const Config& config, const Resources& resources)
        : source_(source), resources_(resources) {
        plan_.config = config;
    }

    /// A set that gets no verdict counts as having a solution.
    bool solve(const PremiseSet& premises, std::span<const int> dropped) {
        Status status = Status::unknown;
        try {
            status = run(plan_, *source_.with_only(premises, resources_.deadline), resources_).status;
        } catch (const UserError&) {
            status = Status::invalid;
        }
        resources_.deadline.check();
        const bool is_settled = status == Status::unsatisfiable || status == Status::solved;
        is_sure_ = is_sure_ && (is_settled || dropped.size() > 1);
        return status != Status::unsatisfiable;
    }

    [[nodiscard]] bool is_sure() const { return is_sure_; }

private:
    const HasSourcePremises& source_;
    const Resources& resources_;
    Plan plan_{.use = Use::count, .limit = 1};
    bool is_sure_ = true;
};

}  // namespace

void find_conflict(const Puzzle& puzzle, const Premises& premises, const Config& config,
                   const Resources& resources, Conflict& conflict) {
    conflict.premises = premises.evident_conflict;
    if (conflict.premises.empty() && !premises.names.empty()) {
        conflict.premises.resize(premises.names.size());
        std::iota(conflict.premises.begin(), conflict.premises.end(), 0);
        if (const auto* source = puzzle.as<HasSourcePremises>()) {
            SourceSolver solver(*source, config, resources);
            shrink(solver, conflict.premises, {});
            conflict.is_minimal = solver.is_sure();
            return;
        }
        PremiseSolver solver(puzzle.model({Use::refute, resources.deadline}), premises, config, resources);
        if (solver.solve(conflict.premises))
            throw InternalError("the engines disagree on whether there is a solution");
        shrink(solver, conflict.premises, {});
    }
    conflict.is_minimal = true;
}

/// Each further solution must differ in a variable that has been the same so far.
void find_ambiguity(const Puzzle& puzzle, const Model& model, const Assignment& solution,
                    const Config& config, const Resources& resources, Ambiguity& ambiguity) {
    ambiguity.fixed = counted_variables(puzzle);
    std::optional<Domains> domains = presolve(model, config.presolve, resources);
    if (!domains) throw InternalError("presolve refutes a puzzle that has a solution");
    const std::unique_ptr<Engine> engine = load_engine(model, std::move(*domains), config, resources);
    while (!ambiguity.fixed.empty()) {
        engine->add_clause(differing_from(solution, ambiguity.fixed));
        const Verdict verdict = engine->solve({}, {resources.deadline, std::nullopt});
        if (verdict == Verdict::unknown)
            throw Stopped(engine->stop_reason().empty() ? resources.deadline.reason()
                                                        : engine->stop_reason());
        if (verdict == Verdict::unsatisfiable) break;

        const Assignment other = checked_solution(puzzle, engine->solution());
        const auto differs = [&](Var x) { return other[x.index] != solution[x.index]; };
        if (std::erase_if(ambiguity.fixed, differs) == 0)
            throw InternalError("an engine repeated a solution");
        if (!ambiguity.other) ambiguity.other = other;
    }
    ambiguity.is_complete = true;
}

/// The premises conflict with there being another solution, and one that is in no such conflict can go.
void find_redundancy(const Puzzle& puzzle, const Premises& premises, const Assignment& solution,
                     const Config& config, const Resources& resources, Redundancy& redundancy) {
    Model model = puzzle.model({Use::count, resources.deadline});
    model.add({differing_from(solution, counted_variables(puzzle))});
    PremiseSolver solver(std::move(model), premises, config, resources);
    const PremiseSet all = solver.all();
    PremiseSet needed = premises.indispensable;
    PremiseSet untried = without(all, needed);
    while (!untried.empty()) {
        PremiseSet rest = without(all, std::span(untried).first(1));
        if (solver.solve(rest, std::span(untried).first(1))) {
            needed.insert(std::ranges::lower_bound(needed, untried.front()), untried.front());
            untried.erase(untried.begin());
        } else {
            untried = without(untried, without(all, rest));
            redundancy.each_alone = without(without(all, untried), needed);
        }
    }
    redundancy.has_all_alone = true;
    PremiseSet kept = all;
    shrink(solver, kept, needed);
    redundancy.together = without(all, kept);
    redundancy.is_complete = true;
}

}  // namespace puzzlesat::solve
