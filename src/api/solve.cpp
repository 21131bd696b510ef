#include "puzzlesat/solve.hpp"

#include <cmath>

#include "api/bridge.hpp"
#include "base/distinct.hpp"

namespace puzzlesat::api {

namespace {

/// Plans and runs, and keeps the solutions as they come.
Result run_model(const ModelData& data, Use use, std::vector<Var> distinct, const Options& options,
                 const std::function<bool(const Solution&)>& visit) {
    solve::Options asked = inner_options(options);
    asked.use = use;
    const ModelPuzzle puzzle(data.model, data.objective, std::move(distinct));
    const model::Model* uncopied = use == Use::solve && data.objective ? nullptr : &data.model;
    Result result;
    const auto keep = [&](const Assignment& values) {
        result.solution.values = as_ints(values);
        ++result.solution_count;
        return visit(result.solution);
    };
    const solve::Result found =
        run(make_plan(asked, bare_model_kind(), &puzzle), puzzle, resources_for(options), {keep, uncopied});
    result.is_complete = found.run->report.end == Enumeration::exhausted;
    result.status = result.solution_count > 0 ? Status::solved
                    : result.is_complete      ? Status::unsatisfiable
                                              : Status::unknown;
    result.reason = found.message;
    return result;
}

}  // namespace

solve::Options inner_options(const Options& options) {
    if (options.time_limit && !std::isgreaterequal(*options.time_limit, 0.0))
        throw UserError("a time limit must be 0 or more");
    solve::Options inner{.time_limit = options.time_limit};
    inner.engine.set("engine", engine_choices.at(static_cast<std::size_t>(options.engine)).name);
    inner.engine.set("seed", std::to_string(options.seed));
    inner.engine.set_all(options.engine_options);
    return inner;
}

Resources resources_for(const Options& options) {
    return {{options.time_limit, options.cancel},
            options.threads > 1 ? Executor(options.threads) : Executor()};
}

Result solve(const Model& model, const Options& options) {
    const ModelData& data = ModelData::of(model);
    return with_public_errors([&] {
        Result result =
            run_model(data, Use::solve, {}, options, [](const Solution& /*solution*/) { return true; });
        if (!data.objective) result.is_complete = result.status == Status::unsatisfiable;
        return result;
    });
}

Result enumerate(const Model& model, const std::function<bool(const Solution&)>& visit,
                 const Options& options, const std::vector<Variable>& distinct) {
    const ModelData& data = ModelData::of(model);
    return with_public_errors([&] {
        std::vector<Var> vars;
        vars.reserve(distinct.size());
        for (const Variable x : distinct) vars.push_back(data.known(x));
        sort_distinct(vars);
        return run_model(data, Use::count, std::move(vars), options, visit);
    });
}

}  // namespace puzzlesat::api
