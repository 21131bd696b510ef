#include "propagation/presolve.hpp"

#include <utility>

#include "propagation/propagator.hpp"

namespace puzzlesat {

namespace {

bool has_empty_domain(const Domains& domains) {
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (domains.size(Var{i}) == 0) return true;
    }
    return false;
}

bool is_refuted(Var x, int value, DomainStore& store, Propagator& propagator) {
    const std::size_t mark = store.changes();
    const bool refuted = !store.assign(x, value) || !propagator.propagate();
    propagator.undo(mark);
    return refuted;
}

/// Goes round the variables with two values until a whole round removes none. False at a dead end.
bool probe(DomainStore& store, Propagator& propagator) {
    const Domains& domains = store.domains();
    const int count = domains.variable_count();
    for (int i = 0, in_vain = 0; in_vain < count; i = (i + 1) % count, ++in_vain) {
        const Var x{i};
        if (domains.size(x) != 2) continue;
        for (const int value : {domains.min(x), domains.max(x)}) {
            if (!is_refuted(x, value, store, propagator)) continue;
            if (!store.remove(x, value) || !propagator.propagate()) return false;
            in_vain = 0;
            break;
        }
    }
    return true;
}

bool narrow(PresolveLevel level, DomainStore& store, Propagator& propagator) {
    if (!propagator.propagate()) return false;
    if (level == PresolveLevel::singles) return true;
    // Probing goes first, because it settles most small puzzles for less than matching costs.
    while (level != PresolveLevel::probe || probe(store, propagator)) {
        const std::size_t before = store.changes();
        if (!propagator.propagate_with_matching()) return false;
        if (level == PresolveLevel::gac || store.changes() == before) return true;
    }
    return false;
}

}  // namespace

std::optional<Domains> presolve(const Model& model, PresolveLevel level, const Deadline& deadline) {
    if (level == PresolveLevel::none) return model.domains();
    if (has_empty_domain(model.domains())) return std::nullopt;
    DomainStore store(model.domains());
    Propagator propagator(model, store, deadline);
    if (!narrow(level, store, propagator)) return std::nullopt;
    return std::move(store).release();
}

}  // namespace puzzlesat
