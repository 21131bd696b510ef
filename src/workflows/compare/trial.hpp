#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "workflows/compare/contenders.hpp"
#include "workflows/record.hpp"

namespace puzzlesat {

/// What one contender made of one puzzle.
struct Trial {
    const Contender* contender = nullptr;
    Record record;  ///< Its status is `invalid` if the method was refused.
    bool failed_check = false;

    std::uint64_t solutions = 0;
    std::uint64_t fingerprint = 0;  ///< Of the set of solutions, whatever their order.
    bool found_all = false;

    [[nodiscard]] bool is_decided() const {
        if (record.optimum) return record.optimum->is_proved();
        return record.status == Status::solved || record.status == Status::unsatisfiable;
    }
};

/// Looks for one solution, or counts them, as the options say. The job must have a time limit.
Trial run_trial(const Job& job, const CompareOptions& options, const Contender& contender,
                const Puzzle& puzzle, const Model& model);

/// Whether a SAT run without presolve reached an answer.
bool has_independent_answer(std::span<const Trial> trials);

struct Disagreement {
    std::string description;
    std::vector<const Contender*> parties;
};

/// An answer that failed its check, or two that cannot both be right. A trial that gave up is still held to
/// the solutions that it found.
std::optional<Disagreement> cross_validate(std::span<const Trial> trials);

}  // namespace puzzlesat
