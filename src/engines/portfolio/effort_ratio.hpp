#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "model/model.hpp"

namespace puzzlesat::engines {

/// How many steps of the reinforced walk take about as long as what SAT does. Fitted to Sudoku and Latin
/// squares of sides 25 to 81, where it is mostly right to within a half.
class EffortRatio {
public:
    EffortRatio(const Model& model, const Domains& domains) {
        for (int i = 0; i < domains.variable_count(); ++i) {
            if (domains.is_fixed(Var{i})) continue;
            ++open_;
            candidates_ += domains.size(Var{i});
        }
        double mentions = 0;
        for (const Constraint& constraint : model.constraints())
            for_each_variable(constraint, [&](Var) { ++mentions; });
        groups_each_ = 1 + mentions / std::max(model.variable_count(), 1);
    }

    /// For encoding, which the walk may make needless by going first.
    [[nodiscard]] double head_start() const { return std::clamp(candidates_, 300.0, 1200.0) * open_; }

    [[nodiscard]] double after(std::uint64_t conflicts) const {
        return head_start() + 190 * std::sqrt(candidates_) / groups_each_ * static_cast<double>(conflicts);
    }

    /// Shorter turns would be spent on refilling the caches.
    [[nodiscard]] double shortest_turn() const { return 100 * open_; }

    /// About a quarter of a second. What is solved sooner has the same answer with any number of threads.
    [[nodiscard]] double before_racing() const { return 6e7 * open_ / std::max(candidates_, 1.0); }

private:
    double open_ = 0;
    double candidates_ = 0;
    double groups_each_;  ///< A candidate's variable and slots, which a step's time grows with.
};

}  // namespace puzzlesat::engines
