#pragma once

#include <span>

#include "base/flat_lists.hpp"
#include "model/model.hpp"

namespace puzzlesat::model {

/// For each variable, the indices of the constraints that mention it: rising, once for each mention.
class Occurrences {
public:
    explicit Occurrences(const Model& model)
        : constraints_(model.variable_count(), [&](auto add) {
              for (int index = 0; index < std::ssize(model.constraints()); ++index) {
                  for_each_variable(model.constraints()[index], [&](Var x) { add(x.index, index); });
              }
          }) {}

    [[nodiscard]] std::span<const int> of(Var x) const { return constraints_[x.index]; }

private:
    FlatLists<int> constraints_;
};

}  // namespace puzzlesat::model
