#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engines/search.hpp"
#include "fuzz/targets.hpp"
#include "harness/configs.hpp"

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

class CrossCheck {
public:
    CrossCheck(const Model& model, const Solutions& truth, const Config& config)
        : model_(model), truth_(truth), config_(config) {}

    /// Local search is asked for one solution, and may give up. The others list them, up to a limit.
    void check_solutions() const {
        const std::size_t limit = is_complete() ? most_solutions_listed : 1;
        Solutions found;
        const SearchReport report =
            search(model_, all_variables(model_), config_, {}, [&](const Assignment& solution) {
                expect(truth_.contains(solution), "gives what is no solution");
                expect(found.insert(solution).second, "repeats a solution");
                return found.size() < limit;
            });
        if (report.end == Enumeration::exhausted) expect(found == truth_, "misses a solution");
        if (is_complete()) expect(report.end != Enumeration::out_of_budget, "gives up");
    }

    void check_optimum() const {
        const int objective = model_.objective().value().index;
        std::optional<Value> least;
        for (const Assignment& solution : truth_)
            least = std::min(least.value_or(solution[objective]), solution[objective]);
        const SearchReport report =
            minimise(model_, std::nullopt, config_, {}, [&](const Assignment& solution) {
                expect(truth_.contains(solution), "improves to what is no solution");
                return solution[objective];
            });
        if (is_complete()) expect(report.end == Enumeration::exhausted, "gives up on the optimum");
        if (report.end == Enumeration::exhausted) expect(report.objective == least, "misses the optimum");
        if (least) expect(report.lower_bound <= least, "gives a lower bound above the optimum");
    }

private:
    [[nodiscard]] bool is_complete() const { return config_.engine != EngineType::local; }

    void expect(bool holds, std::string_view fault) const {
        if (!holds) throw Finding(fmt::format("{}{}", describe(config_), fault));
    }

    const Model& model_;
    const Solutions& truth_;
    const Config& config_;
};

}  // namespace

bool cross_check_engines(std::string_view input) {
    Random random(number_in(input.substr(0, seed_bytes)));
    constexpr std::array families{random_model,      random_model,         random_model,
                                  random_network,    random_all_different, random_differences,
                                  random_arithmetic, random_arithmetic};
    const auto family = any_row(families, random);
    const bool is_wide = family == random_arithmetic;
    Model model = family(random);
    const std::string_view added =
        input.substr(std::min(seed_bytes, input.size()), 2 * most_added_constraints);
    for (std::size_t at = 0; !is_wide && at < added.size(); at += 2) {
        Random own(number_in(added.substr(at, 2)));
        add_random_constraint(model, own);
    }
    if (random.percent(25)) model.minimise(Var{random.between(0, model.variable_count() - 1)});

    const Solutions truth = brute_force(model);
    for (Config& config : random_configs(random)) {
        if (is_wide) keep_to_wide_methods(config);
        const CrossCheck check(model, truth, config);
        const auto run = [&] { model.objective() ? check.check_optimum() : check.check_solutions(); };
        try {
            run();
        } catch (const Refusal&) {
            // The specialist walks take differences alone.
            if (config.engine != EngineType::local || !needs_amo_groups(config.local.walk)) throw;
            config.local.walk = Walk::min_conflicts;
            run();
        }
    }
    return !truth.empty();
}

}  // namespace puzzlesat::test
