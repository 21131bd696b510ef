#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "platform/executor.hpp"
#include "platform/instruction_set.hpp"
#include "puzzles/place.hpp"

namespace puzzlesat::specialists {

/// The squares of a row that a queen attacks or stands on. Bit c is column c, and bits past the board may be
/// set.
std::uint32_t attacked_in_row(Place queen, int row);

/// Gets the number of solutions found since its last call, and returns whether to go on.
using Tally = std::function<bool(std::uint64_t)>;

/// Counts the ways to fill the other rows of a board of up to 32. False if the tally stopped it.
bool count_completions(int size, std::span<const Place> queens, const Tally& tally,
                       InstructionSet instructions);

/// Counting the solutions of a board, with a bit for each square of a row.
struct QueensCounter {
    static constexpr int smallest_size = 4;
    static constexpr int largest_size = 32;

    struct Result {
        std::uint64_t count;  ///< If it is not complete, there are at least so many.
        bool is_complete;
    };

    int size;
    std::span<const Place> placed = {};  ///< They must not attack each other.
    std::optional<std::uint64_t> limit = std::nullopt;
    Executor executor = {};
    InstructionSet instructions = best_instruction_set();

    [[nodiscard]] Result count_all(const Deadline& deadline) const;

    /// Turned and mirrored images count as one. No queen may be placed.
    [[nodiscard]] Result count_distinct(const Deadline& deadline) const;
};

}  // namespace puzzlesat::specialists
