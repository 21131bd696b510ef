#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// Establishes the configured consistency, and then searches depth first.
std::unique_ptr<Engine> load_backtrack_engine(const Model& model, Domains domains, const Config& config,
                                              const Deadline& deadline);

}  // namespace puzzlesat::engines
