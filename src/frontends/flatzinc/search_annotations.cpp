#include "frontends/flatzinc/search_annotations.hpp"

#include <algorithm>
#include <array>

#include "base/choices.hpp"
#include "base/text.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using Pick = SearchPhase::Pick;
using Try = SearchPhase::Try;

constexpr auto variable_choices = std::to_array<Choice<Pick>>({
    {Pick::first_fail, "first_fail"},
    {Pick::anti_first_fail, "anti_first_fail"},
    {Pick::smallest, "smallest"},
    {Pick::largest, "largest"},
    {Pick::occurrence, "occurrence"},
    {Pick::most_constrained, "most_constrained"},
    {Pick::max_regret, "max_regret"},
    {Pick::dom_w_deg, "dom_w_deg"},
    {Pick::random, "random_order"},
});

/// After `indomain_` or `outdomain_`.
constexpr auto value_choices = std::to_array<Choice<Try>>({
    {Try::max, "max"},
    {Try::middle, "middle"},
    {Try::median, "median"},
    {Try::random, "random"},
    {Try::split, "split"},
    {Try::reverse_split, "reverse_split"},
    {Try::split_random, "split_random"},
    {Try::interval, "interval"},
});

class AnnotationReader {
public:
    AnnotationReader(Lexer& in, const NameLookup& look_up) : in_(in), look_up_(look_up) {}

    Annotation read(int depth) {
        constexpr int deepest = 200;
        if (in_.type() == Lexer::Type::end || in_.spelling() == ";") in_.fail_expecting("')'");
        if (depth > deepest) return skipped();
        if (in_.accept("[")) return as_list(parts_until("]", depth));
        if (in_.accept("(")) return {{}, parts_until(")", depth), {}};
        const bool is_integer = in_.type() == Lexer::Type::integer;
        Annotation found{std::string(in_.take()), {}, {}};
        if (in_.accept("(")) {
            found.parts = parts_until(")", depth);
        } else if (const Argument* declared = look_up_(found.name)) {
            found.operands = operands_named(*declared, depth);
        } else if (found.name == "true" || found.name == "false") {
            found.operands = just({Operand::constant, true, found.name == "true" ? 1 : 0});
        } else if (const auto number = is_integer ? parse_integer<Value>(found.name) : std::nullopt;
                   number && magnitude(*number) <= largest_value) {
            found.operands = just({Operand::constant, false, *number});
        }
        return found;
    }

private:
    Annotation skipped() {
        std::ptrdiff_t open = 0;
        do {
            const std::string_view token = in_.take();
            open += token == "(" || token == "[" ? 1 : token == ")" || token == "]" ? -1 : 0;
        } while (open > 0 && in_.type() != Lexer::Type::end && in_.spelling() != ";");
        return {};
    }

    static Operands just(Operand operand) { return std::make_shared<const std::vector<Operand>>(1, operand); }

    static Annotation as_list(std::vector<Annotation> parts) {
        std::vector<Operand> items;
        for (const Annotation& part : parts) {
            if (!part.operands || part.operands->size() != 1) return {{}, std::move(parts), {}};
            items.push_back(part.operands->front());
        }
        return {{}, {}, std::make_shared<const std::vector<Operand>>(std::move(items))};
    }

    Operands operands_named(const Argument& declared, int depth) {
        if (const auto* single = std::get_if<Operand>(&declared)) return just(*single);
        const auto* array = std::get_if<Operands>(&declared);
        if (array == nullptr || in_.spelling() != "[") return array != nullptr ? *array : nullptr;
        const Operands index = read(depth + 1).operands;
        const Value place = index && index->size() == 1 ? index->front().value : 0;
        return place >= 1 && place <= std::ssize(**array) ? just((**array)[place - 1]) : nullptr;
    }

    std::vector<Annotation> parts_until(std::string_view closing, int depth) {
        std::vector<Annotation> parts;
        while (!in_.accept(closing)) {
            if (!in_.accept(",")) parts.push_back(read(depth + 1));
        }
        return parts;
    }

    Lexer& in_;
    const NameLookup& look_up_;
};

}  // namespace

Annotation read_annotation(Lexer& in, const NameLookup& look_up) {
    return AnnotationReader(in, look_up).read(0);
}

void note_search(const Annotation& annotation, Program& program) {
    const auto& [name, parts, operands] = annotation;
    if (name.empty() || name == "seq_search" || name == "warm_start_array") {
        for (const Annotation& part : parts) note_search(part, program);
    } else if ((name == "int_search" || name == "bool_search") && parts.size() >= 3 && parts[0].operands) {
        const std::string& value = parts[2].name;
        program.searches.push_back(
            {parts[0].operands,
             {{},
              value_named(variable_choices, parts[1].name).value_or(Pick::input_order),
              value_named(value_choices, value.substr(value.find('_') + 1)).value_or(Try::min),
              value.starts_with("outdomain")}});
    } else if (name == "warm_start" && parts.size() == 2 && parts[0].operands && parts[1].operands) {
        for (std::size_t i = 0; i < std::min(parts[0].operands->size(), parts[1].operands->size()); ++i)
            program.warm_start.emplace_back((*parts[0].operands)[i], (*parts[1].operands)[i].value);
    }
}

}  // namespace puzzlesat::frontends::flatzinc
