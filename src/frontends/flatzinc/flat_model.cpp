#include "frontends/flatzinc/flat_model.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "frontends/flatzinc/constraint_items.hpp"
#include "frontends/flatzinc/output_model.hpp"
#include "frontends/flatzinc/parser.hpp"
#include "frontends/flatzinc/program.hpp"
#include "model/decomposition.hpp"

namespace puzzlesat::frontends {

namespace {

flatzinc::Program program_of(flatzinc::Flattened& flat, const flatzinc::Source& source,
                             const Deadline& deadline) {
    const std::set<std::string> added = flatzinc::mend_outputs(flat);
    const auto lines = LineReader::from_text(std::move(flat.flatzinc), {source.model_path, 0});
    lines->set_deadline(deadline);
    flatzinc::Lexer lexer(*lines);
    flatzinc::Program program = flatzinc::parse_program(lexer);
    for (flatzinc::Output& output : program.outputs) output.is_required = !added.contains(output.name);
    return program;
}

}  // namespace

FlatModel::FlatModel(flatzinc::Program program, std::optional<Value> bound, const Deadline& deadline)
    : program_(std::move(program)), bound_(bound) {
    if (bound && program_.goal == flatzinc::Goal::satisfy)
        throw InputError(program_.at(0), "--bound needs a model with an objective");
    const flatzinc::Narrower narrower = narrowed(std::nullopt, deadline);
    sharing_ = flatzinc::share_variables(program_, narrower.domains(), deadline);
    halves_ = {program_, sharing_, deadline};
    const Interval objective = narrower.interval_of(program_.objective);
    if (const Int128 least = maximises() ? -objective.high : objective.low; least > -IntegerSet::endless)
        least_cost_ = static_cast<Value>(least);
    const auto translate = [&](const flatzinc::Narrower& known) {
        if (const std::optional<int> unbounded = known.unbounded_variable()) {
            translation_ = *unbounded;
        } else {
            translation_ = flatzinc::translate(program_, sharing_, halves_, known.domains(), deadline);
        }
    };
    translate(narrower);
    if (bound && unbounded_variable()) translate(narrowed(sign() * *bound, deadline));
}

std::pair<std::unique_ptr<FlatModel>, std::string> FlatModel::from_minizinc(const flatzinc::Source& source,
                                                                            std::optional<Value> bound,
                                                                            const Deadline& deadline) {
    flatzinc::Flattened flat = flatzinc::flatten(source, deadline);
    auto model = std::make_unique<FlatModel>(program_of(flat, source, deadline), bound, deadline);
    model->source_ = source;
    model->output_step_ = std::make_unique<flatzinc::OutputStep>(std::move(flat.output_model));
    return {std::move(model), std::move(flat.warnings)};
}

Premises FlatModel::premises() const {
    Premises premises{.noun = "constraint", .has_long_names = true};
    if (source_) {
        premises.names = flatzinc::ConstraintItems(source_->model_path).names();
    } else {
        for (const flatzinc::Call& call : program_.calls)
            premises.names.push_back(
                fmt::format("{}: {}", program_.at(call.line).to_string(), call.builtin->name));
    }
    return premises;
}

/// MiniZinc moves constraints into domains and merges them, so only flattening anew can leave one out.
std::unique_ptr<Puzzle> FlatModel::with_only(std::span<const int> kept, const Deadline& deadline) const {
    if (source_) {
        flatzinc::Flattened flat = flatzinc::flatten(
            *source_, deadline, flatzinc::ConstraintItems(source_->model_path).with_only(kept));
        return std::make_unique<FlatModel>(program_of(flat, *source_, deadline), bound_, deadline);
    }
    flatzinc::Program part = program_;
    part.calls.clear();
    for (const int call : kept) part.calls.push_back(program_.calls[call]);
    return std::make_unique<FlatModel>(std::move(part), bound_, deadline);
}

flatzinc::Narrower FlatModel::narrowed(std::optional<Value> highest_cost, const Deadline& deadline) const {
    flatzinc::Narrower narrower(program_, deadline);
    if (highest_cost) {
        narrower.restrict(program_.objective, maximises() ? IntegerSet(-*highest_cost, IntegerSet::endless)
                                                          : IntegerSet(-IntegerSet::endless, *highest_cost));
    }
    narrower.narrow();
    return narrower;
}

Model FlatModel::for_use(flatzinc::Translation translation, const ModelRequest& request) const {
    if (bound_) {
        translation.model.add({Clause{{{translation.cost.value(), Relation::at_most, sign() * *bound_}}}});
    } else if (translation.cost && request.use == Use::solve) {
        translation.model.minimise(*translation.cost);
    } else if (translation.cost && request.use == Use::encode) {
        throw Refusal("a formula cannot hold an objective: pass --bound K");
    }
    return request.keeps_globals ? std::move(translation.model)
                                 : decomposed(std::move(translation.model), request.deadline);
}

Model FlatModel::model(const ModelRequest& request) const {
    if (const std::optional<std::string> name = unbounded_variable()) {
        throw InputError(program_.at(program_.variables[std::get<int>(translation_)].line),
                         fmt::format("the variable {} is unbounded, which only a search can take; give it a "
                                     "range, such as 'var 0..1000'",
                                     in_quotes(*name)));
    }
    return for_use(std::get<flatzinc::Translation>(translation_), request);
}

std::optional<std::string> FlatModel::unbounded_variable() const {
    const int* variable = std::get_if<int>(&translation_);
    return variable != nullptr ? std::optional(program_.variables[*variable].name) : std::nullopt;
}

FlatModel::Part FlatModel::part(const ModelRequest& request, int bits, std::optional<Value> cost) const {
    const std::optional<Value> highest_cost = cost     ? *cost - 1
                                              : bound_ ? std::optional(sign() * *bound_)
                                                       : std::nullopt;
    flatzinc::Narrower narrower = narrowed(highest_cost, request.deadline);
    const bool is_whole = !narrower.unbounded_variable() || (cost && cost == least_cost_);
    const Int128 reach = (Value{1} << static_cast<unsigned>(bits)) - 1;
    for (int i = 0; i < std::ssize(program_.variables); ++i) {
        const auto [low, high] = narrower.interval_of({i});
        const Int128 from = low > -IntegerSet::endless ? low : std::min<Int128>(high, 0) - reach;
        const Int128 to = high < IntegerSet::endless ? high : std::max<Int128>(low, 0) + reach;
        narrower.restrict(
            {i}, Interval{std::max<Int128>(from, -largest_value), std::min<Int128>(to, largest_value)});
    }
    narrower.narrow();
    flatzinc::Translation translation =
        flatzinc::translate(program_, sharing_, halves_, narrower.domains(), request.deadline);
    if (cost) translation.model.add({Clause{{{translation.cost.value(), Relation::at_most, *cost - 1}}}});
    return {for_use(std::move(translation), request), is_whole};
}

Value FlatModel::value_of(const flatzinc::Operand& operand, const Assignment& solution) const {
    if (operand.is_constant()) return operand.value;
    const auto [x, offset] = sharing_.views[operand.variable];
    return solution[x.index] + offset;
}

/// The constraints that made variables share one are checked like all others.
std::optional<std::string> FlatModel::broken_rule(const Assignment& solution) const {
    Assignment mended = solution;
    halves_.mend(program_, sharing_, mended);
    std::vector<Value> values(program_.variables.size());
    for (int i = 0; i < std::ssize(values); ++i) values[i] = value_of({i}, mended);
    if (std::optional<std::string> broken = flatzinc::broken_constraint(program_, values)) return broken;
    const Value objective = value_of(program_.objective, solution);
    if (!bound_ || (maximises() ? objective >= *bound_ : objective <= *bound_)) return std::nullopt;
    return fmt::format("the objective is {}, and the bound is {}", objective, *bound_);
}

std::vector<Var> FlatModel::projection() const {
    std::vector<Var> printed;
    for (const flatzinc::Output& output : program_.outputs) {
        for (const flatzinc::Operand& item : output.items) {
            if (!item.is_constant()) printed.push_back(sharing_.views[item.variable].var);
        }
    }
    sort_distinct(printed);
    return printed;
}

Value FlatModel::cost(const Assignment& solution) const {
    return sign() * value_of(program_.objective, solution);
}

}  // namespace puzzlesat::frontends
