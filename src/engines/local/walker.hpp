#pragma once

#include <cstddef>
#include <cstdint>

#include "base/deadline.hpp"
#include "engines/hints.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// One kind of local search, on one problem.
class Walker {
public:
    Walker() = default;
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    virtual ~Walker() = default;

    /// Starts afresh. If this throws Stopped, it must be called again.
    virtual void start(const Hints& hints, const Deadline& deadline) = 0;

    /// Takes from one step to `most`, and says how many. Needs `can_step`.
    virtual std::uint64_t advance(std::uint64_t most) = 0;

    /// In the walk's own measure. 0 means a solution.
    [[nodiscard]] virtual std::int64_t conflicts() const = 0;
    [[nodiscard]] virtual bool can_step() const = 0;
    [[nodiscard]] virtual std::size_t movable_count() const = 0;

    /// Once there are no conflicts.
    [[nodiscard]] virtual const Assignment& values() const = 0;
};

}  // namespace puzzlesat::engines
