#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "engines/search.hpp"
#include "support/choices.hpp"
#include "workflows/job.hpp"

namespace puzzlesat {

enum class Status : std::uint8_t { solved, unsatisfiable, unknown, invalid };

inline constexpr std::array<Choice<Status>, 4> statuses{{
    {Status::solved, "solved"},
    {Status::unsatisfiable, "unsatisfiable"},
    {Status::unknown, "unknown"},
    {Status::invalid, "invalid"},
}};

constexpr Status status_of(Verdict verdict) {
    if (verdict == Verdict::unknown) return Status::unknown;
    return verdict == Verdict::solved ? Status::solved : Status::unsatisfiable;
}

/// What a command found out about one puzzle, in no format yet.
struct Record {
    struct Count {
        std::uint64_t solutions;
        bool complete;
    };
    struct Run {
        Config config;
        SearchReport report;
        double seconds;
    };

    Status status = Status::unknown;
    std::string message;

    std::optional<Assignment> solution;
    std::optional<Count> count;
    std::optional<bool> valid;  ///< From `verify`.
    bool shows_puzzle = false;  ///< From `show`, as are the candidates.
    std::optional<Domains> candidates;

    std::optional<Run> run;

    static Record with_status(Status status, std::string message = {}) {
        Record record;
        record.status = status;
        record.message = std::move(message);
        return record;
    }
};

}  // namespace puzzlesat
