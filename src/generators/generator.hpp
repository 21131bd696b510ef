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
#include "base/settings.hpp"
#include "platform/line_reader.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::generators {

/// A puzzle that was made, or why there is none.
struct GeneratedPuzzle {
    /// A JSON field.
    using Fact = std::pair<std::string_view, std::variant<bool, double, std::string_view>>;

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

/// What `study` needs to know to sweep a generator's `--size` and one of its densities.
struct SweepSpec {
    std::string_view defaults;  ///< Options of the generator, as `name=value` between spaces.
    int largest_size;           ///< 0 if it cannot be swept.
    /// A density that counts parts of the puzzle, and so may be given as a share of the most that a size has.
    struct {
        std::string_view option = {};
        int (*most)(int size) = nullptr;
    } count = {};
    /// An option that may state the size in place of `--size`. `size_of` throws UserError for a bad value.
    struct {
        std::string_view option = {};
        int (*size_of)(const std::string& value) = nullptr;
    } shape = {};
    std::string_view ratio_label = "constraints / variables";  ///< What its `--ratio` is, for a chart.
};

/// How one kind of puzzle is generated.
struct GeneratorSpec {
    std::span<const OptionSpec> options;
    /// The input is null unless the user gave one. Throws UserError if a setting is bad.
    std::unique_ptr<Generator> (*make)(const Settings& settings, std::unique_ptr<LineReader> input);
    SweepSpec sweep;
    std::string_view alias = {};  ///< Another name of the kind, for what this makes by default.
};

}  // namespace puzzlesat::generators
