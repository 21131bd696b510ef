#include <algorithm>

#include <fmt/format.h>

#include "experiments/report/chart.hpp"

namespace puzzlesat::experiments {

namespace {

using Instances = std::vector<const InstanceRuns*>;

/// At most so many, evenly spaced, with the first and the last.
template <class Item>
std::vector<Item> thinned(const std::vector<Item>& items, std::size_t most) {
    if (items.size() <= most) return items;
    std::vector<Item> kept;
    kept.reserve(most);
    for (std::size_t i = 0; i < most; ++i) kept.push_back(items[i * (items.size() - 1) / (most - 1)]);
    return kept;
}

struct Standing {
    int place;
    std::vector<Measurement> runs;
    RunSummary summed;
};

Chart ranking_chart(const Findings& findings, std::span<const Standing> standings) {
    Chart chart{"ranking",
                "Median time of each configuration",
                Chart::Style::ranking,
                {"", Chart::Scale::linear},
                {"median time", Chart::Scale::seconds},
                {{}}};
    std::vector<Chart::Mark>& marks = chart.series.front().marks;
    for (const Standing& each : standings)
        marks.push_back(
            {static_cast<double>(marks.size()), each.summed.seconds, false, findings.label(each.place)});
    return chart;
}

Chart cactus_chart(const Findings& findings, std::vector<Standing> best_first) {
    std::erase_if(best_first, [](const Standing& each) { return each.summed.finished == 0; });
    constexpr std::size_t most_points = 300;
    Chart chart{"cactus",
                "Cactus plot",
                Chart::Style::lines,
                {"instances finished", Chart::Scale::linear},
                {"time allowed for each", Chart::Scale::seconds}};
    if (best_first.size() > most_series)
        chart.title += fmt::format(" of {} configurations from best to worst", most_series);
    for (const Standing& each : thinned(best_first, most_series)) {
        std::vector<double> times;
        for (const Measurement& run : each.runs) {
            if (!run.is_censored()) times.push_back(run.seconds);
        }
        std::ranges::sort(times);
        std::vector<Chart::Mark> marks;
        for (const double time : times) {
            if (marks.empty()) marks.push_back({0, {time}});
            marks.push_back({static_cast<double>(marks.size()), {time}});
        }
        chart.series.push_back(
            {findings.label(each.place), thinned(marks, most_points), findings.label(each.place)});
    }
    return chart;
}

/// The best SAT configuration against the best one of backtracking, or else of local search.
std::optional<Chart> scatter_chart(const Findings& findings, const Instances& instances,
                                   const std::vector<Standing>& best_first) {
    constexpr std::size_t most_points = 1500;
    const auto best = [&](EngineType engine) {
        return std::ranges::find(best_first, engine,
                                 [](const Standing& each) { return each.runs.front().engine; });
    };
    const auto sat = best(EngineType::sat);
    const auto csp =
        best(best(EngineType::backtrack) != best_first.end() ? EngineType::backtrack : EngineType::local);
    if (sat == best_first.end() || csp == best_first.end()) return std::nullopt;

    Chart chart{"scatter",
                fmt::format("'{}' against '{}' on {}", findings.label(sat->place), findings.label(csp->place),
                            instances.size() > most_points ? fmt::format("{} of the instances", most_points)
                                                           : "each instance"),
                Chart::Style::scatter,
                {"SAT", Chart::Scale::seconds},
                {"CSP search", Chart::Scale::seconds},
                {{"solvable"}, {"no solution"}, {"one or both unfinished"}}};
    for (const InstanceRuns* instance : thinned(instances, most_points)) {
        const Measurement* by_sat = instance->run_of(sat->place);
        const Measurement* by_csp = instance->run_of(csp->place);
        if (by_sat == nullptr || by_csp == nullptr) continue;
        const int verdict = by_sat->status == Status::solved ? 0 : 1;
        chart.series[by_sat->is_censored() || by_csp->is_censored() ? 2 : verdict].marks.push_back(
            {by_sat->seconds, {by_csp->seconds}});
    }
    return chart;
}

}  // namespace

std::vector<Chart> comparison_charts(const Findings& findings) {
    std::vector<Chart> charts;
    if (findings.is_study() && findings.results.variants.size() == 1) return charts;
    for (const ProblemSize& size : findings.sizes) {
        const Instances instances = findings.instances(size);
        std::vector<Standing> standings;
        for (const auto& [place, variant] : findings.results.variants) {
            std::vector<Measurement> runs = runs_of(instances, place);
            if (const std::optional<RunSummary> summed = sum_up(runs))
                standings.push_back({place, std::move(runs), *summed});
        }
        const std::size_t first = charts.size();
        charts.push_back(ranking_chart(findings, standings));
        std::ranges::stable_sort(standings, {}, [](const Standing& each) {
            return std::pair(each.summed.runs - each.summed.finished, each.summed.mean_seconds.value);
        });
        charts.push_back(cactus_chart(findings, standings));
        if (std::optional<Chart> scatter = scatter_chart(findings, instances, standings))
            charts.push_back(std::move(*scatter));
        for (std::size_t i = first; i < charts.size() && findings.is_study(); ++i)
            charts[i].title += ", " + size_in_words(size);
    }
    return charts;
}

}  // namespace puzzlesat::experiments
