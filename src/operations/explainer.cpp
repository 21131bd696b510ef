#include "operations/explainer.hpp"

#include <memory>

#include "solve/run.hpp"

namespace puzzlesat::operations {

namespace {

class Explainer {
public:
    Explainer(const Request& request, const Puzzle& puzzle, const Questions& questions,
              const Resources& resources, const ExplainHooks& hooks)
        : kind_(*request.kind),
          puzzle_(puzzle),
          questions_(questions),
          resources_(resources),
          hooks_(hooks),
          config_(make_plan(request.options, kind_, &puzzle).config) {}

    Explanation run() && {
        if (questions_.suggest && puzzle_.as<HasCandidates>() == nullptr)
            throw Refusal("--suggest is for grids of numbers");
        // A puzzle that has no such model is refused before any search.
        const DeferredDelete model(
            std::make_shared<const Model>(puzzle_.model({Use::count, resources_.deadline})), resources_);
        found_.record = hooks_.solve();
        const auto* stated = puzzle_.as<HasPremises>();
        if (stated != nullptr && found_.record.status != Status::unknown)
            found_.premises = stated->premises();
        const auto* source = puzzle_.as<HasSourcePremises>();
        if (source != nullptr && found_.record.status == Status::unsatisfiable)
            found_.premises = source->premises();
        try {
            if (found_.record.solution) explain_solution(*model, *found_.record.solution);
            if (found_.record.status == Status::unsatisfiable)
                find_conflict(puzzle_, found_.premises, config_, resources_, found_.conflict.emplace());
            found_.is_complete = found_.record.status != Status::unknown;
        } catch (const Stopped& stop) {
            found_.record.message = stop.what();
        }
        if (found_.ambiguity && !found_.ambiguity->other) found_.ambiguity.reset();
        if (found_.ambiguity) note_differences(*found_.ambiguity);
        return std::move(found_);
    }

private:
    void explain_solution(const Model& model, const Assignment& solution) {
        // The steps go out as they come, so it must be known by then whether there are several solutions.
        Ambiguity& ambiguity = found_.ambiguity.emplace();
        const auto settle = [&] { find_ambiguity(puzzle_, model, solution, config_, resources_, ambiguity); };
        ambiguity.other = look_for_another(kind_, puzzle_, solution, resources_.deadline);
        if (!ambiguity.other) settle();
        if (!ambiguity.other) found_.is_unique = true;
        if (questions_.hint) return give_hint(solution);
        if (questions_.steps && kind_.specialists.steps != nullptr) give_steps(solution);
        if (questions_.suggest && ambiguity.other) {
            found_.suggestions = suggest_givens(puzzle_, config_, resources_);
            return;
        }
        if (!ambiguity.is_complete) settle();
        if (questions_.redundant && !ambiguity.other)
            find_redundancy(puzzle_, found_.premises, solution, config_, resources_,
                            found_.redundancy.emplace());
    }

    void note_differences(Ambiguity& ambiguity) {
        found_.is_unique = false;
        for (const Var x : counted_variables(puzzle_)) {
            if ((*ambiguity.other)[x.index] != (*found_.record.solution)[x.index])
                ambiguity.differing.push_back(x);
        }
    }

    [[nodiscard]] std::unique_ptr<StepSource> steps_to(const Assignment& solution) const {
        return kind_.specialists.steps(puzzle_, solution, found_.is_unique.has_value(), resources_.deadline);
    }

    void give_steps(const Assignment& solution) {
        const std::unique_ptr<StepSource> source = steps_to(solution);
        hooks_.take_steps(*source, found_.is_unique.has_value());
        if (found_.is_unique) found_.grade = source->hardest();
    }

    /// It gives nothing else away.
    void give_hint(const Assignment& solution) {
        if (!hooks_.take_steps(*steps_to(solution), found_.is_unique.has_value())) return;
        found_.is_unique = found_.is_unique.value_or(false);
        found_.ambiguity.reset();
        found_.record.solution.reset();
    }

    const Kind& kind_;
    const Puzzle& puzzle_;
    const Questions& questions_;
    const Resources& resources_;
    const ExplainHooks& hooks_;
    Config config_;
    Explanation found_;
};

}  // namespace

void Questions::check(const Kind& kind) const {
    if (hint && (redundant || suggest)) throw UserError("--hint does not go with --redundant or --suggest");
    if (hint && kind.specialists.steps == nullptr)
        throw UserError("--hint is for grids of numbers with houses");
}

Explanation explain(const Request& request, const Puzzle& puzzle, const Questions& questions,
                    const Resources& resources, const ExplainHooks& hooks) {
    return Explainer(request, puzzle, questions, resources, hooks).run();
}

}  // namespace puzzlesat::operations
