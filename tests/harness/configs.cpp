#include "harness/configs.hpp"

#include <fmt/format.h>

#include "solve/options.hpp"

namespace puzzlesat::test {

namespace {

Found find(const Model& model, const Config& config, bool all) {
    Found found;
    found.report = search(model, all_variables(model), config, {}, [&](const Assignment& solution) {
        found.solutions.push_back(solution);
        return all;
    });
    return found;
}

}  // namespace

Config config_of(const std::string& options) {
    return make_plan(options_of(options), Kind{}).config;
}

Options options_of(const std::string& text, Use use) {
    Options options{.use = use};
    options.engine.set_all(text);
    return options;
}

Result solved(const Kind& kind, const Puzzle& puzzle, const Options& options, const SolutionVisitor& visit) {
    return solve::run(make_plan(options, kind, &puzzle), puzzle, {}, {visit});
}

std::string describe(const Config& config) {
    std::string text;
    for (const EngineOption& option : engine_options()) {
        if (option.applies_to(config))
            text += fmt::format("--{}={} ", option.name, option.value_text({.config = config}));
    }
    return text;
}

std::vector<Techniques> all_techniques() {
    std::vector<Techniques> all;
    for (const auto& row : inferences) {
        for (int switches = 0; switches < 4; ++switches)
            all.push_back({row.value, switches % 2 == 1, switches >= 2});
    }
    return all;
}

std::vector<Config> all_backtracking() {
    std::vector<Config> all{config_of("--restart-unit 1")};
    const auto vary = [&](const auto& choices, auto set) {
        std::vector<Config> varied;
        for (const auto& choice : choices) {
            for (const Config& config : all) set(varied.emplace_back(config).backtrack, choice);
        }
        all = varied;
    };
    vary(all_techniques(), [](BacktrackOptions& options, Techniques each) { options.techniques = each; });
    vary(consistencies, [](BacktrackOptions& options, const auto& row) { options.consistency = row.value; });
    vary(var_orders, [](BacktrackOptions& options, const auto& row) { options.var_order = row.value; });
    vary(value_orders, [](BacktrackOptions& options, const auto& row) { options.value_order = row.value; });
    vary(std::vector{false, true}, [](BacktrackOptions& options, bool on) { options.restarts = on; });
    return all;
}

Found find_first(const Model& model, const Config& config) {
    return find(model, config, false);
}

Found find_all(const Model& model, const Config& config) {
    return find(model, config, true);
}

}  // namespace puzzlesat::test
