#include "api/bridge.hpp"

#include <algorithm>
#include <cmath>
#include <ostream>

#include <fmt/format.h>

#include "operations/kind_choice.hpp"

namespace puzzlesat::api {

namespace {

Stats public_stats(const solve::Result::Run& run) {
    const SearchReport& report = run.report;
    Stats stats{std::string(run.kernel.empty() ? name_of(engine_types, run.engine()) : run.kernel),
                run.seconds, report.presolve_seconds, report.encode_seconds, report.solve_seconds};
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = report.counters.*row.member;
        if (count && run.has(row)) stats.counters.emplace(row.name, *count);
    }
    return stats;
}

}  // namespace

Var PuzzleData::known(Variable x) const {
    if (x.index < 0 || x.index >= puzzle().variable_count())
        throw UserError(fmt::format("a variable is not one of this {}'s",
                                    kind == &bare_model_kind() ? "model" : "puzzle"));
    return {x.index};
}

const Kind& kind_named(const std::string& name) {
    const Kind* kind = find_kind(name);
    if (kind == nullptr)
        throw UserError(fmt::format("{} is no kind of puzzle ({})", in_quotes(name), kind_names()));
    return *kind;
}

Settings inner_settings(const Kind& kind, const KindOptions& options, bool generates) {
    Settings settings(options.begin(), options.end());
    refuse_foreign_options(kind, settings, generates);
    for (const auto& [name, text] : options) {
        if (!find_option(options_of(kind, generates), name)->is_switch() || text == "on") continue;
        if (text != "off") refuse_choice(name, {"on", "off"}, text);
        settings.erase(name);
    }
    return settings;
}

void check_time_limit(std::optional<double> seconds) {
    if (seconds && !std::isgreaterequal(*seconds, 0.0)) throw UserError("a time limit must be 0 or more");
}

PlannedRequest::PlannedRequest(const Kind& its_kind, Settings its_settings, const api::Options& asked)
    : Request{.kind = &its_kind,
              .settings = std::move(its_settings),
              .options = {.time_limit = asked.time_limit},
              .executor = asked.threads > 1 ? Executor(asked.threads) : Executor(),
              .cancel = asked.cancel} {
    check_time_limit(asked.time_limit);
    options.engine.set("engine", engine_choices.at(static_cast<std::size_t>(asked.engine)).name);
    options.engine.set("seed", std::to_string(asked.seed));
    options.engine.set_all(asked.engine_options);
    plan = make_plan(options, its_kind);
}

model::Condition inner_condition(const Condition& condition) {
    const Var x{condition.variable.index};
    const Value value = condition.value;
    if (condition.relation == Is::at_least) return {x, Relation::greater, value - 1};
    if (condition.relation == Is::at_most) return {x, Relation::at_most, value};
    return {x, condition.relation == Is::equal ? Relation::equal : Relation::not_equal, value};
}

Linear inner_sum(const std::vector<Addend>& sum, Is relation, std::int64_t bound) {
    // What is out of range stays so, and can be negated.
    const auto signed_so = [&](std::int64_t number) {
        return relation == Is::at_least ? -std::max(number, -INT64_MAX) : number;
    };
    Linear body{{}, Comparison::at_most, signed_so(bound)};
    if (relation == Is::equal) body.comparison = Comparison::equal;
    if (relation == Is::not_equal) body.comparison = Comparison::not_equal;
    for (const auto [coefficient, x] : sum) body.terms.push_back({signed_so(coefficient), {x.index}});
    return body;
}

Solution public_solution(Assignment values) {
    const bool fits = std::ranges::all_of(values, [](Value each) { return std::in_range<int>(each); });
    return {fits ? as_ints(values) : std::vector<int>(), std::move(values)};
}

Assignment inner_solution(const Solution& solution) {
    return solution.values.empty() ? solution.wide_values : as_assignment(solution.values);
}

Result public_result(solve::Result found) {
    Result result;
    if (found.status == solve::Status::solved) result.status = Status::solved;
    if (found.status == solve::Status::unsatisfiable) result.status = Status::unsatisfiable;
    result.is_complete = result.status == Status::unsatisfiable;
    (result.is_complete ? result.refutation : result.reason) = std::move(found.message);
    if (found.solution) {
        result.solution = public_solution(std::move(*found.solution));
        result.solution_count = 1;
    }
    if (found.optimum) {
        result.objective = found.optimum->stated(found.optimum->objective);
        result.bound = found.optimum->stated_bound();
        result.is_complete = found.optimum->is_proved();
    }
    if (found.count) {
        result.solution_count = parse_integer<std::uint64_t>(found.count->solutions).value_or(UINT64_MAX);
        result.is_complete = found.count->complete;
    }
    if (found.run) result.stats = public_stats(*found.run);
    return result;
}

void StreamSink::write(std::string_view text) {
    out_ << text;
}

}  // namespace puzzlesat::api
