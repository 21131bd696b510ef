#pragma once

#include <cstddef>
#include <string>

#include "puzzles/kind.hpp"

namespace puzzlesat {

/// Consecutive puzzles of an input that a kernel answers together, which is much quicker than one by one.
class Bundle {
public:
    Bundle() = default;
    Bundle(const Bundle&) = delete;
    Bundle& operator=(const Bundle&) = delete;
    virtual ~Bundle() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;

    /// Takes a fraction of a second at most: a puzzle that needs longer is left without an answer.
    virtual void run_kernel(KernelGoal goal) = 0;

    /// Appends what `--output line` prints for a puzzle, if that is a checked solution or a count above 0.
    virtual bool append_line(std::size_t index, std::string& text) const = 0;

    /// A puzzle as a reader gives it, and its answer if there is one.
    [[nodiscard]] virtual Entry entry(std::size_t index) const = 0;
};

}  // namespace puzzlesat
