#include "frontends/stated_model.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "frontends/flatzinc/parser.hpp"
#include "frontends/flatzinc/poster.hpp"
#include "model/decomposition.hpp"

namespace puzzlesat::frontends {

namespace {

/// Turns the arguments of one call into FlatZinc's, and gathers the terms that they name.
struct OperandMaker {
    const StatedModel& model;
    std::size_t first;
    std::vector<Term> terms = {};

    flatzinc::Operand operand(Term x) {
        std::ignore = model.bounds(x);
        terms.push_back(x);
        return {.variable = static_cast<int>(first + terms.size() - 1)};
    }
    static flatzinc::Operand operand(Value value) {
        if (magnitude(value) > largest_value)
            throw UserError("a constraint's numbers must lie between -2^62 and 2^62");
        return {.value = value};
    }

    flatzinc::Argument operator()(Term x) { return operand(x); }
    flatzinc::Argument operator()(Value value) { return operand(value); }
    flatzinc::Argument operator()(const IntegerSet& set) { return std::make_shared<const IntegerSet>(set); }
    template <class Item>
    flatzinc::Argument operator()(const std::vector<Item>& items) {
        std::vector<flatzinc::Operand> array;
        array.reserve(items.size());
        for (const Item& item : items) array.push_back(operand(item));
        return std::make_shared<const std::vector<flatzinc::Operand>>(std::move(array));
    }
};

/// `cumulative` for `fzn_cumulative`; or the same in a message that starts with the name.
std::string_view without_prefix(std::string_view text) {
    return text.starts_with("fzn_") || text.starts_with("puzzlesat_") ? text.substr(text.find('_') + 1)
                                                                      : text;
}

bool has_empty_domain(const Model& model) {
    for (int i = 0; i < model.variable_count(); ++i) {
        if (model.domains().size(Var{i}) == 0) return true;
    }
    return false;
}

std::string draw_stated_model(const Puzzle& puzzle, const Picture& picture) {
    if (picture.solution != nullptr) return fmt::format("{}\n", fmt::join(*picture.solution, " "));
    return fmt::format("a model of {}\n", counted(puzzle.variable_count(), "variable"));
}

}  // namespace

IntegerSet::Range StatedModel::bounds(Term x) const {
    if (x.var.index < 0 || x.var.index >= plain.variable_count())
        throw UserError("a variable is not one of this model's");
    if (magnitude(x.offset) > Domains::largest_narrow)
        throw UserError("an offset must lie between -2^28 and 2^28");
    if (plain.domains().size(x.var) == 0) return {x.offset, x.offset};
    const IntegerSet::Range range{plain.domains().min(x.var) + x.offset,
                                  plain.domains().max(x.var) + x.offset};
    if (std::max(-range.low, range.high) > largest_value)
        throw UserError("a term's values must lie between -2^62 and 2^62");
    return range;
}

void StatedModel::call(std::string_view builtin, const std::vector<Argument>& arguments) {
    OperandMaker maker{*this, operands_.views.size()};
    std::vector<flatzinc::Argument> made;
    made.reserve(arguments.size());
    for (const Argument& argument : arguments) made.push_back(std::visit(maker, argument));
    try {
        calls_.push_back(flatzinc::make_call(builtin, std::move(made), {}));
    } catch (const InputError& error) {
        throw UserError(std::string(without_prefix(trim(error.what(), ": "))));
    }
    operands_.views.insert(operands_.views.end(), maker.terms.begin(), maker.terms.end());
}

Model StatedModel::translated(const ModelRequest& request) const {
    Model model = plain;
    if (!calls_.empty() && !has_empty_domain(plain)) {
        flatzinc::Poster poster(model, operands_, request.deadline);
        for (const flatzinc::Call& call : calls_) {
            try {
                post_call(poster, call);
            } catch (const UserError& error) {
                throw Refusal(fmt::format("{}: {}", without_prefix(call.builtin->name), error.what()));
            }
        }
    }
    if (objective && request.use == Use::solve)
        model.minimise(objective->is_maximised ? model.add_image(Sign::minus, {objective->variable})
                                               : objective->variable);
    return request.keeps_globals ? std::move(model) : decomposed(std::move(model), request.deadline);
}

std::optional<std::string> StatedModel::broken_rule(const Assignment& values) const {
    if (std::ssize(values) != plain.variable_count()) return "it does not have one value for each variable";
    if (!satisfies(values, plain)) return "a constraint is broken";
    const std::function value_of = [&](const flatzinc::Operand& operand) {
        if (operand.is_constant()) return operand.value;
        const Term term = operands_.views[operand.variable];
        return values[term.var.index] + term.offset;
    };
    for (const flatzinc::Call& call : calls_) {
        if (!holds(call, value_of)) return fmt::format("{} is broken", without_prefix(call.builtin->name));
    }
    return std::nullopt;
}

Format stated_model_format() {
    const auto describe = [](const Puzzle& puzzle, Json& object) {
        object["variables"] = puzzle.variable_count();
    };
    return {.kind = "model", .reader = {}, .writer = {draw_stated_model, describe}, .saved = {}};
}

}  // namespace puzzlesat::frontends
