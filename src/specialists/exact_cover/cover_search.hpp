#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "base/flat_lists.hpp"
#include "model/model.hpp"

namespace puzzlesat::specialists {

/// Choose candidates so that each group has exactly one.
struct CoverProblem {
    static constexpr int no_group = -1;

    struct Candidate {
        std::array<int, 4> groups;  ///< The last may be `no_group`.
        bool is_likely;             ///< It is tried first.
    };

    int group_count = 0;
    std::vector<Candidate> candidates;
    bool must_differ = false;  ///< The likely candidates are a cover, and another is wanted.
};

struct CoverAnswer {
    Verdict verdict;
    std::int64_t effort;  ///< In about nanoseconds.
    std::vector<int> chosen;
};

/// Conflict-driven search that knows groups as such, and so starts in microseconds. CaDiCaL cannot do this
/// job: where it gives up differs between its versions, and a seed must give the same puzzle everywhere.
/// Throws Stopped.
CoverAnswer search_cover(const CoverProblem& problem, std::int64_t most_decisions, const Deadline& deadline);

}  // namespace puzzlesat::specialists
