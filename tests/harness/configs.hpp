#pragma once

#include <string>
#include <vector>

#include "engines/search.hpp"
#include "harness/models.hpp"
#include "solve/run.hpp"

namespace puzzlesat::test {

/// From options as the command line takes them.
Config config_of(const std::string& options);
Options options_of(const std::string& text, Use use = Use::solve);

/// Planned and run, with no limit.
Result solved(const Kind& kind, const Puzzle& puzzle, const Options& options = {},
              const SolutionVisitor& visit = {});

/// The options that make this Config.
std::string describe(const Config& config);

/// Each inference, with and without hidden singles and naked pairs.
std::vector<Techniques> all_techniques();

/// Every combination of the backtracking options, without presolve and with a restart at every chance.
std::vector<Config> all_backtracking();

/// Solutions in the order found.
struct Found {
    std::vector<Assignment> solutions;
    SearchReport report;
};
Found find_first(const Model& model, const Config& config);
Found find_all(const Model& model, const Config& config);

}  // namespace puzzlesat::test
