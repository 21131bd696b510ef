#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "experiments/study/results.hpp"

namespace puzzlesat::experiments {

/// The results of each study in these files, whatever their order, and those of each file from `compare`.
/// Throws UserError, and Stopped.
std::vector<Results> read_results(std::span<const std::string> paths, const CancelFlag* cancel);

}  // namespace puzzlesat::experiments
