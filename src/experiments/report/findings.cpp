#include "experiments/report/findings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

std::string first_few(std::span<const std::string> items, std::string_view separator) {
    constexpr std::size_t most = 40;
    return fmt::format("{}{}", fmt::join(items.first(std::min(most, items.size())), separator),
                       items.size() > most ? fmt::format(" and {} more", items.size() - most) : "");
}

/// Nothing is missing if the study is whole in any one way of splitting it.
std::vector<std::string> shard_warnings(const Results& results) {
    std::vector<std::string> warnings;
    for (auto first = results.shards.begin(); first != results.shards.end();) {
        const int count = first->first.count;
        std::vector<std::string> missing;
        std::vector<std::string> unfinished;
        for (Shard shard{count, 1}; shard.number <= count; ++shard.number) {
            const auto tally = results.shards.find(shard);
            if (tally == results.shards.end()) {
                missing.push_back(shard.to_string());
            } else if (tally->second.total == 0 || tally->second.lines < tally->second.total) {
                unfinished.push_back(shard.to_string());
            }
        }
        if (missing.empty() && unfinished.empty()) return {};
        if (!missing.empty()) warnings.push_back("missing shards: " + first_few(missing, ", "));
        if (!unfinished.empty())
            warnings.push_back(count == 1 ? "the study is unfinished"
                                          : "unfinished shards: " + first_few(unfinished, ", "));
        first = results.shards.upper_bound({count, count});
    }
    return warnings;
}

}  // namespace

Findings::Findings(Results all) : results(std::move(all)), curves(curves_of(results)) {
    for (const auto& [point, runs] : results.points) {
        if (sizes.empty() || sizes.back() != point.size) sizes.push_back(point.size);
    }
    sweeps_density = results.points.size() > sizes.size();
}

std::vector<const InstanceRuns*> Findings::instances(const ProblemSize& size) const {
    std::vector<const InstanceRuns*> found;
    for (const auto& [point, trials] : results.points) {
        for (const auto& [trial, instance] : trials) {
            if (point.size == size && results.counts(instance)) found.push_back(&instance);
        }
    }
    return found;
}

std::string Findings::name_of(const Point& point) const {
    return fmt::format("{}, {} {}", size_in_words(point.size), results.heading.axis, point.density);
}

std::uint64_t Findings::contradictions() const {
    std::uint64_t count = 0;
    for (const auto& [point, trials] : results.points)
        count += std::ranges::count_if(
            trials, [&](const auto& trial) { return results.is_contradictory(trial.second); });
    return count;
}

std::vector<std::string> Findings::warnings(Absences absences) const {
    std::vector<std::string> all;
    if (is_study() && absences == Absences::matter) all = shard_warnings(results);
    std::vector<std::string> short_points;
    for (const auto& [point, trials] : results.points) {
        const Solvability tally = solvability_at(results, point);
        if (std::cmp_less(tally.solvable, results.heading.wanted_solvable.value_or(0)))
            short_points.push_back(
                fmt::format("{} ({} of {})", name_of(point), tally.solvable, trials.size()));
    }
    if (!short_points.empty()) {
        all.push_back(fmt::format(
            "{} {} instances were solvable at: {}", all.empty() ? "the cap was hit before" : "fewer than",
            results.heading.wanted_solvable.value_or(0), first_few(short_points, "; ")));
    }
    for (const auto& [reason, count] : results.refusals)
        all.push_back(fmt::format("{} could not be made: {}", counted(count, "run"), reason));
    if (results.repeats > 0)
        all.push_back(
            fmt::format("{} came more than once, and each counts once", counted(results.repeats, "trial")));
    if (const std::uint64_t count = contradictions(); count > 0)
        all.push_back(fmt::format("the verdicts conflict on {}, which is a fault in puzzlesat",
                                  counted(count, "instance")));
    return all;
}

std::vector<std::string> Findings::conclusions() const {
    std::vector<std::string> all;
    for (const auto& [place, variant] : results.variants) {
        std::string reached = "no size";
        std::string beyond;
        for (const Curve& curve : curves) {
            if (curve.place != place || !beyond.empty()) continue;
            const RunSummary& hardest = curve.levels[curve.peak.top].summed;
            if (20 * hardest.finished >= 19 * hardest.runs) {
                reached = "up to " + size_in_words(curve.size);
            } else {
                beyond = fmt::format("; at {} it finishes {} of {}", size_in_words(curve.size),
                                     hardest.finished, hardest.runs);
            }
        }
        if (sizes.size() > 1)
            all.push_back(fmt::format("'{}' finishes at least 95% of its runs at the hardest point for {}{}",
                                      variant.label, reached, beyond));
    }
    return all;
}

std::string size_in_words(const ProblemSize& size) {
    if (size.number == 0) return "all instances";
    return fmt::format("N = {}{}", size.number, size.shape.empty() ? "" : fmt::format(" ({})", size.shape));
}

std::vector<Measurement> runs_of(std::span<const InstanceRuns* const> instances, int place) {
    std::vector<Measurement> runs;
    for (const InstanceRuns* instance : instances) {
        if (const Measurement* run = instance->run_of(place)) runs.push_back(*run);
    }
    return runs;
}

}  // namespace puzzlesat::experiments
