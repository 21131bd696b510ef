// Reading a solution back.

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/flat_model.hpp"
#include "frontends/flatzinc/format.hpp"
#include "frontends/flatzinc/parser.hpp"

namespace puzzlesat::frontends {

namespace {

using ValuesByName = std::map<std::string, std::vector<Value>>;

/// `name = value;`, where an array's values are what stands in its brackets.
void read_assignment(flatzinc::Lexer& lexer, ValuesByName& stated) {
    const std::string name = lexer.take_word();
    if (stated.contains(name)) throw InputError(lexer.here(), in_quotes(name) + " has two values");
    std::vector<Value>& values = stated[name];
    lexer.expect("=");
    if (lexer.spelling().starts_with("array")) {
        while (lexer.type() != flatzinc::Lexer::Type::end && lexer.spelling() != "[") lexer.take();
    }
    while (!lexer.accept(";")) {
        const std::string_view next = lexer.spelling();
        if (next == "true" || next == "false") {
            values.push_back(lexer.take() == "true" ? 1 : 0);
        } else if (next.size() == 1 && std::string_view("[],|)").find(next) != std::string_view::npos) {
            lexer.take();
        } else {
            values.push_back(lexer.take_integer());
        }
    }
}

/// One solution is a line, or the lines up to a rule of dashes. What closes the search is passed over.
ValuesByName read_assignments(LineReader& input, std::size_t wanted) {
    const Location start = input.at(input.line_number());
    std::string text;
    std::size_t ends = 0;
    while (const std::optional<std::string_view> line = input.next()) {
        if (line->starts_with("----") || line->starts_with("====")) {
            if (ends < wanted) break;
            continue;
        }
        if (ends >= wanted && !trim(*line).empty() && !line->starts_with('%')) {
            input.put_back();
            break;
        }
        text += fmt::format("{}\n", *line);
        ends += std::ranges::count(line->substr(0, line->find('%')), ';');
    }
    const auto lines = LineReader::from_text(std::move(text), start);
    flatzinc::Lexer lexer(*lines);
    ValuesByName stated;
    while (lexer.type() != flatzinc::Lexer::Type::end) read_assignment(lexer, stated);
    return stated;
}

/// What must be stated, and every other variable that is.
std::vector<flatzinc::Output> outputs_to_check(const flatzinc::Program& program, const ValuesByName& stated) {
    std::vector<flatzinc::Output> outputs;
    std::ranges::copy_if(program.outputs, std::back_inserter(outputs), &flatzinc::Output::is_required);
    std::set<std::string> required;
    for (const flatzinc::Output& output : outputs) required.insert(output.name);
    for (int i = 0; i < std::ssize(program.variables); ++i) {
        const std::string& name = program.variables[i].name;
        if (stated.contains(name) && !required.contains(name)) outputs.push_back({name, {{i}}, {}});
    }
    return outputs;
}

}  // namespace

Claim read_flatzinc_claim(const FlatModel& model, LineReader& input) {
    const flatzinc::Program& program = model.program();
    const auto required =
        static_cast<std::size_t>(std::ranges::count_if(program.outputs, &flatzinc::Output::is_required));
    const ValuesByName stated =
        read_assignments(input, std::max<std::size_t>(required, program.outputs.empty() ? 0 : 1));
    Claim claim{Assignment(model.variable_count()), {}, {}, std::vector<Condition>()};
    for (const flatzinc::Output& output : outputs_to_check(program, stated)) {
        const auto values = stated.find(output.name);
        if (values == stated.end() || values->second.size() != output.items.size())
            return {{}, fmt::format("{} needs {}", output.name, counted(output.items.size(), "value")), {}};
        for (std::size_t i = 0; i < output.items.size(); ++i) {
            const flatzinc::Operand& item = output.items[i];
            const Value value = values->second[i];
            if (item.is_constant() ? value != item.value
                                   : !program.variables[item.variable].domain.contains(value))
                return {{}, fmt::format("{} cannot have the value {}", output.name, value), {}};
            if (item.is_constant()) continue;
            const auto [x, offset] = model.view_of(item.variable);
            claim.solution[x.index] = IntegerSet::clamped(value - offset);
            claim.stated->push_back({x, Relation::equal, claim.solution[x.index]});
        }
    }

    return claim;
}

}  // namespace puzzlesat::frontends
