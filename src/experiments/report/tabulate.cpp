#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "experiments/report/table.hpp"
#include "experiments/study/trial_line.hpp"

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
    /// Those so far say what a row is about.
    void end_keys() { table_.key_columns = table_.columns.size(); }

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
                               size.number > 0 ? Cell(1.0 * size.number) : Cell(), size.shape,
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
    table.add_columns(
        {{"axis", ""}, {"density", results.heading.axis == files_axis ? "" : results.heading.axis}});
    table.end_keys();
    table.add_columns({{"share", "share", Unit::share},
                       {"instances", "instances"},
                       {"solvable", "solvable", Unit::share, true}});
    table.add_run_columns();
    table.add_columns({{"note", "note"}});
    for (const auto& [place, variant] : results.variants) {
        std::vector<Point> peaks;
        for (const Curve& curve : findings.curves) {
            if (curve.place == place && curve.levels.size() > 1)
                peaks.push_back(curve.levels[curve.peak.top].point);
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
    TableMaker table(findings,
                     axis == parameter_axis ? "The hardest point" : "The hardest point of each size");
    table.end_keys();
    table.add_columns({{"axis", ""},
                       {"density", axis},
                       {"share", "share", Unit::share},
                       {"as_hard_from", "as hard from"},
                       {"as_hard_to", "to"}});
    table.add_run_columns();
    table.add_columns({{"growth", "mean time / size before", Unit::factor, true}, {"note", "note"}});
    const Curve* before = nullptr;
    for (const Curve& curve : findings.curves) {
        const Curve::Peak peak = curve.peak;
        const auto& [point, summed] = curve.levels[peak.top];
        const bool has_several = curve.levels.size() > 1;
        table.start_row(curve.size, curve.place);
        table.add({axis, point.density, cell_of(point.share),
                   has_several ? Cell(curve.levels[peak.first].point.density) : Cell(),
                   has_several ? Cell(curve.levels[peak.last].point.density) : Cell()});
        table.add_runs(summed);
        Cell growth;
        if (before != nullptr && before->place == curve.place) {
            const Estimate& earlier = before->levels[before->peak.top].summed.mean_seconds;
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

/// One configuration's times or efforts and its baseline's, instance by instance.
class Pairs {
public:
    /// Values below `least` have no use as a logarithm, so they count as that.
    Pairs(double Measurement::*figure, double least) : figure_(figure), least_(least) {}

    /// A repeat joins the pair before it, by the geometric mean.
    void add(const std::array<const Measurement*, 2>& runs, bool is_repeat) {
        repeats_ = is_repeat && !sides_[0].empty() ? repeats_ + 1 : 1;
        for (const int side : {0, 1}) {
            if (repeats_ == 1) sides_[side].push_back({1, false});
            auto& [value, is_censored] = sides_[side].back();
            const double more = std::max(runs[side]->*figure_, least_);
            value = repeats_ == 1 ? more : value * std::pow(more / value, 1.0 / repeats_);
            is_censored = is_censored || runs[side]->is_censored();
        }
    }

    [[nodiscard]] Cell ratio() const {
        return sides_[0].empty() ? Cell() : estimate_ratio(sides_[0], sides_[1]);
    }
    [[nodiscard]] Cell p_value() const {
        std::vector<double> logarithms(sides_[0].size());
        for (std::size_t i = 0; i < logarithms.size(); ++i) {
            if (!sides_[0][i].is_censored || !sides_[1][i].is_censored)
                logarithms[i] = std::log(sides_[0][i].value / sides_[1][i].value);
        }
        return logarithms.size() < 2 ? Cell() : signed_rank_test(logarithms);
    }

private:
    double Measurement::*figure_;
    double least_;
    std::array<std::vector<Observation>, 2> sides_;
    int repeats_ = 0;
};

/// The ratio of the times, that of the efforts if the two count the same, and the test of the first. The
/// repeats of a lone instance are pairs of their own.
std::array<Cell, 3> against_baseline(std::span<const InstanceRuns* const> instances, int place,
                                     int baseline) {
    Pairs times(&Measurement::seconds, 1e-6);
    Pairs efforts(&Measurement::effort, 1);
    bool share_counter = true;
    const InstanceRuns* last = nullptr;
    for (const InstanceRuns* instance : instances) {
        const std::array pair{instance->run_of(place), instance->run_of(baseline)};
        if (pair[0] == nullptr || pair[1] == nullptr || place == baseline) continue;
        share_counter = share_counter && !pair[0]->counter.empty() && pair[0]->counter == pair[1]->counter;
        const bool is_repeat = last != nullptr && last->identity == instance->identity &&
                               instances.front()->identity != instances.back()->identity;
        times.add(pair, is_repeat);
        efforts.add(pair, is_repeat);
        last = instance;
    }
    return {times.ratio(), share_counter ? efforts.ratio() : Cell(), times.p_value()};
}

/// The mean processor time and the highest peak, of the runs that have them.
std::array<Cell, 2> usage_of(std::span<const Measurement> runs) {
    Usage sum;
    double count = 0;
    for (const Measurement& run : runs) {
        if (!run.usage) continue;
        sum = {sum.cpu_seconds + run.usage->cpu_seconds, std::max(sum.peak_bytes, run.usage->peak_bytes)};
        ++count;
    }
    if (count == 0) return {};
    return {sum.cpu_seconds / count, sum.peak_mebibytes()};
}

FigureTable configurations_table(const Findings& findings) {
    const std::map<int, Variant>& variants = findings.results.variants;
    TableMaker table(findings, "The configurations, on the same instances");
    table.end_keys();
    table.add_run_columns();
    table.add_columns({{"baseline", "baseline"},
                       {"time_ratio", "time / baseline", Unit::factor, true},
                       {"effort_ratio", "effort / baseline", Unit::factor, true},
                       {"p_value", "p", Unit::chance},
                       {"mean_cpu_seconds", "mean CPU ms", Unit::seconds},
                       {"peak_mebibytes", "peak MiB", Unit::amount}});
    for (const ProblemSize& size : findings.sizes) {
        const std::vector<const InstanceRuns*> instances = findings.instances(size);
        for (const auto& [place, variant] : variants) {
            table.start_row(size, place);
            table.add_runs(sum_up(runs_of(instances, place)));
            const auto [time, effort, chance] = against_baseline(instances, place, variant.baseline);
            const auto [cpu, memory] = usage_of(runs_of(instances, place));
            table.add(
                {std::holds_alternative<Estimate>(time) ? Cell(findings.label(variant.baseline)) : Cell(),
                 time, effort, chance, cpu, memory});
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
    if (has_variants || !findings.is_study() || findings.results.heading.axis == files_axis)
        names.push_back(TableName::configurations);
    if (has_points || names.empty()) names.push_back(TableName::sweep);
    return names;
}

}  // namespace puzzlesat::experiments
