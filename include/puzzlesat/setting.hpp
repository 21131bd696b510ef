#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesat/puzzle.hpp"

namespace puzzlesat::api {

// What setters ask for: new puzzles, their ratings, and explanations. Each `json` is what the command prints
// with
// `--output json`, and holds the details that have no member here.

struct Recipe {
    std::string kind = "sudoku";
    KindOptions options = {};  ///< Those of `generate`: `{{"difficulty", "hard"}}`.
    std::uint64_t count = 1;
    std::optional<std::string> input =
        std::nullopt;  ///< The text of puzzles to shuffle, or of words to hide.
};

struct Generated {
    Puzzle puzzle;
    std::optional<Solution> solution;  ///< If the generator knows one.
    std::string remark;                ///< What the puzzle may lack of what was asked.
    std::string json;
};

/// The same seed gives the same puzzles as the command does. A time limit is for each puzzle. Throws
/// Unfinished if it cannot make them all.
std::vector<Generated> generate(const Recipe& recipe, const Options& options = {});

struct Rating {
    std::optional<double> rating;  ///< On Sudoku Explainer's scale, if that measures the puzzle.
    std::string technique;         ///< The hardest that it needs.
    std::string grade;
    bool needs_guess = false;  ///< The techniques do not finish it within their limit of work.
};

/// For a grid of numbers. Throws Error unless it has just one solution, and Unfinished.
Rating rate(const Puzzle& puzzle, const Options& options = {});

/// What to explain of a puzzle that has a solution. Each stands for the option of `explain` with its name.
enum class Topic : std::uint8_t { steps, hint, redundant, suggest };

struct Step {
    std::string technique;
    std::string text;
};

/// It is complete if no limit cut the explanation short.
struct Explanation : Result {
    std::string text = {};  ///< All of it, for people.
    std::optional<bool> is_unique = std::nullopt;
    std::vector<Step> steps = {};
    std::vector<std::string> conflict = {};  ///< Givens, edges or clauses that have no solution together.
    std::string json = {};
};

Explanation explain(const Puzzle& puzzle, Topic topic = Topic::steps, const Options& options = {});

}  // namespace puzzlesat::api
