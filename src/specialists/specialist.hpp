#pragma once

#include <functional>
#include <memory>
#include <span>

#include "base/big_count.hpp"
#include "engines/config.hpp"
#include "platform/executor.hpp"
#include "puzzles/puzzle.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::specialists {

/// What a specialist is asked.
struct Goal {
    Use use = Use::solve;
    std::optional<std::uint64_t> limit = std::nullopt;  ///< A count may stop here.
    std::uint64_t seed = 0;
    bool is_engine_named = false;
};

/// What a specialist found, without a model.
struct Answer {
    std::string_view name;
    std::optional<Assignment> solution = std::nullopt;  ///< Nothing if there is none; a count needs none.
    std::optional<Value> lower_bound = std::nullopt;    ///< Set if the puzzle asks for the least cost.
    std::optional<BigCount> count = std::nullopt;       ///< A count must set it, even to 0.
    std::string stop_reason =
        {};  ///< What came before the whole count, the verdict or the proof of an optimum.
    std::optional<std::uint64_t> steps = std::nullopt;
    double seconds = 0;  ///< In a block, its share of the time.
    bool is_known_unique = false;
};

/// An algorithm for one kind of puzzle, which runs in place of the engines. Users know it as a kernel.
struct Specialist {
    bool (*accepts)(const Puzzle& puzzle, const Goal& goal);
    /// Nothing if it gives up, and leaves the puzzle to the engines. The puzzle must have no clash. Throws
    /// Stopped.
    std::optional<Answer> (*run)(const Puzzle& puzzle, const Goal& goal, const Resources& resources);
    /// It runs if the user names no engine, or this one.
    std::optional<EngineType> engine = std::nullopt;
};

/// Consecutive puzzles of an input that a specialist answers together, which is much quicker than one by one.
class PuzzleBlock {
public:
    struct Member {
        Location where;
        std::unique_ptr<const Puzzle> puzzle;
        std::optional<Answer> answer;
    };

    PuzzleBlock() = default;
    PuzzleBlock(const PuzzleBlock&) = delete;
    PuzzleBlock& operator=(const PuzzleBlock&) = delete;
    virtual ~PuzzleBlock() = default;

    [[nodiscard]] virtual std::size_t size() const = 0;
    /// Takes a fraction of a second at most: a puzzle that needs longer is left without an answer.
    virtual void solve(const Goal& goal, bool asks_if_unique) = 0;
    /// False, with the cells as they were, unless the puzzle has a checked solution.
    [[nodiscard]] virtual bool copy_solution(std::size_t index, std::span<std::uint8_t> cells) const = 0;
    /// Appends what `--output line` prints for a puzzle, if that is a checked solution or a count above 0.
    virtual bool append_line(std::size_t index, std::string& text) const = 0;
    /// Appends the solution that such a line states, as the items of JSON's list.
    virtual void append_items(std::string_view line, std::string& text) const = 0;

    [[nodiscard]] virtual std::size_t line_number(std::size_t index) const = 0;
    [[nodiscard]] virtual Member member(std::size_t index) const = 0;
};

/// The steps that a person would take to a solution.
class StepSource {
public:
    StepSource() = default;
    StepSource(const StepSource&) = delete;
    StepSource& operator=(const StepSource&) = delete;
    virtual ~StepSource() = default;

    /// Nothing once it is solved. Throws Stopped.
    virtual std::optional<SolvingStep> next() = 0;
    /// Those that the steps so far leave.
    [[nodiscard]] virtual Domains candidates() const = 0;
    /// The name of the hardest technique so far.
    [[nodiscard]] virtual std::string_view hardest() const = 0;
};

/// How hard a person finds a puzzle.
struct Rating {
    std::optional<int> tenths;  ///< On Sudoku Explainer's scale, if that measures the puzzle.
    std::string_view technique;
    std::string_view grade;
    int rank_of_grade;  ///< From 0 for the easiest.
    bool needs_guess;
};

}  // namespace puzzlesat::specialists
