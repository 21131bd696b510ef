#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// SAT and the configured walk on one model of AllDifferent and NotEqual; the first answer wins.
///
/// They share a thread by counts of their effort, about half and half, so a seed gives the same answer on
/// every run. Once a search has gone on for a while, walks race on the idle cores instead, if there are
/// any.
std::unique_ptr<Engine> load_portfolio(const Model& model, Domains domains, const Config& config,
                                       const Executor& executor);

}  // namespace puzzlesat::engines
