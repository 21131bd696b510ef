#pragma once

#include <span>
#include <string>

#include "experiments/compare/cross_validation.hpp"
#include "experiments/text_table.hpp"

namespace puzzlesat::experiments {

/// The trials of one puzzle as text: their answers and efforts as they end, and then what each took.
class TrialTable {
public:
    TrialTable(std::span<const Configuration> configurations, bool counts);

    [[nodiscard]] std::string header() const { return efforts_.header(); }
    [[nodiscard]] std::string row(const Trial& trial) const;

    /// The second table, why runs gave up, and what the cross-validation found.
    [[nodiscard]] std::string footer(std::span<const Trial> trials,
                                     const std::optional<Disagreement>& disagreement) const;

private:
    bool counts_;
    bool has_walk_;
    LabelledTable efforts_;
    LabelledTable costs_;
};

std::size_t widest_label(std::span<const Configuration> configurations);

}  // namespace puzzlesat::experiments
