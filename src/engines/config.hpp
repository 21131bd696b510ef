#pragma once

#include <array>
#include <cstdint>

#include "base/choices.hpp"
#include "encoders/model_encoder.hpp"
#include "engines/backtrack/options.hpp"
#include "engines/local/options.hpp"
#include "engines/sat/evidence.hpp"
#include "propagation/presolve.hpp"

namespace puzzlesat {

enum class EngineChoice : std::uint8_t { automatic, sat, backtrack, local };

inline constexpr std::array<Choice<EngineChoice>, 4> engine_choices{{
    {EngineChoice::automatic, "auto"},
    {EngineChoice::sat, "sat"},
    {EngineChoice::backtrack, "backtrack"},
    {EngineChoice::local, "local"},
}};

/// Whether CaDiCaL runs with the options and first guesses that measured fastest on puzzles, or as it comes.
enum class SatTuning : std::uint8_t { puzzles, stock };

inline constexpr std::array<Choice<SatTuning>, 2> sat_tunings{
    {{SatTuning::puzzles, "puzzles"}, {SatTuning::stock, "stock"}}};

/// How to solve a model.
struct Config {
    EngineChoice engine = EngineChoice::automatic;
    PresolveLevel presolve = PresolveLevel::probe;
    EncodingOptions encoding;
    SatTuning tuning = SatTuning::puzzles;
    SatEvidence evidence;
    BacktrackOptions backtrack;
    LocalOptions local;
    std::uint64_t seed = 0;

    EngineChoice usual_engine = EngineChoice::sat;  ///< What `auto` means.
    bool allows_kernel = false;                     ///< No heuristic or encoding was picked.
    bool names_heuristic = false;                   ///< One of backtracking.

    /// Whether `auto` lets the walk run beside SAT.
    bool is_portfolio = false;

    /// The engine that runs, with `auto` resolved.
    [[nodiscard]] EngineChoice effective_engine() const {
        return engine == EngineChoice::automatic ? usual_engine : engine;
    }

    /// Without presolve the formula is the textbook's, each constraint translated on its own.
    [[nodiscard]] Repeats repeats() const {
        return presolve == PresolveLevel::none ? Repeats::keep : Repeats::drop;
    }
};

}  // namespace puzzlesat
