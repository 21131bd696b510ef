#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "layers.hpp"

namespace puzzlesat::experiments {

/// A figure and its 95% confidence interval. An end is missing where the data set no limit.
struct Estimate {
    double value = 0;
    std::optional<double> low = std::nullopt;
    std::optional<double> high = std::nullopt;

    // Whether runs that were cut short may hide a higher or a lower value.
    bool may_be_higher = false;
    bool may_be_lower = false;
};

/// A measurement. If it is censored, the true value is at least this.
struct Observation {
    double value;
    bool is_censored;
};

/// With Wilson's interval, widened so that the `undecided` could go either way. `total` must not be 0.
Estimate estimate_share(std::size_t yes, std::size_t undecided, std::size_t total);

/// The interval lies between two order statistics, so it assumes no distribution, and needs six observations.
/// There must be one.
Estimate estimate_median(std::span<const Observation> observations);

/// The interval is from a seeded bootstrap, as efforts have long tails, and needs six observations. There
/// must be one.
Estimate estimate_mean(std::span<const Observation> observations);

/// The geometric mean of the ratios of pairs, with Student's interval on their logarithms from six pairs on.
/// There must be one, and all values must be above 0.
Estimate estimate_ratio(std::span<const Observation> above, std::span<const Observation> below);

/// Wilcoxon's test, two-sided: the chance of ranks as lopsided as those of these differences, if each were as
/// likely to have the other sign. It is exact for up to 100 that are not 0.
double signed_rank_test(std::span<const double> differences);

std::string p_value_text(double chance);

}  // namespace puzzlesat::experiments
