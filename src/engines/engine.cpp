#include "engines/engine.hpp"

#include <utility>

#include "engines/backtrack/backtrack_engine.hpp"
#include "engines/local/local_engine.hpp"
#include "engines/sat/sat_engine.hpp"

namespace puzzlesat {

std::unique_ptr<Engine> load_engine(const Model& model, Domains domains, const Config& config,
                                    const Deadline& deadline) {
    if (config.effective_engine() == EngineChoice::backtrack) {
        return load_backtrack_engine(model, std::move(domains), config, deadline);
    }
    if (config.effective_engine() == EngineChoice::local)
        return load_local_engine(model, std::move(domains), config);
    return load_sat_engine(model, std::move(domains), config, deadline);
}

}  // namespace puzzlesat
