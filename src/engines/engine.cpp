#include "engines/engine.hpp"

#include <utility>

#include "engines/sat/sat_engine.hpp"

namespace puzzlesat {

std::unique_ptr<Engine> load_engine(const Model& model, Domains domains, const Config& config,
                                    const Deadline& deadline) {
    return load_sat_engine(model, std::move(domains), config, deadline);
}

}  // namespace puzzlesat
