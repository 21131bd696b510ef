#include "engines/engine.hpp"

#include <utility>

#include "base/errors.hpp"
#include "engines/loaders.hpp"
#include "propagation/bit_sets/network.hpp"

namespace puzzlesat::engines {

Clause differing_from(const Assignment& values, std::span<const Var> vars) {
    Clause clause;
    clause.conditions.reserve(vars.size());
    for (const Var x : vars) clause.conditions.push_back({x, Relation::not_equal, values[x.index]});
    return clause;
}

Enumeration enumerate_by_clauses(Engine& engine, std::span<const Var> vars, const Budget& budget,
                                 const SolutionVisitor& visit) {
    while (true) {
        const Verdict verdict = engine.solve({}, budget);
        if (verdict == Verdict::unsatisfiable) return Enumeration::exhausted;
        if (verdict == Verdict::unknown) return Enumeration::out_of_budget;
        // The clause names the chosen variables alone, so auxiliary ones cannot repeat a solution.
        engine.add_clause(differing_from(engine.solution(), vars));
        if (!visit(engine.solution())) return Enumeration::stopped_by_visitor;
    }
}

bool takes_bit_sets(const Model& model, const Config& config) {
    const bool is_guided = config.follows_guidance && model.guidance().leads_search();
    return config.bit_sets && config.engine != EngineType::local && !is_guided && model.globals().empty() &&
           fits_bit_sets(model);
}

std::unique_ptr<Engine> load_engine(const Model& model, Domains domains, const Config& config,
                                    const Resources& resources) {
    if (!model.globals().empty())
        throw InternalError("an engine got global constraints that it would pass over");
    if (config.shuffles) return load_shuffled_engine(model, domains, config, resources);
    if (!config.outside_solver.empty())
        return load_outside_engine(model, std::move(domains), config, resources);
    if (takes_bit_sets(model, config))
        return load_bit_set_engine(model, std::move(domains), config, resources);
    if (config.engine == EngineType::backtrack) {
        return load_backtrack_engine(model, std::move(domains), config, resources.deadline);
    }
    if (config.engine == EngineType::local) return load_local_engine(model, std::move(domains), config);
    if (config.is_portfolio) return load_portfolio(model, std::move(domains), config, resources.executor);
    return load_sat_engine(model, std::move(domains), config, resources);
}

}  // namespace puzzlesat::engines
