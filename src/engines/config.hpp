#pragma once

#include <array>
#include <cstdint>
#include <cstdio>

#include "base/choices.hpp"
#include "encoders/clause_sink.hpp"
#include "encoders/model_encoder.hpp"
#include "engines/backtrack/options.hpp"
#include "engines/local/options.hpp"
#include "propagation/presolve.hpp"

namespace puzzlesat::engines {

enum class ProofFormat : std::uint8_t { drat, lrat };

inline constexpr std::array<Choice<ProofFormat>, 2> proof_formats{
    {{ProofFormat::drat, "drat"}, {ProofFormat::lrat, "lrat"}}};

/// What CaDiCaL is to give for a refutation, besides its word.
struct SatEvidence {
    std::FILE* proof = nullptr;  ///< It gets text, and must outlive the solver.
    ProofFormat format = ProofFormat::drat;
    FormulaSize formula = {};  ///< LRAT numbers its own clauses after these.
    bool is_checked = false;   ///< By the built-in checker, which ends the process if a step does not follow.
};

enum class EngineType : std::uint8_t { sat, backtrack, local };

inline constexpr std::array<Choice<EngineType>, 3> engine_types{
    {{EngineType::sat, "sat"}, {EngineType::backtrack, "backtrack"}, {EngineType::local, "local"}}};

/// Whether CaDiCaL runs with the options and first guesses that measured fastest on puzzles, or as it comes.
enum class SatTuning : std::uint8_t { puzzles, stock };

inline constexpr std::array<Choice<SatTuning>, 2> sat_tunings{
    {{SatTuning::puzzles, "puzzles"}, {SatTuning::stock, "stock"}}};

/// How to solve a model, with nothing left open.
struct Config {
    EngineType engine = EngineType::sat;
    bool is_portfolio = false;  ///< Whether the walk runs beside SAT.
    PresolveLevel presolve = PresolveLevel::probe;
    EncodingOptions encoding = {};
    SatTuning tuning = SatTuning::puzzles;
    SatEvidence evidence = {};
    BacktrackOptions backtrack = {};
    LocalOptions local = {};
    std::uint64_t seed = 0;
    bool relaxation = false;  ///< Whether a search that is slow to end turns to the linear relaxation.
    bool bit_sets =
        false;  ///< Whether backtracking on bit sets takes a model that fits it, alone or beside SAT.

    bool learning =
        false;  ///< Whether a team with learning engines takes a model that fits, with SAT in it or not.
    bool guides_by_solutions =
        false;  ///< Whether an optimising search tries the values of the best solution first.

    bool components = false;  ///< Whether a count of many solutions turns to counting by components.
    bool is_all_different_lazy = false;  ///< Whether matching propagates inside CaDiCaL, beside the clauses.
    bool shuffles = false;               ///< The variables and the constraints, by the seed.
    std::optional<std::uint64_t> conflict_limit = std::nullopt;
    bool follows_guidance = false;  ///< A model's guidance goes before the orders, and rules out restarts.
    /// If set, this many nodes of the tree or moves of the walk are recorded.
    std::optional<std::uint64_t> trace_limit = std::nullopt;
    bool records_events = false;  ///< With that, each step too.
    /// The command of another SAT solver, or empty. It must outlive the engine.
    std::string_view outside_solver = {};
    bool doubts_refutations = true;  ///< Those of that solver.

    /// Whether its engine stops after an amount of work.
    [[nodiscard]] bool has_effort_limit() const {
        return engine == EngineType::sat ? conflict_limit && outside_solver.empty()
                                         : engine == EngineType::backtrack && backtrack.node_limit;
    }

    [[nodiscard]] bool uses_relaxation() const {
        return relaxation && presolve != PresolveLevel::none && engine != EngineType::local;
    }

    /// Without presolve the formula is the textbook's, each constraint translated on its own.
    [[nodiscard]] Repeats repeats() const {
        return presolve == PresolveLevel::none ? Repeats::keep : Repeats::drop;
    }
};

}  // namespace puzzlesat::engines
