#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engines/sat/cadical_solver.hpp"
#include "engines/search.hpp"
#include "fuzz/targets.hpp"
#include "harness/configs.hpp"
#include "harness/random_flatzinc.hpp"
#include "harness/rounds.hpp"
#include "harness/variants.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::size_t seed_bytes = 4;
constexpr std::size_t most_added_constraints = 12;
constexpr std::size_t most_solutions_listed = 60;
constexpr std::uint64_t walk_steps = 100;

std::uint64_t number_in(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

template <class Table>
const auto& any_row(const Table& table, Random& random) {
    return table[random.between(0, static_cast<int>(table.size()) - 1)];
}

/// One each for SAT, backtracking, the portfolio and local search.
std::array<Config, 4> random_configs(Random& random) {
    static const std::vector<Config> backtracking = all_backtracking();
    static const Config sat = config_of("--engine sat");
    static const Config local = config_of("--engine local");
    std::array configs{sat, any_row(backtracking, random), sat, local};
    configs[2].is_portfolio = true;
    for (Config& config : configs) {
        config.seed = random.next();
        config.presolve = random.percent(60) ? PresolveLevel::none : any_row(presolve_levels, random).value;
        config.encoding = {any_row(alldiff_encodings, random).value,
                           any_row(amo_encodings, random).value,
                           any_row(card_encodings, random).value,
                           random.percent(40) ? PbEncoding::automatic : any_row(pb_encodings, random).value,
                           random.percent(40) ? IntEncoding::automatic : any_row(int_encodings, random).value,
                           random.percent(80)};
        config.tuning = any_row(sat_tunings, random).value;
        config.local.walk = any_row(walks, random).value;
        config.local.max_steps = walk_steps;
        config.relaxation = random.percent(50);
    }
    return configs;
}

/// The others grow with the values, and would be refused.
void keep_to_wide_methods(Config& config) {
    const PbEncoding pb = config.encoding.pb;
    const bool lists_sums = pb == PbEncoding::bdd || pb == PbEncoding::totalizer;
    if (pb == PbEncoding::weight_counter || (lists_sums && config.encoding.integers == IntEncoding::log))
        config.encoding.pb = PbEncoding::adder;
    config.backtrack.consistency = std::min(config.backtrack.consistency, Consistency::arc);
    config.is_portfolio = false;
}

/// A model, with the solutions that brute force finds for what it was made from.
struct RandomCase {
    Model model;
    Solutions truth;
    bool is_wide = false;
    std::vector<Var> own = all_variables(model);  ///< Those that tell solutions apart.
    std::vector<Term> views = {};  ///< What the truth has the values of, unless of all variables.
};

class CrossCheck {
public:
    CrossCheck(const RandomCase& made, const Config& config, const EngineLoader& load)
        : case_(made), model_(made.model), truth_(made.truth), config_(config), load_(load) {}

    void run() const { model_.objective() ? check_optimum() : check_solutions(); }

private:
    /// Local search is asked for one solution, and may give up. The others list them, up to a limit.
    void check_solutions() const {
        const std::size_t limit = is_complete() ? most_solutions_listed : 1;
        Solutions found;
        const auto note = [&](const Assignment& whole) {
            const Assignment solution = case_.views.empty() ? whole : values_of_views(case_.views, whole);
            expect(truth_.contains(solution), "gives what is no solution");
            expect(found.insert(solution).second, "repeats a solution");
            return found.size() < limit;
        };
        const Resources resources = patience();
        const SearchReport report = search(model_, case_.own, config_, resources, note, load_);
        if (report.end == Enumeration::exhausted) expect(found == truth_, "misses a solution");
        if (is_complete() && resources.deadline.expired())
            throw Stopped(describe(config_) + "takes too long");
        if (is_complete()) expect(report.end != Enumeration::out_of_budget, "gives up");
    }

    void check_optimum() const {
        const int objective = model_.objective().value().index;
        std::optional<Value> least;
        for (const Assignment& solution : truth_)
            least = std::min(least.value_or(solution[objective]), solution[objective]);
        const SearchReport report = minimise(
            model_, std::nullopt, config_, patience(),
            [&](const Assignment& solution) {
                expect(truth_.contains(solution), "improves to what is no solution");
                return solution[objective];
            },
            load_);
        if (is_complete()) expect(report.end == Enumeration::exhausted, "gives up on the optimum");
        if (report.end == Enumeration::exhausted) expect(report.objective == least, "misses the optimum");
        if (least) expect(report.lower_bound <= least, "gives a lower bound above the optimum");
    }

    /// So that a search without end is noticed.
    static Resources patience() { return {Deadline(is_sanitized ? 300.0 : 10.0, nullptr)}; }

    [[nodiscard]] bool is_complete() const { return config_.engine != EngineType::local; }

    void expect(bool holds, std::string_view fault) const {
        if (!holds) throw Finding(fmt::format("{}{}", describe(config_), fault));
    }

    const RandomCase& case_;
    const Model& model_;
    const Solutions& truth_;
    const Config& config_;
    const EngineLoader& load_;
};

/// Each two bytes add a constraint.
RandomCase plain_case(Random& random, std::string_view added) {
    constexpr std::array families{random_model,      random_model,         random_model,
                                  random_network,    random_all_different, random_differences,
                                  random_arithmetic, random_arithmetic};
    const auto family = any_row(families, random);
    const bool is_wide = family == random_arithmetic;
    Model model = family(random);
    for (std::size_t at = 0; !is_wide && at < added.size(); at += 2) {
        Random own(number_in(added.substr(at, 2)));
        add_random_constraint(model, own);
    }
    if (random.percent(25)) model.minimise(Var{random.between(0, model.variable_count() - 1)});

    Solutions truth = brute_force(model);
    return {std::move(model), std::move(truth), is_wide};
}

/// Functions and global constraints.
RandomCase flatzinc_case(Random& random) {
    const flatzinc::Builtin& builtin = any_row(flatzinc::builtins, random);
    const bool is_wide =
        builtin.signature.find_first_of("iI") != std::string_view::npos && random.percent(20);
    const flatzinc::Program program =
        parsed_program(is_wide ? random_wide_flatzinc(builtin, random) : random_flatzinc(builtin, random));
    const std::multiset<Assignment> accepted = accepted_values(program);
    TranslatedProgram translated(program);
    return {std::move(translated.model),
            {accepted.begin(), accepted.end()},
            is_wide,
            translated.own,
            translated.views};
}

RandomCase variant_case(Random& random) {
    static const std::vector<const RuleType*> all = clue_types_for(4);
    std::vector<const RuleType*> types(random.between(1, 3));
    std::ranges::generate(types, [&] { return any_row(all, random); });
    const VariantGrid puzzle(random_variant({2, 2}, types, random));
    RandomCase made{puzzle.model({Use::count}), checked_completions(puzzle), false, own_variables(puzzle)};
    for (const Var x : made.own) made.views.push_back({x});
    return made;
}

}  // namespace

bool cross_check_engines(std::string_view input) {
    Random random(number_in(input.substr(0, seed_bytes)));
    const RandomCase made =
        plain_case(random, input.substr(std::min(seed_bytes, input.size()), 2 * most_added_constraints));
    const EngineLoader load = load_engine;
    for (Config& config : random_configs(random)) {
        if (made.is_wide) keep_to_wide_methods(config);
        const CrossCheck check(made, config, load);
        try {
            check.run();
        } catch (const Refusal&) {
            // The specialist walks take differences alone.
            if (config.engine != EngineType::local || !needs_amo_groups(config.local.walk)) throw;
            config.local.walk = Walk::min_conflicts;
            check.run();
        }
    }
    return !made.truth.empty();
}

bool cross_check_any_model(std::uint64_t number, const EngineLoader& load) {
    Random random(hash_of(std::array{number}));
    const std::uint64_t family = number % 10;
    const RandomCase made = family < 6   ? plain_case(random, {})
                            : family < 9 ? flatzinc_case(random)
                                         : variant_case(random);
    std::array configs = random_configs(random);
    Config& sat = configs[0];
    const bool has_wide_helpers =
        family >= 6 && made.is_wide;  // They have far too many values for the other encodings.
    if (has_wide_helpers) sat.encoding = {.alldiff = AllDiffEncoding::mixed, .amo = sat.encoding.amo};
    sat.is_all_different_lazy = !has_wide_helpers && random.percent(25) && CadicalSolver::takes_propagators();
    if (sat.is_all_different_lazy) sat.encoding.alldiff = AllDiffEncoding::dual;
    if (family >= 6) {
        // Without propagation, backtracking would try all values of the helper variables.
        static const std::array searches{config_of("--engine backtrack"),
                                         config_of("--engine backtrack --presolve none"),
                                         config_of("--engine backtrack --bit-sets"), config_of("--learning")};
        configs[1] = any_row(searches, random);
    }
    for (Config& config : std::span(configs).first(2)) {
        if (made.is_wide) keep_to_wide_methods(config);
        CrossCheck(made, config, load).run();
    }
    return !made.truth.empty();
}

}  // namespace puzzlesat::test
