#include "frontends/flatzinc/parser.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/search_annotations.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using Type = Lexer::Type;

class Parser {
public:
    explicit Parser(Lexer& lexer) : in_(lexer) { program_.file = lexer.here().file; }

    Program parse() && {
        while (!in_.accept("solve")) {
            if (in_.accept("predicate")) {
                skip_to_end_of_item();
            } else if (in_.accept("constraint")) {
                constraint();
            } else {
                declaration();
            }
            in_.expect(";");
        }
        goal();
        program_.text = in_.release_text();
        return std::move(program_);
    }

private:
    struct Declared {
        std::optional<Value> length;  ///< Of an array.
        bool is_variable = false;
        bool is_boolean = false;
        std::string_view unsupported = {};  ///< What it is, if it is no integer or Boolean.
        IntegerSet domain{-IntegerSet::endless, IntegerSet::endless};
    };
    struct Annotations {
        bool is_output = false;
        std::vector<IntegerSet::Range> dimensions;
    };

    [[noreturn]] void fail(const std::string& cause) const { throw InputError(in_.here(), cause); }

    void skip_to_end_of_item() {
        while (in_.type() != Type::end && in_.spelling() != ";") in_.take();
    }

    /// `item` is called for each of those between the commas.
    template <class Item>
    void list(std::string_view closing, Item item) {
        while (!in_.accept(closing)) {
            item();
            if (in_.spelling() != closing && !in_.accept(","))
                in_.fail_expecting(fmt::format("',' or '{}'", closing));
        }
    }

    IntegerSet::Range range() {
        const Value low = in_.take_integer();
        in_.expect("..");
        return {low, in_.take_integer()};
    }

    IntegerSet set() {
        if (!in_.accept("{")) {
            const auto [low, high] = range();
            return {low, high};
        }
        std::vector<Value> values;
        list("}", [&] { values.push_back(in_.take_integer()); });
        return IntegerSet(std::move(values));
    }

    Declared type() {
        Declared declared;
        if (in_.accept("array")) {
            in_.expect("[");
            const auto [first, last] = range();
            if (first != 1) fail("an array's indices must start at 1");
            declared.length = std::max<Value>(last, 0);
            in_.expect("]");
            in_.expect("of");
        }
        declared.is_variable = in_.accept("var");
        const bool is_set = in_.accept("set");
        if (is_set) in_.expect("of");
        if (in_.accept("bool")) {
            declared.is_boolean = true;
            declared.domain = {0, 1};
        } else if (in_.spelling() == "float" || in_.type() == Type::real) {
            declared.unsupported = "a float, and puzzlesat takes only integers and Booleans";
            while (in_.type() != Type::end && in_.spelling() != ":") in_.take();
        } else if (in_.type() == Type::integer) {
            const Value low = in_.take_bound();
            in_.expect("..");
            declared.domain = {low, in_.take_bound()};
        } else if (in_.spelling() == "{") {
            declared.domain = set();
        } else if (!in_.accept("int")) {
            in_.fail_expecting("a declaration, a constraint or 'solve'");
        }
        if (is_set && (declared.is_variable || declared.length))
            declared.unsupported = "a set; 'minizinc --solver puzzlesat' rewrites those as Booleans";
        return declared;
    }

    void skip_arguments() {
        for (std::size_t depth = in_.accept("(") ? 1 : 0; depth > 0;) {
            if (in_.type() == Type::end || in_.spelling() == ";") in_.fail_expecting("')'");
            const std::string_view token = in_.take();
            if (token == "(") ++depth;
            if (token == ")") --depth;
        }
    }

    /// Those that do not say what to print are passed over.
    Annotations annotations() {
        Annotations found;
        while (in_.accept("::")) {
            if (in_.accept("output_array")) {
                found.is_output = true;
                in_.expect("(");
                in_.expect("[");
                list("]", [&] {
                    found.dimensions.push_back(
                        in_.spelling() == "{" && set().is_empty() ? IntegerSet::Range{1, 0} : range());
                });
                in_.expect(")");
                continue;
            }
            if (in_.type() != Type::word && in_.type() != Type::text) in_.fail_expecting("an annotation");
            if (in_.take() == "output_var") found.is_output = true;
            skip_arguments();
        }
        return found;
    }

    Argument named() {
        const std::string name = in_.take_word();
        const auto found = names_.find(name);
        if (found == names_.end())
            fail(in_quotes(name) + " is not declared as an integer, a Boolean or a set");
        if (!in_.accept("[")) return found->second;
        const Value index = in_.take_integer();
        in_.expect("]");
        const auto* array = std::get_if<Operands>(&found->second);
        if (array == nullptr || index < 1 || index > std::ssize(**array))
            fail(fmt::format("{} has no item {}", in_quotes(name), index));
        return (**array)[index - 1];
    }

    Argument single() {
        if (in_.spelling() == "true" || in_.spelling() == "false")
            return Operand{Operand::constant, true, in_.take() == "true" ? 1 : 0};
        if (in_.type() == Type::word) return named();
        if (in_.spelling() == "{") return std::make_shared<const IntegerSet>(set());
        if (in_.type() == Type::real)
            fail("puzzlesat takes only integers and Booleans, not the float " + in_quotes(in_.spelling()));
        const Value value = in_.take_integer();
        if (in_.accept("..")) return std::make_shared<const IntegerSet>(value, in_.take_integer());
        return Operand{Operand::constant, false, value};
    }

    Operand operand() {
        const Argument argument = single();
        if (!std::holds_alternative<Operand>(argument))
            fail("expected an integer or a Boolean, found an array or a set");
        return std::get<Operand>(argument);
    }

    Argument expression() {
        if (!in_.accept("[")) return single();
        std::vector<Operand> items;
        list("]", [&] { items.push_back(operand()); });
        return std::make_shared<const std::vector<Operand>>(std::move(items));
    }

    void declaration() {
        const Declared declared = type();
        in_.expect(":");
        const std::string name = in_.take_word();
        if (declared.is_variable && !declared.unsupported.empty())
            fail(fmt::format("the variable {} is {}", in_quotes(name), declared.unsupported));
        if (!declared.unsupported.empty()) return skip_to_end_of_item();
        const Annotations noted = annotations();
        const bool is_new = declared.is_variable && !declared.length && in_.spelling() != "=";
        if (!is_new) in_.expect("=");
        const Argument value = is_new ? new_variable(name, declared) : expression();
        if (!names_.try_emplace(name, value).second) fail(in_quotes(name) + " is declared twice");
        if (!declared.is_variable && !declared.length) return;

        const std::vector<Operand> items = items_of(name, value, declared);
        for (const Operand& item : items) {
            if (!is_new && !declared.is_boolean && !declared.domain.complement().is_empty())
                program_.calls.push_back(make_call(
                    "set_in", {item, std::make_shared<const IntegerSet>(declared.domain)}, in_.here()));
        }
        if (noted.is_output) add_output({name, items, noted.dimensions});
    }

    Operand new_variable(const std::string& name, const Declared& declared) {
        program_.variables.push_back({name, declared.domain, in_.here().line});
        return {static_cast<int>(program_.variables.size()) - 1, declared.is_boolean};
    }

    [[nodiscard]] std::vector<Operand> items_of(const std::string& name, const Argument& value,
                                                const Declared& declared) const {
        if (value.index() != (declared.length ? 1U : 0U))
            fail(fmt::format("the value of {} does not fit its type", in_quotes(name)));
        std::vector<Operand> items =
            declared.length ? *std::get<Operands>(value) : std::vector{std::get<Operand>(value)};
        if (std::ssize(items) != declared.length.value_or(1))
            fail(fmt::format("{} has {}, but is declared with {}", in_quotes(name),
                             counted(items.size(), "item"), declared.length.value_or(1)));
        if (std::ranges::count(items, !declared.is_boolean, &Operand::is_boolean) > 0)
            fail(fmt::format("{} mixes integers and Booleans", in_quotes(name)));
        return items;
    }

    void add_output(Output output) {
        constexpr std::size_t most_dimensions = 64;
        double cells = 1;
        for (const auto [low, high] : output.dimensions)
            cells *= static_cast<double>(std::max<Value>(high - low + 1, 0));
        if (cells != static_cast<double>(output.items.size()) || output.dimensions.size() > most_dimensions)
            fail(fmt::format("the output annotation of {} does not fit its length", in_quotes(output.name)));
        program_.outputs.push_back(std::move(output));
    }

    void constraint() {
        const std::string name = in_.take_word();
        const Location where = in_.here();
        std::vector<Argument> arguments;
        in_.expect("(");
        list(")", [&] { arguments.push_back(expression()); });
        annotations();
        program_.calls.push_back(make_call(name, std::move(arguments), where));
    }

    void goal() {
        const NameLookup look_up = [&](const std::string& name) {
            const auto found = names_.find(name);
            return found == names_.end() ? nullptr : &found->second;
        };
        while (in_.accept("::")) {
            if (in_.type() != Type::word && in_.type() != Type::text) in_.fail_expecting("an annotation");
            note_search(read_annotation(in_, look_up), program_);
        }
        if (in_.spelling() == "minimize" || in_.spelling() == "maximize") {
            program_.goal = in_.take() == "minimize" ? Goal::minimize : Goal::maximize;
            program_.objective = operand();
        } else if (!in_.accept("satisfy")) {
            in_.fail_expecting("satisfy, minimize or maximize");
        }
        in_.expect(";");
    }

    Lexer& in_;
    Program program_;
    std::unordered_map<std::string, Argument> names_;
};

}  // namespace

Program parse_program(Lexer& lexer) {
    return Parser(lexer).parse();
}

}  // namespace puzzlesat::frontends::flatzinc
