#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engines/engine.hpp"
#include "workflows/job.hpp"
#include "workflows/report/options.hpp"

namespace puzzlesat {

// What the commands do, for any kind of puzzle. Each throws UserError if it cannot start or cannot write.

/// Which solutions of a FlatZinc model to print, as MiniZinc's flags say.
struct SolveOptions {
    bool all = false;
    bool intermediate = false;
    std::optional<std::uint64_t> most;
};
ExitCode solve_puzzles(const Job& job, const SolveOptions& options = {});

struct CountOptions {
    std::optional<std::uint64_t> limit;
    bool list = false;
};
ExitCode count_solutions(const Job& job, const CountOptions& options);

struct CompareOptions {
    static constexpr double default_seconds = 5;

    std::vector<std::string> with;  ///< Engine options, one text for each configuration.
    bool no_reference = false;
    bool count = false;
    std::optional<std::uint64_t> limit;
    bool each = false;
    bool summary = false;
    std::string save_to;
    EngineLoader load = load_engine;

    [[nodiscard]] Use use() const { return count ? Use::count : Use::solve; }
};
ExitCode compare_engines(const Job& job, const CompareOptions& options);

struct ShowOptions {
    bool candidates = false;
    PresolveLevel presolve = PresolveLevel::none;  ///< What narrows the candidates beyond the givens.
};
ExitCode show_puzzles(const Job& job, const ShowOptions& options);

struct GenerateOptions {
    std::optional<std::uint64_t> count;
    std::optional<std::uint64_t> per_page;
    std::string answers_path;
};

/// The job's settings are those of the kind's generator. If it names no seed, a fresh one is drawn.
ExitCode generate_puzzles(Job job, const GenerateOptions& options);

struct ExplainOptions {
    bool candidates = false;
    bool redundant = false;
};
ExitCode explain_puzzles(const Job& job, const ExplainOptions& options);

struct StudyOptions {
    static constexpr std::uint64_t default_trials = 25;
    static constexpr std::uint64_t draws_for_each = 100;
    static constexpr double default_seconds = 10;

    std::optional<std::uint64_t> trials;
    std::optional<std::uint64_t> satisfiable;
    std::optional<std::uint64_t> cap;
    std::vector<std::string> with;
    std::vector<std::string> presets;
    std::string shard;
    std::string report_path;
};

/// The job's settings are those of the kind's generator, with lists for what is swept.
ExitCode run_study(const Job& job, const StudyOptions& options);

ExitCode report_results(const Job& job, const ReportOptions& options);

/// Pairs the job's puzzles, in order, with the solutions in a path, "-" or an argument.
ExitCode verify_solutions(const Job& job, const std::string& solutions);

struct EncodeOptions {
    static constexpr std::uint64_t deepest = 20;

    std::optional<std::uint64_t> cube_depth;
};
ExitCode encode_puzzles(const Job& job, const EncodeOptions& options);

/// The job's inputs are not used: the CNF holds its puzzle, and names its kind.
ExitCode decode_answer(Job job, const std::string& cnf_path, const std::string& answer_path);

}  // namespace puzzlesat
