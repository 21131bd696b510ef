#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/random.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// A puzzle that was made, or why there is none.
struct GeneratedPuzzle {
    /// A JSON field.
    using Fact = std::pair<std::string_view, std::variant<bool, std::string_view>>;

    std::unique_ptr<const Puzzle> puzzle;
    std::optional<Assignment> solution = std::nullopt;
    std::string message = {};  ///< With a puzzle: what it may lack of what was asked.
    std::vector<Fact> facts = {};
    std::optional<std::uint64_t> fingerprint = std::nullopt;  ///< Set if a run must not hold it twice.
};

/// Which puzzle to make. A generator's result depends on nothing else, on any platform.
struct PuzzleSeed {
    std::uint64_t index;
    std::uint64_t seed;
};

/// For the puzzle at this place, from 0, among those of a user's seed.
inline PuzzleSeed puzzle_seed(std::uint64_t seed, std::uint64_t index) {
    return {index, hash_of(std::array{seed, index})};
}

/// Makes puzzles of one kind, on any number of threads at once.
class Generator {
public:
    Generator() = default;
    Generator(const Generator&) = delete;
    Generator& operator=(const Generator&) = delete;
    virtual ~Generator() = default;

    /// One for each seed, or fewer if the last has no puzzle. It may throw Stopped.
    [[nodiscard]] virtual std::vector<GeneratedPuzzle> make(std::span<const PuzzleSeed> seeds,
                                                            const Deadline& deadline) const = 0;

    /// How many seeds it is worth handing over together.
    [[nodiscard]] virtual std::size_t best_batch() const { return 1; }

    /// If it varies given puzzles, how many those are. It takes them in turn.
    [[nodiscard]] virtual std::size_t originals() const { return 1; }

    [[nodiscard]] virtual bool knows_solutions() const = 0;
};

}  // namespace puzzlesat
