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
                const SolutionVisitor& visit, const EngineLoader& load, SearchReport& report) {
    std::optional<Domains> domains =
        timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, deadline); });
    const auto settled =
        domains && config.presolve != PresolveLevel::none ? only_assignment(*domains) : std::nullopt;
    if (!domains || settled) {
        if (settled) visit(*settled);
        report.end = Enumeration::exhausted;
        report.counters = Counters::zero(config.effective_engine());
        return;
    }

    const bool encodes = config.effective_engine() == EngineChoice::sat;
    const auto engine = timed(encodes ? report.encode_seconds : report.presolve_seconds,
                              [&] { return load(model, std::move(*domains), config, deadline); });
    const Counters loaded = report.counters = engine->counters();
    report.end = timed(report.solve_seconds, [&] {
        return engine->enumerate(vars, {deadline, std::nullopt}, visit);
    });
    report.counters = engine->counters();
    report.counters.variables = loaded.variables;
    report.counters.clauses = loaded.clauses;
    if (const SearchTree* tree = engine->tree()) report.tree = *tree;
    if (report.end != Enumeration::out_of_budget) return;
    report.obstacle = engine->obstacle();
    if (report.obstacle.empty()) report.obstacle = deadline.reason();
}

}  // namespace

SearchReport SearchReport::without_engine(EngineChoice engine) {
    SearchReport report;
    report.end = Enumeration::exhausted;
    report.counters = Counters::zero(engine);
    return report;
}

SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Deadline& deadline, const SolutionVisitor& visit, const EngineLoader& load) {
    SearchReport report;
    const SolutionVisitor count_and_visit = [&](const Assignment& values) {
        ++report.solutions;
        return visit(values);
    };
    try {
        run_phases(model, vars, config, deadline, count_and_visit, load, report);
    } catch (const Stopped& stop) {
        report.obstacle = stop.what();
    } catch (const std::bad_alloc&) {
        report.obstacle = "out of memory";
    }
    return report;
}

}  // namespace puzzlesat
