#include "propagation/consistency.hpp"

#include <utility>

#include "propagation/path_consistency.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

Tightened establish(Consistency level, const Model& model, Domains domains, const Deadline& deadline) {
    Propagator propagator(model, std::move(domains), {.inference = Inference::ac3, .joint_pairs = true},
                          deadline);
    const bool possible = propagator.propagate(deadline);
    const std::uint64_t revisions = propagator.revisions();
    Tightened result;
    if (possible && level == Consistency::path) {
        result = make_path_consistent(propagator, deadline);
    } else if (possible) {
        result.domains = propagator.domains();
    }
    result.revisions += revisions;
    result.pruned += propagator.store().removed_since(propagator.unary_changes());
    return result;
}

}  // namespace puzzlesat::propagation
