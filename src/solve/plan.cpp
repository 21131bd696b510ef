#include "solve/plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engines/sat/cadical_solver.hpp"

namespace puzzlesat::solve {

namespace {

/// An option that only one engine has names that engine.
void name_engine_by_options(const EngineSettings& given, std::optional<EngineType>& named) {
    const EngineOption* chooser = nullptr;
    for (const EngineOption& option : engine_options()) {
        if (!option.owner || option.owner == named || !given.has(option.name)) continue;
        if (named) {
            const std::string_view other = name_of(engine_types, *named);
            throw UserError(fmt::format("--{} is an option of the {} engine, and cannot go with {}",
                                        option.name, name_of(engine_types, *option.owner),
                                        chooser != nullptr
                                            ? fmt::format("--{} of the {} engine", chooser->name, other)
                                            : fmt::format("--engine {}", other)));
        }
        named = option.owner;
        chooser = &option;
    }
}

/// The defaults give way to a heuristic that is named, so that it is what gets measured.
void apply_engine_options(const Options& options, Plan& plan) {
    const EngineSettings& given = options.engine;
    Config& config = plan.config;
    plan.takes_shortcuts = std::ranges::none_of(given.texts(), [](const auto& entry) {
        return engine_option(entry.first).owner == EngineType::backtrack;
    });
    if (!plan.takes_shortcuts || given.has("walk")) config.presolve = PresolveLevel::none;
    if (given.has("inference") || given.has("var-order") || given.has("value-order")) {
        config.backtrack.value_order = ValueOrder::rising;
        config.backtrack.restarts = given.has("restart-unit");
    }
    if (needs_amo_groups(config.local.walk) && (given.has("noise") || given.has("tabu")))
        config.local.walk = Walk::min_conflicts;
    if (options.time_limit) config.local.max_steps.reset();

    for (const auto& [name, text] : given.texts()) engine_option(name).parse(plan, text);
    name_engine_by_options(given, plan.named_engine);

    config.backtrack.techniques.joint_pairs = config.backtrack.techniques.inference == Inference::ac3;
    if (config.local.walk == Walk::walksat && !given.has("noise"))
        config.local.noise = LocalOptions::walksat_noise;
}

/// A lesson should show the search, so it has no presolve unless that is named.
void apply_trace(const Options& options, Plan& plan) {
    Config& config = plan.config;
    plan.named_engine = plan.named_engine.value_or(EngineType::backtrack);
    if (plan.named_engine == EngineType::sat ||
        (plan.named_engine == EngineType::local && !options.traces_events)) {
        throw UserError(
            fmt::format("--trace is an option of the backtrack engine, and cannot go with the {} engine{}",
                        name_of(engine_types, *plan.named_engine),
                        plan.named_engine == EngineType::local ? " unless it is .html, .txt or .svg" : ""));
    }
    if (config.shuffles) throw UserError("--trace does not go with --shuffle");
    config.trace_limit = options.trace_limit;
    config.records_events = options.traces_events;
    if (options.traces_events && !options.engine.has("presolve")) config.presolve = PresolveLevel::none;
    if (plan.named_engine != EngineType::local || !needs_amo_groups(config.local.walk)) return;
    if (options.engine.has("walk"))
        throw UserError("--trace follows the walks min-conflicts and walksat only");
    config.local.walk = Walk::min_conflicts;
}

/// Only plain SAT counts conflicts, and only plain backtracking nodes. So a limit on those names its engine,
/// if none is named. In an experiment it may be meant for another configuration.
void apply_effort_limits(const Options& options, Plan& plan) {
    Config& config = plan.config;
    if (!config.conflict_limit && !config.backtrack.node_limit) return;
    if (!plan.named_engine)
        plan.named_engine = !config.backtrack.node_limit ? EngineType::sat
                            : !config.conflict_limit     ? EngineType::backtrack
                                                         : config.engine;
    config.engine = *plan.named_engine;
    if (config.has_effort_limit()) {
        plan.time_limit = options.time_limit;
        config.relaxation = config.relaxation && options.engine.has("relaxation");
    } else if (!options.is_experiment) {
        throw UserError(
            "--conflict-limit is for the built-in SAT solver and --node-limit for backtracking; local search "
            "has --max-steps");
    }
}

void settle_sat_solver(const Options& options, Config& config) {
    config.doubts_refutations = !options.is_experiment;
    if (options.proof.is_set() && (config.shuffles || !config.outside_solver.empty()))
        throw UserError("a proof does not go with --solver or --shuffle");
    if (!config.outside_solver.empty() && (config.bit_sets || config.learning))
        throw UserError("--solver works alone, and not with --bit-sets or --learning");
    if (config.is_all_different_lazy && (options.proof.is_set() || !config.outside_solver.empty()))
        throw UserError("--alldiff lazy works inside the built-in solver, and not with a proof or --solver");
    if (config.is_all_different_lazy && !CadicalSolver::takes_propagators())
        throw UserError(fmt::format(
            "--alldiff lazy needs CaDiCaL's interface for propagators, which this one ({}) lacks; "
            "build with conda-forge's, as the README says",
            CadicalSolver::version()));
}

void settle_components(const Options& options, Plan& plan) {
    const bool wants_number_alone =
        plan.use == Use::count && !plan.limit && !plan.lists_solutions && !options.trace_limit;
    if (!options.engine.has("components")) {
        plan.config.components = !plan.named_engine && !options.is_experiment;
    } else if (plan.config.components && plan.config.has_effort_limit()) {
        throw UserError("--components cannot be held to a limit on conflicts or nodes");
    }
    plan.config.components = plan.config.components && wants_number_alone;
}

void refuse_what_has_no_proof(const Options& options, const Plan& plan) {
    const std::string_view option = options.proof.path.empty() ? "--certify" : "--proof";
    if (plan.named_engine.value_or(EngineType::sat) != EngineType::sat) {
        throw UserError(fmt::format("{} needs the sat engine, and cannot go with the {} engine", option,
                                    name_of(engine_types, *plan.named_engine)));
    }
    if (options.engine.has("presolve") && plan.config.presolve != PresolveLevel::none)
        throw UserError(
            fmt::format("{} does not cover presolve, so it goes only with --presolve none", option));
    if ((plan.config.learning && options.engine.has("learning")) ||
        (plan.config.bit_sets && options.engine.has("bit-sets")))
        throw UserError(
            fmt::format("{} needs SAT alone, and cannot go with --learning or --bit-sets", option));
}

/// None runs once a heuristic or an encoding is named, or where more than an answer is wanted.
bool allows_specialist(const Options& options) {
    const auto leaves_method_open = [](const auto& entry) {
        return entry.first == "engine" || entry.first == "seed";
    };
    return options.allows_specialist && !options.lists_solutions && !options.trace_limit &&
           !options.proof.is_set() && std::ranges::all_of(options.engine.texts(), leaves_method_open);
}

Config default_config(Use use, const Kind& kind, const Puzzle* puzzle) {
    const Config* own = puzzle != nullptr && kind.defaults.for_puzzle != nullptr
                            ? kind.defaults.for_puzzle(*puzzle)
                            : nullptr;
    return own != nullptr ? *own : use == Use::count ? kind.defaults.count : kind.defaults.solve;
}

/// For bit sets or learning. Like a specialist, they give way to whatever the user names in their place.
bool leaves_room(const Plan& plan) {
    return plan.takes_shortcuts && !plan.config.trace_limit && plan.named_engine != EngineType::local &&
           !plan.config.has_effort_limit();
}

[[noreturn]] void refuse_for_lack_of_room(std::string_view option) {
    throw UserError(
        fmt::format("{} has heuristics of its own, and cannot go with others, with --trace, with a limit on "
                    "conflicts or nodes, or with local search",
                    option));
}

void settle_bit_sets(const Options& options, Plan& plan) {
    if (!options.engine.has("bit-sets")) {
        plan.config.bit_sets = plan.config.bit_sets && leaves_room(plan) &&
                               plan.named_engine != EngineType::sat && !options.engine.has("presolve");
    } else if (plan.config.bit_sets && !leaves_room(plan)) {
        refuse_for_lack_of_room("--bit-sets");
    }
}

void settle_learning(const Options& options, Plan& plan) {
    Config& config = plan.config;
    if (!options.engine.has("learning")) {
        config.learning =
            config.learning && leaves_room(plan) && !plan.named_engine && !options.engine.has("presolve");
    } else if (config.learning && !leaves_room(plan)) {
        refuse_for_lack_of_room("--learning");
    }
    if (config.learning && options.engine.has("learning") && !options.engine.has("bit-sets"))
        config.bit_sets = false;
    config.follows_guidance = plan.takes_shortcuts && !options.is_search_free && options.use == Use::solve;
    config.guides_by_solutions =
        config.learning ||
        (config.guides_by_solutions && plan.named_engine.value_or(EngineType::sat) == EngineType::sat);
}

const Specialist* specialist_for(const Puzzle& puzzle, const Kind& kind, const Plan& plan) {
    for (const Specialist* each : kind.specialists.solvers) {
        if ((!plan.named_engine || plan.named_engine == each->engine) && each->accepts(puzzle, plan.goal()))
            return each;
    }
    return nullptr;
}

}  // namespace

Plan make_plan(const Options& options, const Kind& kind, const Puzzle* puzzle) {
    Plan plan{.use = options.use,
              .lists_solutions = options.lists_solutions,
              .limit = options.limit,
              .time_limit = options.time_limit ? options.time_limit : options.default_time_limit,
              .checks_contradiction = !options.is_experiment && !options.traces_events,
              .config = default_config(options.use, kind, puzzle)};
    apply_engine_options(options, plan);
    plan.measures_usage = options.measures_usage;
    if (options.trace_limit) apply_trace(options, plan);
    apply_effort_limits(options, plan);

    Config& config = plan.config;
    settle_bit_sets(options, plan);
    settle_learning(options, plan);
    settle_sat_solver(options, config);
    settle_components(options, plan);
    config.engine = plan.named_engine.value_or(config.engine);
    config.is_portfolio = config.is_portfolio && !plan.named_engine && config.presolve != PresolveLevel::none;

    config.encoding.uses_context = config.presolve != PresolveLevel::none;

    config.relaxation = config.uses_relaxation();
    // A count may find its solutions in any way, since its proof is a search of its own.
    if (options.proof.is_set() && options.use == Use::solve) {
        refuse_what_has_no_proof(options, plan);
        return plan.for_proof();
    }
    if (allows_specialist(options)) {
        plan.allows_blocks = kind.specialists.block != nullptr && !plan.named_engine;
        if (puzzle != nullptr) plan.specialist = specialist_for(*puzzle, kind, plan);
    }
    return plan;
}

EncodingOptions Plan::written_encoding() const {
    if (config.is_all_different_lazy)
        throw UserError(
            "--alldiff lazy is a propagator, which no formula can hold; its clauses are those of dual");
    return config.encoding;
}

Plan Plan::for_proof() const {
    Plan plan{.time_limit = time_limit,
              .checks_contradiction = false,
              .config = config,
              .measures_usage = measures_usage,
              .named_engine = EngineType::sat};
    plan.config.engine = EngineType::sat;
    plan.config.is_portfolio = false;
    plan.config.bit_sets = false;
    plan.config.learning = false;
    plan.config.relaxation = false;
    plan.config.follows_guidance = false;
    plan.config.presolve = PresolveLevel::none;
    plan.config.encoding.uses_context = false;
    return plan;
}

}  // namespace puzzlesat::solve
