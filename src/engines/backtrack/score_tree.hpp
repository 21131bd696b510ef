#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <limits>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::engines {

/// A tournament among numbered scores: the lowest is at hand, and a change costs a logarithm. Node i has the
/// children 2i and 2i + 1, and holds the lower of their scores; the leaves fill the second half.
class ScoreTree {
public:
    static constexpr double absent = std::numeric_limits<double>::infinity();

    explicit ScoreTree(std::size_t count)
        : first_leaf_(std::bit_ceil(count)), scores_(2 * first_leaf_, absent) {}

    void set(std::size_t number, double score) {
        for (std::size_t node = first_leaf_ + number; node > 0 && scores_[node] != score; node /= 2) {
            scores_[node] = score;
            score = std::min(score, scores_[node ^ 1U]);
        }
    }

    [[nodiscard]] bool empty() const { return scores_[1] == absent; }

    /// The first of those with the lowest score.
    [[nodiscard]] std::size_t lowest() const {
        std::size_t node = 1;
        while (node < first_leaf_) node = 2 * node + (scores_[2 * node] == scores_[node] ? 0 : 1);
        return node - first_leaf_;
    }

private:
    std::size_t first_leaf_;
    std::vector<double> scores_;
};

}  // namespace puzzlesat::engines
