#pragma once

#include <functional>
#include <optional>

#include "engines/search.hpp"

namespace puzzlesat {

/// Receives a better solution and returns its cost, which is at most the objective's value in it.
using ImprovementVisitor = std::function<int(const Assignment&)>;

/// Minimises the model's objective on one incremental engine. It asks for a solution below the best so far,
/// and while that is hard, takes turns at raising the lower bound. `known_cost` is that of a solution found
/// elsewhere; the model then need hold only the cheaper ones.
SearchReport minimise(const Model& model, std::optional<int> known_cost, const Config& config,
                      const Resources& resources, const ImprovementVisitor& visit,
                      const EngineLoader& load = load_engine);

}  // namespace puzzlesat
