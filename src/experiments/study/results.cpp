#include "experiments/study/results.hpp"

#include <algorithm>
#include <tuple>

namespace puzzlesat::experiments {

bool InstanceRuns::has(Status status) const {
    return std::ranges::any_of(*this, [&](const auto& run) { return run.second.status == status; });
}

const Measurement* InstanceRuns::run_of(int place) const {
    const auto run = find(place);
    return run == end() || run->second.status == Status::invalid ? nullptr : &run->second;
}

void Results::add(const TrialLine& line) {
    ShardTally& tally = shards[line.shard];
    ++tally.lines;
    tally.total = std::max(tally.total, line.total.value_or(0));
    variants.try_emplace(line.place, line.variant);

    InstanceRuns& runs = points[line.point][line.trial];
    runs.identity = {line.point.density, heading.instance_of(line.trial)};
    const auto [kept, is_new] = runs.try_emplace(line.place, line.measurement);
    if (is_new && line.measurement.status == Status::invalid) ++refusals[line.message];
    if (is_new) return;
    ++repeats;
    const auto rank = [](const Measurement& each) {
        return std::tuple(each.status, each.seconds, each.effort);
    };
    if (rank(line.measurement) < rank(kept->second)) kept->second = line.measurement;
}

const Measurement* Results::find(const Point& point, int trial, int place) const {
    const auto at_point = points.find(point);
    if (at_point == points.end()) return nullptr;
    const auto instance = at_point->second.find(trial);
    if (instance == at_point->second.end()) return nullptr;
    const auto run = instance->second.find(place);
    return run == instance->second.end() ? nullptr : &run->second;
}

}  // namespace puzzlesat::experiments
