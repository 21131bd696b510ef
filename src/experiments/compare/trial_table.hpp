#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "experiments/compare/cross_validation.hpp"

namespace puzzlesat::experiments {

/// The trials of one puzzle as text. Its widths are known beforehand, so each row can appear as its run ends.
class TrialTable {
public:
    TrialTable(std::span<const Configuration> configurations, bool counts);

    [[nodiscard]] std::string header() const;
    [[nodiscard]] std::string row(const Trial& trial) const;

    /// Why runs gave up, and what the cross-validation found.
    [[nodiscard]] static std::string footer(std::span<const Trial> trials,
                                            const std::optional<Disagreement>& disagreement);

private:
    std::size_t label_width_;
    bool counts_;
};

std::size_t widest_label(std::span<const Configuration> configurations);

}  // namespace puzzlesat::experiments
