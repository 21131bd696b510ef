#include "propagation/presolve.hpp"

#include <utility>

#include "platform/executor.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

namespace {

bool is_refuted(Var x, Value value, Propagator& propagator, const Deadline& deadline) {
    const Propagator::Mark mark = propagator.mark();
    propagator.assign(x, value);
    const bool refuted = !propagator.propagate(deadline);
    propagator.undo(mark);
    return refuted;
}

/// Goes round the variables with two values until a whole round removes none. False at a dead end.
bool probe(Propagator& propagator, const Deadline& deadline) {
    const Domains& domains = propagator.domains();
    const int count = domains.variable_count();
    for (int i = 0, in_vain = 0; in_vain < count; i = (i + 1) % count, ++in_vain) {
        const Var x{i};
        if (domains.size(x) != 2) continue;
        for (const Value value : {domains.min(x), domains.max(x)}) {
            if (!is_refuted(x, value, propagator, deadline)) continue;
            propagator.enforce({x, Relation::not_equal, value});
            if (!propagator.propagate(deadline)) return false;
            in_vain = 0;
            break;
        }
    }
    return true;
}

bool narrow(PresolveLevel level, Propagator& propagator, const Deadline& deadline) {
    if (!propagator.propagate(deadline)) return false;
    if (level == PresolveLevel::singles) return true;
    while (!propagator.assigned().open().empty()) {
        propagator.settle_root();
        // Probing goes first, because it settles most small puzzles for less than matching costs.
        if (level == PresolveLevel::probe && !probe(propagator, deadline)) return false;
        const std::size_t before = propagator.store().changes();
        propagator.switch_to(Inference::gac);
        if (!propagator.propagate(deadline)) return false;
        if (level == PresolveLevel::gac || propagator.store().changes() == before) break;
        propagator.switch_to(Inference::ac3);
    }
    return true;
}

}  // namespace

std::optional<Domains> presolve(const Model& model, PresolveLevel level, const Resources& resources) {
    const Deadline& deadline = resources.deadline;
    if (level == PresolveLevel::none) return model.domains();
    deadline.check();
    const Techniques techniques{.inference = Inference::ac3, .hidden_singles = true};
    const DeferredDelete propagator(
        std::make_shared<Propagator>(model, model.domains(), techniques, deadline), resources);
    if (!narrow(level, *propagator, deadline)) return std::nullopt;
    return std::move(*propagator).release();
}

}  // namespace puzzlesat::propagation
