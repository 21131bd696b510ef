#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "solve/result.hpp"

namespace puzzlesat::experiments {

struct ProblemSize {
    int number = 0;          ///< A side, or the vertices or variables; 0 for the user's own instances.
    std::string shape = {};  ///< If the size was stated as that: see SweepSpec.

    friend auto operator<=>(const ProblemSize&, const ProblemSize&) = default;
};

/// One place in a sweep.
struct Point {
    ProblemSize size;
    double density = 0;
    std::optional<double> share =
        std::nullopt;  ///< If the density is a number of givens: of all that could be.

    friend auto operator<=>(const Point&, const Point&) = default;
};

struct Shard {
    static constexpr int most = 100'000;

    int count = 1;
    int number = 1;  ///< From 1.

    [[nodiscard]] std::string to_string() const {
        return std::to_string(number) + '/' + std::to_string(count);
    }
    friend auto operator<=>(const Shard&, const Shard&) = default;
};

/// A configuration as a study names it.
struct Variant {
    std::string options;
    std::string label;
    int baseline = 0;  ///< The place of the one that it is measured against.
};

/// What one configuration made of one instance.
struct Measurement {
    Status status = Status::unknown;  ///< `invalid` if there was no run.
    double seconds = 0;
    double effort = 0;
    std::string_view counter = {};  ///< What `effort` counts; empty if no one counter does the run justice.
    std::optional<EngineType> engine = std::nullopt;
    std::optional<Usage> usage = std::nullopt;

    [[nodiscard]] bool is_censored() const { return status == Status::unknown; }
};

/// By the place of the configuration.
struct InstanceRuns : std::map<int, Measurement> {
    std::pair<double, int> identity;  ///< The same for the repeats of one instance of a size.

    [[nodiscard]] bool has(Status status) const;

    /// Null if that configuration has not run, or was refused.
    [[nodiscard]] const Measurement* run_of(int place) const;
};

/// What all trials of a study have in common.
struct StudyHeading {
    std::string command;  ///< It tells studies apart. For the results of `compare`, their file.
    std::string kind;
    std::string axis = {};  ///< The name of the density; empty for `compare`.
    std::optional<int> wanted_solvable = std::nullopt;
    bool is_planted = false;  ///< Every instance is known to have a solution.
    int repeats = 1;          ///< So many trials in a row are on one instance.

    // Both count from 1, as trials do.
    [[nodiscard]] int instance_of(int trial) const { return (trial - 1) / repeats + 1; }
    [[nodiscard]] int repeat_of(int trial) const { return (trial - 1) % repeats + 1; }

    friend bool operator==(const StudyHeading&, const StudyHeading&) = default;
};

/// One line of a study's file.
struct TrialLine {
    StudyHeading heading;
    Shard shard;
    std::optional<std::uint64_t> total;  ///< On the line that completes a shard: how many lines that has.
    Point point;
    int trial = 0;
    int place = 0;
    Variant variant;
    Measurement measurement;
    std::string message;
};

/// The trials of one study. What it holds does not depend on the order in which they were added.
struct Results {
    struct ShardTally {
        std::uint64_t lines = 0;
        std::uint64_t total = 0;  ///< 0 while it is unfinished.
    };

    StudyHeading heading;
    std::map<int, Variant> variants = {};
    std::map<Point, std::map<int, InstanceRuns>> points = {};  ///< Then by trial.
    std::map<Shard, ShardTally> shards = {};
    std::map<std::string, std::uint64_t> refusals = {};  ///< How many runs were not made, for each reason.
    std::uint64_t repeats = 0;

    /// A trial that is there already still counts once.
    void add(const TrialLine& line);

    /// Null if it has not run.
    [[nodiscard]] const Measurement* find(const Point& point, int trial, int place) const;

    /// Whether its runs count towards times and efforts. With `--satisfiable`, refuted ones do not.
    [[nodiscard]] bool counts(const InstanceRuns& instance) const {
        return !heading.wanted_solvable || !instance.has(Status::unsatisfiable);
    }

    [[nodiscard]] bool is_contradictory(const InstanceRuns& instance) const {
        return instance.has(Status::unsatisfiable) && (heading.is_planted || instance.has(Status::solved));
    }
};

}  // namespace puzzlesat::experiments
