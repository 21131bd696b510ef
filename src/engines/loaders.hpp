// The engines that `load_engine` chooses from.
#pragma once

#include "engines/engine.hpp"

namespace puzzlesat::engines {

/// Encodes the model straight into an embedded CaDiCaL.
std::unique_ptr<Engine> load_sat_engine(const Model& model, Domains domains, const Config& config,
                                        const Resources& resources);

/// The same formula, for the configured outside solver.
std::unique_ptr<Engine> load_outside_engine(const Model& model, Domains domains, const Config& config,
                                            const Resources& resources);

/// The configured engine, on a shuffled copy of the model.
std::unique_ptr<Engine> load_shuffled_engine(const Model& model, const Domains& domains, const Config& config,
                                             const Resources& resources);

/// Establishes the configured consistency, and then searches depth first.
std::unique_ptr<Engine> load_backtrack_engine(const Model& model, Domains domains, const Config& config,
                                              const Deadline& deadline);

/// Backtracking with bit-set propagators, for a model that `has_bit_filters`. If the configured engine is
/// SAT, the two share a thread by counts of their effort, and the first answer wins. The search goes first,
/// by default for about as much work as it takes to encode a 9x9 grid.
std::unique_ptr<Engine> load_bit_set_engine(const Model& model, Domains domains, const Config& config,
                                            const Resources& resources, std::uint64_t head_start = 200'000);

/// Local search. It finds solutions and proves nothing: where there is none left, it runs out of steps.
std::unique_ptr<Engine> load_local_engine(const Model& model, Domains domains, const Config& config);

/// SAT and the configured walk on one model of AllDifferent and NotEqual; the first answer wins.
///
/// They share a thread by counts of their effort, so a seed gives the same answer on
/// every run. Once a search has gone on for a while, walks race on the idle cores instead, if there are
/// any.
///
/// The walk hands SAT nothing, because a state with few conflicts is seldom near a solution: the formula cut
/// down to the walk's favoured candidates mostly has none, and as phases the state does not help either.
std::unique_ptr<Engine> load_portfolio(const Model& model, Domains domains, const Config& config,
                                       const Executor& executor);

}  // namespace puzzlesat::engines
