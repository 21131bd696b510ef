#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// Encodes the model straight into an embedded CaDiCaL.
std::unique_ptr<Engine> load_sat_engine(const Model& model, Domains domains, const Config& config,
                                        const Resources& resources);

}  // namespace puzzlesat::engines
