#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/choices.hpp"
#include "engines/search.hpp"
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

/// For a command that looks for one solution.
constexpr ExitCode exit_code_of(Status status) {
    if (status == Status::solved) return ExitCode::success;
    if (status == Status::unsatisfiable) return ExitCode::no_solution;
    return status == Status::invalid ? ExitCode::bad_input : ExitCode::unknown;
}

/// What a command found out about one puzzle, in no format yet.
struct Record {
    struct Count {
        std::string solutions;  ///< In decimal, since a kernel's count may fit no integer.
        bool complete;
    };
    struct Optimum {
        int objective;
        int lower_bound;
        bool maximises = false;

        /// A cost as the user knows it.
        [[nodiscard]] int stated(int cost) const { return maximises ? -cost : cost; }
        [[nodiscard]] bool is_proved() const { return objective == lower_bound; }
    };
    struct Run {
        Config config;
        SearchReport report;
        double seconds;
        std::string_view kernel = {};  ///< Its name, if one ran in place of an engine.

        /// The engine that answered.
        [[nodiscard]] EngineChoice engine() const {
            return report.winner.value_or(config.effective_engine());
        }

        [[nodiscard]] bool has(const CounterRow& row) const {
            return kernel.empty() ? row.applies_to(config) : (report.counters.*row.member).has_value();
        }
    };

    struct Proof {
        std::string path;  ///< Empty if it was only checked.
        std::string formula_path;
        bool is_certified;
    };

    Status status = Status::unknown;
    std::string message;

    std::optional<Assignment> solution;
    std::optional<Count> count;
    std::optional<Optimum> optimum;
    std::optional<bool> valid;  ///< From `verify`.
    bool shows_puzzle = false;  ///< From `show`, as are the candidates.
    std::optional<Domains> candidates;

    std::optional<Proof> proof;
    std::optional<Run> run;

    static Record with_status(Status status, std::string message = {}) {
        Record record;
        record.status = status;
        record.message = std::move(message);
        return record;
    }
};

}  // namespace puzzlesat
