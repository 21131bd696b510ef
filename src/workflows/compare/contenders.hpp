#pragma once

#include <string>
#include <vector>

#include "workflows/commands.hpp"

namespace puzzlesat {

/// One configuration in a comparison.
struct Contender {
    std::string options;  ///< As `--with` takes them.
    Config config;

    [[nodiscard]] std::string label() const { return options.empty() ? "(defaults)" : options; }

    /// Presolve and the native engines share their propagators. Only this kind of run owes nothing to them.
    [[nodiscard]] bool is_independent() const {
        return config.effective_engine() == EngineChoice::sat && config.presolve == PresolveLevel::none;
    }
};

/// Those that the user named, or else the default set. Throws UserError for a bad `--with`.
std::vector<Contender> choose_contenders(const Job& job, const CompareOptions& options);

}  // namespace puzzlesat
