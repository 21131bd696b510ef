#include "engines/search.hpp"

#include <utility>

#include "engines/phases.hpp"

namespace puzzlesat {

namespace {

std::optional<Assignment> only_assignment(const Domains& domains) {
    Assignment values(domains.variable_count());
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (!domains.is_fixed(Var{i})) return std::nullopt;
        values[i] = domains.min(Var{i});
    }
    return values;
}

void run_phases(const Model& model, std::span<const Var> vars, const Config& config,
                const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load,
                SearchReport& report) {
    std::optional<Domains> domains =
        timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, resources); });
    const auto settled =
        domains && config.presolve != PresolveLevel::none ? only_assignment(*domains) : std::nullopt;
    if (!domains || settled) {
        if (settled) visit(*settled);
        report.settle(config);
        return;
    }

    const auto engine = load_timed(load, model, std::move(*domains), config, resources, report);
    report.end = timed(report.solve_seconds, [&] {
        return engine->enumerate(vars, {resources.deadline, std::nullopt}, visit);
    });
    if (const SearchTree* tree = engine->tree()) report.tree = *tree;
    close_report(*engine, resources.deadline, report);
}

}  // namespace

SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load) {
    SearchReport report;
    const SolutionVisitor count_and_visit = [&](const Assignment& values) {
        ++report.solutions;
        return visit(values);
    };
    until_stopped(report, [&] { run_phases(model, vars, config, resources, count_and_visit, load, report); });
    return report;
}

}  // namespace puzzlesat
