#pragma once

#include "engines/config.hpp"
#include "formats/format.hpp"
#include "generators/generator.hpp"
#include "specialists/specialist.hpp"

namespace puzzlesat::kinds {

/// The engine options that hold unless the user says otherwise.
struct EngineDefaults {
    Config solve = {};
    Config count = {};
    bool has_all_different = false;  ///< So that the options for that constraint matter.
    bool has_sums = false;           ///< Likewise.
    /// In place of the first two, for a puzzle on which it is not null.
    const Config* (*for_puzzle)(const Puzzle&) = nullptr;
};

/// A kind's own algorithms.
struct Specialists {
    /// The first that accepts a puzzle gets it.
    std::vector<const Specialist*> solvers = {};
    /// Takes the reader's next puzzles, if they can be answered together; else it returns null.
    std::unique_ptr<PuzzleBlock> (*block)(PuzzleReader& reader) = nullptr;
    /// Another solution, if a brief look finds one. Throws Stopped.
    std::optional<Assignment> (*second_solution)(const Puzzle&, const Assignment& solution,
                                                 const Deadline&) = nullptr;
    /// The steps that a person would take to a solution. All arguments must outlive them. Throws Stopped.
    std::unique_ptr<StepSource> (*steps)(const Puzzle&, const Assignment& solution, bool is_unique,
                                         const Deadline&) = nullptr;
    /// For a puzzle with just that solution. Throws Stopped.
    Rating (*rate)(const Puzzle&, const Assignment& solution, const Deadline&) = nullptr;
};

/// What users call the cost of a puzzle that has an objective.
struct CostName {
    std::string_view noun;
    bool is_a_count = true;  ///< "4 colours". Else it is any integer, to be made low or high: "objective -4".
};

/// A kind of puzzle: a row in the registry. All but its format is optional.
struct Kind {
    Format format;
    EngineDefaults defaults = {};
    Specialists specialists = {};
    const GeneratorSpec* generator = nullptr;
    const Protocol* protocol = nullptr;
    std::optional<CostName> cost = std::nullopt;
    std::string_view name = format.kind;
};

/// Every kind. The first is taken when none is named.
std::span<const Kind> all_kinds();
/// The kind of this name, or null.
const Kind* find_kind(std::string_view name);
/// For a ModelPuzzle, which has no files.
const Kind& bare_model_kind();

/// The help of those options of `study` that speak of particular kinds, by option.
std::span<const std::pair<const char*, const char*>> study_help();

}  // namespace puzzlesat::kinds
