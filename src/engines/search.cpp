#include "engines/search.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

#include "engines/gap.hpp"
#include "engines/team/team.hpp"
#include "model/decomposition.hpp"
#include "platform/executor.hpp"
#include "propagation/implied_sums.hpp"
#include "propagation/relaxation/relaxation.hpp"

namespace puzzlesat::engines {

namespace {

/// Turns a limit, an interrupt or a lack of memory into the report's stop reason.
template <class Work>
void until_stopped(SearchReport& report, Work work) {
    try {
        work();
    } catch (const Stopped& stop) {
        report.stop_reason = stop.what();
    } catch (const std::bad_alloc&) {
        report.stop_reason = "out of memory";
    }
}

DeferredDelete<Engine> load_timed(const EngineLoader& load, const Model& model, Domains domains,
                                  const Config& config, const Resources& resources, SearchReport& report) {
    const bool encodes = config.engine == EngineType::sat;
    auto engine = timed(encodes ? report.encode_seconds : report.presolve_seconds,
                        [&] { return load(model, std::move(domains), config, resources); });
    report.counters = engine->counters();
    // A proof must be closed before its file is.
    return {std::move(engine), config.evidence.proof == nullptr ? resources : Resources()};
}

/// Takes the engine's counters, and says why it stopped if it did not finish.
void close_report(const Engine& engine, const Deadline& deadline, SearchReport& report) {
    report.counters = engine.counters();
    const Engine::PortfolioReport portfolio_report = engine.portfolio_report();
    report.winner = portfolio_report.winner;
    report.encode_seconds += portfolio_report.encode_seconds;
    report.solve_seconds -= portfolio_report.encode_seconds;
    if (report.end != Enumeration::out_of_budget) return;
    report.stop_reason = engine.stop_reason();
    if (report.stop_reason.empty()) report.stop_reason = deadline.reason();
}

std::optional<Assignment> only_assignment(const Domains& domains) {
    Assignment values(domains.variable_count());
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (!domains.is_fixed(Var{i})) return std::nullopt;
        values[i] = domains.min(Var{i});
    }
    return values;
}

void run_phases(const Model& stated, std::span<const Var> vars, const Config& config,
                const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load,
                SearchReport& report) {
    const PresolveLevel level = takes_bit_sets(stated, config) ? PresolveLevel::none : config.presolve;
    std::optional<Model> strengthened;
    std::optional<Domains> domains = timed(report.presolve_seconds, [&] {
        if (level != PresolveLevel::none && config.engine != EngineType::local)
            strengthened = with_implied_sums(stated, stated.domains(), resources.deadline);
        return presolve(strengthened ? *strengthened : stated, level, resources);
    });
    const Model& model = strengthened ? *strengthened : stated;
    const auto settled = domains && level != PresolveLevel::none ? only_assignment(*domains) : std::nullopt;
    if (!domains || settled) {
        if (settled) visit(*settled);
        report.settle(config);
        return;
    }

    const std::optional<Domains> root =
        config.uses_relaxation() && !config.trace_limit ? domains : std::nullopt;
    const auto engine = load_timed(load, model, std::move(*domains), config, resources, report);
    const auto enumerate = [&](std::optional<int> effort) {
        report.end = timed(report.solve_seconds, [&] {
            return engine->enumerate(vars, {resources.deadline, effort}, visit);
        });
    };
    enumerate(root ? std::optional(Gap::first_effort) : std::nullopt);
    if (root && report.end == Enumeration::out_of_budget && !resources.deadline.expired()) {
        const auto is_refuted = [&] { return is_refuted_by_relaxation(model, *root, resources.deadline); };
        if (report.solutions == 0 && timed(report.presolve_seconds, is_refuted)) {
            report.end = Enumeration::exhausted;
        } else {
            enumerate(std::nullopt);
        }
    }
    if (const SearchTree* tree = engine->tree()) report.tree = *tree;
    close_report(*engine, resources.deadline, report);
}

/// Closes the gap on one engine after another, each with a tighter model than the last.
void close_gap(const Model& model, Domains domains, const Config& config, const Resources& resources,
               const ImprovementVisitor& visit, const EngineLoader& load, SearchReport& report) {
    const Var objective = model.objective().value();
    std::optional<Tightening> current;
    std::optional<Tightening> next;
    const std::function<bool()> tighten = [&] {
        const IntegerSet::Range costs{*report.lower_bound,
                                      report.objective.value_or(IntegerSet::endless) - 1};
        next = tightened_for(model, domains, costs, config.presolve, resources);
        if (!next) return true;
        domains = next->model.domains();
        report.lower_bound = domains.min(objective);
        return next->is_stronger;
    };
    for (Gap gap(objective, config, visit, report);; current = std::exchange(next, std::nullopt)) {
        SearchReport earlier;
        earlier.counters = report.counters;
        const auto engine =
            load_timed(load, current ? current->model : model, domains, config, resources, report);
        const Gap::Ending ending = timed(report.solve_seconds, [&] {
            return gap.close(*engine, resources.deadline, config.uses_relaxation() ? tighten : nullptr);
        });
        const bool goes_on = ending == Gap::Ending::stale && next;
        if (ending != Gap::Ending::given_up && !goes_on) report.end = Enumeration::exhausted;
        close_report(*engine, resources.deadline, report);
        report.add_effort_of(earlier);
        if (!goes_on) return;
        report.stop_reason.clear();
    }
}

void minimise_alone(const Model& model, Config config, const Resources& resources,
                    const ImprovementVisitor& visit, const EngineLoader& load, SearchReport& report) {
    const Var objective = model.objective().value();
    const auto is_settled_by = [&](const std::optional<Domains>& domains) {
        if (!domains || domains->size(objective) == 0) return true;
        report.lower_bound = domains->min(objective);
        return report.objective && *report.objective <= *report.lower_bound;
    };
    std::optional<Domains> domains = model.domains();
    if (!is_settled_by(domains))
        domains = timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, resources); });
    if (is_settled_by(domains)) return report.settle(config);
    config.follows_guidance = config.follows_guidance && model.guidance().leads_search();
    close_gap(model, std::move(*domains), config, resources, visit, load, report);
}

/// Runs a team, and then `go_on` if that has closed the gap.
void run_team(const Model& model, const Config& config, const Resources& resources, const EngineLoader& load,
              Incumbent& incumbent, SearchReport& report, const std::function<void(const Team&)>& go_on) {
    const DeferredDelete team(std::make_shared<Team>(model, config, resources, load, incumbent), resources);
    until_stopped(report, [&] {
        timed(report.solve_seconds, [&] {
            team->run();
            report.end = Enumeration::exhausted;
            go_on(*team);
        });
    });
    if (!report.stop_reason.empty()) report.end = Enumeration::out_of_budget;
    team->add_effort_to(report);
}

/// The engine that finds the first solution goes on alone.
void search_by_team(const Model& model, std::span<const Var> vars, const Config& config,
                    const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load,
                    SearchReport& report) {
    const ImprovementVisitor wait = [](const Assignment& /*solution*/) { return 0; };
    const BoundsVisitor unheard;
    Incumbent incumbent(model, std::nullopt, wait, unheard);
    run_team(model, config, resources, load, incumbent, report, [&](const Team& team) {
        const std::shared_ptr<const Assignment> first = incumbent.state().solution;
        if (!first) return;
        report.end = Enumeration::stopped_by_visitor;
        if (!visit(*first)) return;
        team.finder().add_clause(differing_from(*first, vars));
        report.end = team.finder().enumerate(vars, {resources.deadline, std::nullopt}, visit);
        if (report.end == Enumeration::out_of_budget) report.stop_reason = resources.deadline.reason();
    });
}

}  // namespace

void SearchReport::add_effort_of(const SearchReport& earlier) {
    presolve_seconds += earlier.presolve_seconds;
    encode_seconds += earlier.encode_seconds;
    solve_seconds += earlier.solve_seconds;
    for (const auto effort :
         {&Counters::conflicts, &Counters::nodes, &Counters::dead_ends, &Counters::revisions,
          &Counters::pruned, &Counters::restarts, &Counters::steps}) {
        if (counters.*effort) *(counters.*effort) += (earlier.counters.*effort).value_or(0);
    }
}

SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load) {
    SearchReport report;
    const SolutionVisitor count_and_visit = [&](const Assignment& values) {
        ++report.solutions;
        return visit(values);
    };
    until_stopped(report, [&] {
        if (takes_team(model, config))
            return search_by_team(model, vars, config, resources, count_and_visit, load, report);
        if (model.globals().empty())
            return run_phases(model, vars, config, resources, count_and_visit, load, report);
        run_phases(decomposed(model, resources.deadline), vars, config, resources, count_and_visit, load,
                   report);
    });
    return report;
}

SearchReport minimise(const Model& model, std::optional<Value> known_cost, const Config& config,
                      const Resources& resources, const ImprovementVisitor& visit, const EngineLoader& load,
                      const BoundsVisitor& on_bounds) {
    SearchReport report;
    report.objective = known_cost;
    const ImprovementVisitor visit_and_tell = [&](const Assignment& solution) {
        const Value cost = visit(solution);
        if (on_bounds) on_bounds(cost, report.lower_bound.value());
        return cost;
    };
    until_stopped(report, [&] {
        report.lower_bound = model.domains().size(model.objective().value()) > 0
                                 ? std::optional(model.domains().min(*model.objective()))
                                 : std::nullopt;
        if (takes_team(model, config)) {
            Incumbent incumbent(model, known_cost, visit, on_bounds);
            run_team(model, config, resources, load, incumbent, report, [](const Team& /*team*/) {});
            report.objective = incumbent.published();
            report.lower_bound = incumbent.state().least;
        } else if (model.globals().empty()) {
            minimise_alone(model, config, resources, visit_and_tell, load, report);
        } else {
            minimise_alone(decomposed(model, resources.deadline), config, resources, visit_and_tell, load,
                           report);
        }
    });
    if (report.end == Enumeration::exhausted) report.lower_bound = report.objective;
    return report;
}

}  // namespace puzzlesat::engines
