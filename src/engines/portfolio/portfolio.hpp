#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// SAT and the configured walk on one model of AllDifferent and NotEqual; the first answer wins.
///
/// They share a thread by counts of their effort, about half and half, so a seed gives the same answer on
/// every run. Once a search has gone on for a while, walks race on the idle cores instead, if there are
/// any.
///
/// The walk hands SAT nothing, because a state with few conflicts is seldom near a solution: the formula cut
/// down to the walk's favoured candidates mostly has none, and as phases the state does not help either.
std::unique_ptr<Engine> load_portfolio(const Model& model, Domains domains, const Config& config,
                                       const Executor& executor);

}  // namespace puzzlesat::engines
