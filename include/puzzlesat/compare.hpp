#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "puzzlesat/puzzle.hpp"

namespace puzzlesat::api {

/// The options of the command `compare`. With no configuration and no preset, it runs its default set.
struct Lineup {
    std::vector<std::string> configurations = {};  ///< Each as `--with` takes it: `FC: --inference fc`.
    std::vector<std::string> presets = {};
    std::optional<std::uint64_t> repeats = std::nullopt;
    bool count = false;
    std::optional<std::uint64_t> limit = std::nullopt;
    bool adds_reference = true;  ///< A SAT run without presolve, where no configuration is one.
};

/// A method that refuses the puzzle is unknown, with its reason.
struct Trial : Result {
    std::string configuration = {};
};

struct Comparison {
    std::vector<Trial> trials;  ///< By configuration, and then by repeat.
    std::string
        disagreement;  ///< Empty if all answers agree. Otherwise puzzlesat or an outside solver is at fault.
    std::string json;  ///< As the command prints it.
};

/// The engine options are added to each configuration. The time limit is for each run, and is 5 s unless it
/// is set. Throws Unfinished if it is cancelled.
Comparison compare(const Puzzle& puzzle, const Lineup& lineup = {}, const Options& options = {});

}  // namespace puzzlesat::api
