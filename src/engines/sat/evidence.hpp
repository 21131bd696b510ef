#pragma once

#include <array>
#include <cstdint>
#include <cstdio>

#include "base/choices.hpp"
#include "encoders/clause_sink.hpp"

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

}  // namespace puzzlesat::engines
