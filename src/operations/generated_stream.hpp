#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <unordered_set>

#include "generators/generator.hpp"
#include "operations/request.hpp"

namespace puzzlesat::operations {

/// The name of a generated puzzle, by its number from 1.
inline Location generated_place(std::uint64_t number) {
    return {"generated", number};
}

/// The puzzles of a request's generator in order, made on all of its threads. Each depends on the seed and on
/// its place alone, so a longer run begins with the puzzles of a shorter one.
class GeneratedStream {
public:
    /// The request must outlive it. The input may be null. Throws UserError if that or a setting is bad.
    GeneratedStream(const Request& request, std::unique_ptr<LineReader> input, std::uint64_t count);

    /// One with a puzzle, whose solution has been checked. Nothing at the end, or after a failure.
    std::optional<GeneratedPuzzle> next();

    [[nodiscard]] std::uint64_t total() const { return total_; }
    [[nodiscard]] std::uint64_t taken() const { return taken_; }
    [[nodiscard]] bool knows_solutions() const { return generator_->knows_solutions(); }

    /// Why it ended early, if it did.
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    void make_more(std::uint64_t repeats);
    [[nodiscard]] std::vector<GeneratedPuzzle> make_checked(std::uint64_t first, std::uint64_t end) const;

    const Request& request_;
    std::unique_ptr<Generator> generator_;
    std::uint64_t total_;
    std::uint64_t taken_ = 0;
    std::uint64_t drawn_ = 0;  ///< With the repeats that were left out.
    std::unordered_set<std::uint64_t> fingerprints_;
    std::deque<GeneratedPuzzle> ready_;
    std::string failure_;
    std::size_t batches_each_ = 1;  ///< For each thread, before all wait for each other.
};

/// All but its solution. The entry holds its puzzle.
Json generated_fields(const Request& request, const Entry& entry, const GeneratedPuzzle& generated);

}  // namespace puzzlesat::operations
