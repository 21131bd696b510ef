#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/model.hpp"

namespace puzzlesat {

/// For each variable, the indices of the constraints that mention it: rising, once for each mention.
class Occurrences {
public:
    explicit Occurrences(const Model& model);

    [[nodiscard]] std::span<const int> of(Var x) const {
        return std::span(constraints_).subspan(starts_[x.index], starts_[x.index + 1] - starts_[x.index]);
    }

private:
    std::vector<std::size_t> starts_;
    std::vector<int> constraints_;
};

}  // namespace puzzlesat
