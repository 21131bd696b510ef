#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// The bipartite graph of an AllDifferent constraint: which terms can take which value.
/// Fixed terms and their values are part of it. `build` reuses the memory of the previous graph.
class ValueGraph {
public:
    /// `between` is called after each 64 values, and may throw to abandon the graph.
    void build(std::span<const Term> terms, const Domains& domains,
               const std::function<void()>& between = {});

    /// The values that some term can take, offset included, in rising order.
    [[nodiscard]] std::span<const int> values() const { return values_; }
    [[nodiscard]] int value_count() const { return static_cast<int>(values_.size()); }

    /// The indices of the terms that can take `values()[value_index]`, in rising order.
    [[nodiscard]] std::span<const int> takers(int value_index) const {
        return std::span(takers_).subspan(starts_[value_index],
                                          starts_[value_index + 1] - starts_[value_index]);
    }

private:
    std::vector<int> values_;
    std::vector<std::size_t> starts_;
    std::vector<int> takers_;
    std::vector<Domains::Word> windows_;
};

/// A range that holds every value of every term.
ValueRange value_range(std::span<const Term> terms, const Domains& domains);

}  // namespace puzzlesat::model
