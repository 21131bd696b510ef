#include "engines/brancher.hpp"

#include "propagation/propagator.hpp"

namespace puzzlesat::engines {

Brancher::Brancher(const Model& model, std::span<const Var> vars, std::uint64_t seed)
    : guidance_(model.guidance()), random_(seed) {
    if (!guidance_.leads_search()) return;
    std::vector<bool> is_allowed(model.variable_count(), vars.empty());
    for (const Var x : vars) is_allowed[x.index] = true;
    std::erase_if(guidance_.warm_start, [&](const Condition& each) { return !is_allowed[each.var.index]; });
    for (SearchPhase& phase : guidance_.phases)
        std::erase_if(phase.vars, [&](Var x) { return !is_allowed[x.index]; });

    degrees_.resize(model.variable_count());
    dead_ends_.resize(model.variable_count());
    for (const Constraint& constraint : model.constraints())
        for_each_variable(constraint, [&](Var x) { ++degrees_[x.index]; });
    for (const Global& global : model.globals()) {
        for (const Term x : terms_of(global)) ++degrees_[x.var.index];
    }
}

std::vector<Condition> first_dive(const Model& model, const Domains& domains, std::uint64_t seed,
                                  const Deadline& deadline) {
    Propagator propagator(model, domains, {.inference = Inference::ac3}, deadline);
    Brancher brancher(model, {}, seed);
    Brancher::Place place;
    std::vector<Condition> decisions;
    for (bool is_alive = propagator.propagate(deadline); is_alive;) {
        const std::optional<Condition> decision = brancher.next(propagator.domains(), place);
        if (!decision) break;
        const Propagator::Mark before = propagator.mark();
        for (const Condition& tried : {*decision, negation(*decision)}) {
            propagator.enforce(tried);
            is_alive = propagator.propagate(deadline);
            if (is_alive) {
                decisions.push_back(tried);
                break;
            }
            propagator.undo(before);
        }
    }
    return decisions;
}

}  // namespace puzzlesat::engines
