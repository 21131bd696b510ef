#include <algorithm>

#include <fmt/format.h>

#include "experiments/report/table.hpp"

namespace puzzlesat::experiments {

namespace {

using Cell = FigureTable::Cell;
using Unit = FigureTable::Unit;

template <class Value>
Cell cell_of(const std::optional<Value>& value) {
    return value ? Cell(*value) : Cell();
}

/// Rows begin with what they are about, and most go on with a set of runs.
class TableMaker {
public:
    TableMaker(const Findings& findings, std::string_view title) : findings_(findings), table_{title, {}} {
        const bool has_several = findings.results.variants.size() > 1;
        add_columns({{"study", ""},
                     {"size", "N"},
                     {"box", "box"},
                     {"configuration", ""},
                     {"label", has_several ? "configuration" : ""}});
    }

    void add_columns(std::initializer_list<FigureTable::Column> columns) {
        table_.columns.insert(table_.columns.end(), columns);
    }
    void add_run_columns() {
        add_columns({{"runs", "runs"},
                     {"finished", "finished"},
                     {"median_effort", "median effort", Unit::amount, true},
                     {"mean_effort", "mean effort", Unit::amount, true},
                     {"counter", "in"},
                     {"median_seconds", "median ms", Unit::seconds, true},
                     {"mean_seconds", "mean ms", Unit::seconds, true}});
    }

    void start_row(const ProblemSize& size, int place) {
        const Variant& variant = findings_.results.variants.at(place);
        table_.rows.push_back({findings_.results.heading.command,
                               findings_.is_study() ? Cell(1.0 * size.number) : Cell(), size.shape,
                               variant.options, variant.label});
    }
    void add(std::initializer_list<Cell> cells) {
        table_.rows.back().insert(table_.rows.back().end(), cells);
    }
    void add_runs(const std::optional<RunSummary>& summed) {
        if (!summed) return add({0.0, 0.0, {}, {}, {}, {}, {}});
        add({static_cast<double>(summed->runs), static_cast<double>(summed->finished),
             cell_of(summed->effort), cell_of(summed->mean_effort), std::string(summed->counter),
             summed->seconds, summed->mean_seconds});
    }

    FigureTable release() && { return std::move(table_); }

private:
    const Findings& findings_;
    FigureTable table_;
};

FigureTable sweep_table(const Findings& findings) {
    const Results& results = findings.results;
    TableMaker table(findings, "Each point");
    table.add_columns({{"axis", ""},
                       {"density", results.heading.axis},
                       {"share", "share", Unit::share},
                       {"instances", "instances"},
                       {"solvable", "solvable", Unit::share, true}});
    table.add_run_columns();
    table.add_columns({{"note", "note"}});
    for (const auto& [place, variant] : results.variants) {
        std::vector<Point> peaks;
        for (const Curve& curve : findings.curves) {
            if (curve.place == place && curve.levels.size() > 1)
                peaks.push_back(curve.levels[curve.peak().top].point);
        }
        for (const auto& [point, trials] : results.points) {
            const Solvability tally = solvability_at(results, point);
            table.start_row(point.size, place);
            table.add({results.heading.axis, point.density, cell_of(point.share),
                       static_cast<double>(tally.instances),
                       tally.instances > 0 ? Cell(tally.share()) : Cell()});
            table.add_runs(sum_up(runs_at(results, point, place)));
            table.add({std::string(std::ranges::count(peaks, point) > 0 ? "peak" : "")});
        }
    }
    return std::move(table).release();
}

FigureTable peaks_table(const Findings& findings) {
    const std::string& axis = findings.results.heading.axis;
    TableMaker table(findings, "The hardest point of each size");
    table.add_columns({{"axis", ""},
                       {"density", axis},
                       {"share", "share", Unit::share},
                       {"as_hard_from", "as hard from"},
                       {"as_hard_to", "to"}});
    table.add_run_columns();
    table.add_columns({{"growth", "mean time / size before", Unit::factor, true}, {"note", "note"}});
    const Curve* before = nullptr;
    for (const Curve& curve : findings.curves) {
        const Curve::Peak peak = curve.peak();
        const auto& [point, summed] = curve.levels[peak.top];
        const bool has_several = curve.levels.size() > 1;
        table.start_row(curve.size, curve.place);
        table.add({axis, point.density, cell_of(point.share),
                   has_several ? Cell(curve.levels[peak.first].point.density) : Cell(),
                   has_several ? Cell(curve.levels[peak.last].point.density) : Cell()});
        table.add_runs(summed);
        Cell growth;
        if (before != nullptr && before->place == curve.place) {
            const Estimate& earlier = before->levels[before->peak().top].summed.mean_seconds;
            if (earlier.value > 0)
                growth = Estimate{.value = summed.mean_seconds.value / earlier.value,
                                  .may_be_higher = summed.mean_seconds.may_be_higher,
                                  .may_be_lower = earlier.may_be_higher};
        }
        const bool is_at_edge = has_several && (peak.top == 0 || peak.top + 1 == curve.levels.size());
        table.add({growth, std::string(is_at_edge ? "at the edge of the sweep" : "")});
        before = &curve;
    }
    return std::move(table).release();
}

/// Of the time, and of the effort if the two count the same. Times under a microsecond and efforts of 0 have
/// no logarithm, so they count as the least above that.
std::pair<Cell, Cell> paired_ratios(std::span<const InstanceRuns* const> instances, int place, int baseline) {
    std::array<std::vector<Observation>, 2> times;
    std::array<std::vector<Observation>, 2> efforts;
    bool share_counter = true;
    for (const InstanceRuns* instance : instances) {
        const std::array pair{instance->run_of(place), instance->run_of(baseline)};
        if (pair[0] == nullptr || pair[1] == nullptr) continue;
        share_counter = share_counter && !pair[0]->counter.empty() && pair[0]->counter == pair[1]->counter;
        for (const int side : {0, 1}) {
            times[side].push_back({std::max(pair[side]->seconds, 1e-6), pair[side]->is_censored()});
            efforts[side].push_back({std::max(pair[side]->effort, 1.0), pair[side]->is_censored()});
        }
    }
    if (times[0].empty() || place == baseline) return {};
    return {estimate_ratio(times[0], times[1]),
            share_counter ? Cell(estimate_ratio(efforts[0], efforts[1])) : Cell()};
}

FigureTable configurations_table(const Findings& findings) {
    const std::map<int, Variant>& variants = findings.results.variants;
    TableMaker table(findings, "The configurations, on the same instances");
    table.add_run_columns();
    table.add_columns({{"baseline", "baseline"},
                       {"time_ratio", "time / baseline", Unit::factor, true},
                       {"effort_ratio", "effort / baseline", Unit::factor, true}});
    for (const ProblemSize& size : findings.sizes) {
        const std::vector<const InstanceRuns*> instances = findings.instances(size);
        for (const auto& [place, variant] : variants) {
            table.start_row(size, place);
            table.add_runs(sum_up(runs_of(instances, place)));
            const auto [time, effort] = paired_ratios(instances, place, variant.baseline);
            table.add(
                {std::holds_alternative<Estimate>(time) ? Cell(findings.label(variant.baseline)) : Cell(),
                 time, effort});
        }
    }
    return std::move(table).release();
}

}  // namespace

FigureTable tabulate(const Findings& findings, TableName name) {
    if (name == TableName::sweep) return sweep_table(findings);
    return name == TableName::peaks ? peaks_table(findings) : configurations_table(findings);
}

std::vector<TableName> relevant_tables(const Findings& findings) {
    std::vector<TableName> names;
    const bool has_variants = findings.results.variants.size() > 1;
    const bool has_points = findings.results.points.size() > 1;
    if (has_points && !findings.curves.empty()) names.push_back(TableName::peaks);
    if (has_variants || !findings.is_study()) names.push_back(TableName::configurations);
    if (has_points || names.empty()) names.push_back(TableName::sweep);
    return names;
}

}  // namespace puzzlesat::experiments
