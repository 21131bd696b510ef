#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// Local search. It finds solutions and proves nothing: where there is none left, it runs out of steps.
std::unique_ptr<Engine> load_local_engine(const Model& model, Domains domains, const Config& config);

}  // namespace puzzlesat::engines
