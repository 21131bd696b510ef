#include "puzzlesat/solve.hpp"

#include <cmath>
#include <utility>

#include "api/bridge.hpp"
#include "base/distinct.hpp"
#include "engines/minimise.hpp"
#include "engines/settings.hpp"
#include "model/evaluate.hpp"
#include "puzzles/flatzinc/flat_model.hpp"

namespace puzzlesat::api {

namespace {

/// Keeps the solutions as they come, each checked against the caller's model.
class ResultKeeper {
public:
    explicit ResultKeeper(const puzzlesat::Model& model) : model_(model) {}

    const Solution& keep(const Assignment& values) {
        result_.solution.values.assign(values.begin(), values.begin() + model_.variable_count());
        if (!satisfies(result_.solution.values, model_)) throw InternalError("an answer failed its check");
        ++result_.solution_count;
        return result_.solution;
    }

    Result close(const SearchReport& report) && {
        result_.is_complete = report.end == Enumeration::exhausted;
        result_.status = result_.is_complete ? Status::unsatisfiable : Status::unknown;
        if (result_.solution_count > 0) result_.status = Status::solved;
        result_.reason = report.stop_reason;
        return std::move(result_);
    }

private:
    const puzzlesat::Model& model_;
    Result result_;
};

Result optimise(const ModelData& data, const Config& config, const Resources& resources) {
    puzzlesat::Model model = data.model;
    const Var cost =
        data.maximises ? model.add_image(Sign::minus, {data.objective.value()}) : data.objective.value();
    model.minimise(cost);
    ResultKeeper keeper(data.model);
    const SearchReport report =
        minimise(model, std::nullopt, config, resources, [&](const Assignment& values) {
            keeper.keep(values);
            return values[cost.index];
        });
    return std::move(keeper).close(report);
}

}  // namespace

Config config_for(const Options& options, std::string_view defaults) {
    constexpr std::array names{"auto", "sat", "backtrack", "local"};
    if (options.time_limit && !std::isgreaterequal(*options.time_limit, 0.0))
        throw UserError("a time limit must be 0 or more");
    Settings settings;
    if (options.engine != Engine::automatic)
        settings.set("engine", names.at(static_cast<std::size_t>(options.engine)));
    settings.set("seed", std::to_string(options.seed));
    settings.set_all(options.engine_options);
    return settings.resolve(options.time_limit.has_value(), defaults);
}

Result solve(const Model& model, const Options& options) {
    const ModelData& data = ModelData::of(model);
    if (!data.objective) {
        Result first = enumerate(
            model, [](const Solution& /*solution*/) { return false; }, options);
        first.is_complete = first.status == Status::unsatisfiable;
        return first;
    }
    return with_public_errors([&] {
        return optimise(data, config_for(options, flatzinc_defaults), {{options.time_limit, options.cancel}});
    });
}

Result enumerate(const Model& model, const std::function<bool(const Solution&)>& visit,
                 const Options& options, const std::vector<Variable>& distinct) {
    const ModelData& data = ModelData::of(model);
    return with_public_errors([&] {
        std::vector<Var> vars;
        vars.reserve(distinct.size());
        for (const Variable x : distinct) vars.push_back(data.known(x));
        for (int i = 0; distinct.empty() && i < model.variable_count(); ++i) vars.push_back({i});
        sort_distinct(vars);
        ResultKeeper keeper(data.model);
        const SearchReport report = search(
            data.model, vars, config_for(options, flatzinc_defaults), {{options.time_limit, options.cancel}},
            [&](const Assignment& values) { return visit(keeper.keep(values)); });
        return std::move(keeper).close(report);
    });
}

}  // namespace puzzlesat::api
