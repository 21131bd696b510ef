#include "engines/search.hpp"

#include <new>
#include <utility>

namespace puzzlesat {

namespace {

/// Adds the time that it lives to a total, also if the phase is stopped by an exception.
class PhaseTimer {
public:
    explicit PhaseTimer(double& total) : total_(total) {}
    PhaseTimer(const PhaseTimer&) = delete;
    PhaseTimer& operator=(const PhaseTimer&) = delete;
    ~PhaseTimer() { total_ += watch_.seconds(); }

private:
    double& total_;
    Stopwatch watch_;
};

template <class Phase>
auto timed(double& total, Phase phase) {
    const PhaseTimer timer(total);
    return phase();
}

std::optional<Assignment> only_assignment(const Domains& domains) {
    Assignment values(domains.variable_count());
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (!domains.is_fixed(Var{i})) return std::nullopt;
        values[i] = domains.min(Var{i});
    }
    return values;
}

void run_phases(const Model& model, std::span<const Var> vars, const Config& config, const Deadline& deadline,
                const SolutionVisitor& visit, SearchReport& report) {
    std::optional<Domains> domains =
        timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, deadline); });
    const auto settled =
        domains && config.presolve != PresolveLevel::none ? only_assignment(*domains) : std::nullopt;
    if (!domains || settled) {
        if (settled) visit(*settled);
        report.end = Enumeration::exhausted;
        report.counters = SearchReport::without_engine().counters;
        return;
    }

    const auto engine = timed(report.encode_seconds,
                              [&] { return load_engine(model, std::move(*domains), config, deadline); });
    report.counters = engine->counters();
    report.end = timed(report.solve_seconds, [&] {
        return engine->enumerate(vars, {deadline, std::nullopt}, visit);
    });
    report.counters.conflicts = engine->counters().conflicts;
    if (report.end == Enumeration::out_of_budget) report.obstacle = deadline.reason();
}

}  // namespace

SearchReport SearchReport::without_engine() {
    SearchReport report;
    report.end = Enumeration::exhausted;
    report.counters = {.variables = 0, .clauses = 0, .conflicts = 0};
    return report;
}

SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Deadline& deadline, const SolutionVisitor& visit) {
    SearchReport report;
    const SolutionVisitor count_and_visit = [&](const Assignment& values) {
        ++report.solutions;
        return visit(values);
    };
    try {
        run_phases(model, vars, config, deadline, count_and_visit, report);
    } catch (const Stopped& stop) {
        report.obstacle = stop.what();
    } catch (const std::bad_alloc&) {
        report.obstacle = "out of memory";
    }
    return report;
}

}  // namespace puzzlesat
