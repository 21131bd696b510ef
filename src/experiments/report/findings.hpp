#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/deadline.hpp"
#include "experiments/study/curves.hpp"
#include "experiments/study/results.hpp"

namespace puzzlesat::experiments {

/// Whether shards that are not there should be named.
enum class Absences : std::uint8_t { matter, are_expected };

/// The results of one study or comparison, and what tables and charts draw from them.
struct Findings {
    explicit Findings(Results all);

    Results results;
    std::vector<Curve> curves;
    std::vector<ProblemSize> sizes;

    /// Whether some size has several densities.
    bool sweeps_density = false;

    [[nodiscard]] bool is_study() const { return !results.heading.axis.empty(); }
    [[nodiscard]] const std::string& label(int place) const { return results.variants.at(place).label; }

    /// The instances of one size that count, whatever their density.
    [[nodiscard]] std::vector<const InstanceRuns*> instances(const ProblemSize& size) const;

    /// Such as `N = 12 (3x4), givens 40`.
    [[nodiscard]] std::string name_of(const Point& point) const;

    [[nodiscard]] std::uint64_t contradictions() const;

    /// What a reader must know before trusting the figures.
    [[nodiscard]] std::vector<std::string> warnings(Absences absences) const;

    /// For each configuration: the largest size that it solves reliably at its hardest density.
    [[nodiscard]] std::vector<std::string> conclusions() const;
};

/// Such as `N = 12 (3x4)`.
std::string size_in_words(const ProblemSize& size);

/// One configuration's runs on these instances.
std::vector<Measurement> runs_of(std::span<const InstanceRuns* const> instances, int place);

/// The results of each study in these files, whatever their order, and those of each file from `compare`.
/// Throws UserError, and Stopped.
std::vector<Results> read_results(std::span<const std::string> paths, const CancelFlag* cancel);

}  // namespace puzzlesat::experiments
