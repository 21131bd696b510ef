#include "frontends/flatzinc/output_model.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::frontends::flatzinc {

std::optional<std::string> mended_option_types(std::string library) {
    for (const std::string_view definition :
         {": deopt_internal_int(var opt int : x, var bool", ": occurs_internal_bool(var opt bool"}) {
        const std::size_t place = library.find(definition);
        if (place == std::string::npos) return std::nullopt;
        library.insert(place + 2, "stock_");
    }
    // MiniZinc shares the result among calls with the same arguments, and a variable is no longer the same
    // once it is fixed.
    return library + R"(
function var int: puzzlesat_value(var opt int: x) ::promise_total = stock_deopt_internal_int(x, occurs_internal_int(x));
function var int: deopt_internal_int(var opt int: x, var bool: ignored) ::promise_total = puzzlesat_value(x);
predicate puzzlesat_keep(var bool: flag);
function var bool: occurs_internal_bool(var opt bool: x) ::promise_total =
    let { var bool: flag = stock_occurs_internal_bool(x); constraint puzzlesat_keep(flag) } in flag;
)";
}

namespace {

using NameSet = std::unordered_set<std::string_view>;

/// The functions that put a set or an option type together from its parts.
constexpr std::string_view reverse_map = "reverse_map";

constexpr std::string_view output_var = ":: output_var";

bool is_name_character(char c) {
    return is_alphanumeric(c) || c == '_';
}

/// A word, a text in quotes, `::`, or one character.
std::string_view take_ozn_token(std::string_view& text) {
    std::size_t end = text.starts_with("::") ? 2 : 1;
    if (text[0] == '"' || text[0] == '\'') {
        while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
        ++end;
    } else if (is_name_character(text[0])) {
        while (end < text.size() && is_name_character(text[end])) ++end;
    }
    const std::string_view token = text.substr(0, end);
    text.remove_prefix(token.size());
    return token;
}

/// An item of the output model. Only a declaration has a name, and perhaps a definition.
struct OznItem {
    std::string_view head;
    std::string_view name;
    std::string definition;
};

OznItem take_ozn_item(std::string_view& text) {
    const char* const start = text.data();
    const char* equals = nullptr;
    const char* end = start;
    std::string_view name;
    std::string_view previous;
    const bool declares = !text.starts_with("output ") && !text.starts_with("function ") &&
                          !text.starts_with("test ") && !text.starts_with("predicate ");
    for (int depth = 0; !text.empty(); end = text.data()) {
        const std::string_view token = take_ozn_token(text);
        if (token == "(" || token == "[" || token == "{") ++depth;
        if (token == ")" || token == "]" || token == "}") --depth;
        if (depth > 0 || token == " ") continue;
        if (token == ";") break;
        if (declares && name.empty() && previous == ":") name = token;
        if (!name.empty() && equals == nullptr && token == "=") equals = token.data();
        previous = token;
    }
    if (equals == nullptr) return {{start, end}, name, {}};
    return {{start, equals}, name, std::string(trim({equals + 1, end}))};
}

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::string_view token = take_ozn_token(text);
        if (is_name_character(token[0]) || token[0] == '\'') words.push_back(token);
    }
    return words;
}

/// What a line of MiniZinc's FlatZinc declares, if it is a variable or an array.
std::string_view declared_name(std::string_view line) {
    if (!line.starts_with("var ") && !line.starts_with("array ")) return {};
    std::string_view rest = line.substr(line.find(": ") + 2);
    return take_ozn_token(rest);
}

class OutputMender {
public:
    explicit OutputMender(const Flattened& flat) : lines_(split_words(flat.flatzinc, "\n")) {
        std::erase_if(
            lines_, [](std::string_view line) { return line.find(keeping_call) != std::string_view::npos; });
        for (const std::string_view line : lines_) {
            if (line.starts_with("var ")) variables_.insert(declared_name(line));
        }
        for (std::string_view rest = flat.output_model;
             !(rest = rest.substr(std::min(rest.find_first_not_of(" \n"), rest.size()))).empty();)
            items_.push_back(take_ozn_item(rest));
        for (OznItem& item : items_) {
            if (!item.name.empty()) declarations_[item.name] = &item;
        }
    }

    /// The parts that the solver knows are asked of it.
    void drop_definitions_of_parts() {
        std::vector<std::string_view> parts;
        for (const OznItem& item : items_) {
            if (item.definition.starts_with(reverse_map)) parts.push_back(item.name);
        }
        for (const std::string_view name : reached_from(std::move(parts), variables_)) {
            if (variables_.contains(name)) declarations_.at(name)->definition.clear();
        }
    }

    /// An optional Boolean is printed from a new variable, which is false where it is absent.
    void hide_absent_values() {
        for (OznItem& item : items_) {
            if (!item.definition.starts_with("reverse_map_var_opt_bool(")) continue;
            const std::vector<std::string_view> call = words_in(item.definition);
            if (call.size() != 3) continue;
            const std::string_view occurs = behind_aliases(call[1]);
            const std::string_view value = behind_aliases(call[2]);
            if (occurs == "false")
                item.definition = "<>";
            else if (variables_.contains(occurs) && variables_.contains(value)) {
                const std::string name = fmt::format("{}and_{}", occurs, value);
                conjunctions_[name] = fmt::format("{},{}", occurs, value);
                item.definition = fmt::format("{}({},{})", call[0], call[1], name);
            }
        }
    }

    [[nodiscard]] NameSet printed_names() const {
        std::vector<std::string_view> roots;
        for (const OznItem& item : items_) {
            if (item.name.empty() && !is_reverse_map(item))
                std::ranges::copy(words_in(item.head), std::back_inserter(roots));
        }
        return reached_from(std::move(roots), {});
    }

    [[nodiscard]] std::string output_model(const NameSet& printed) const {
        std::string text;
        for (const auto& [head, name, definition] : items_) {
            if (name.empty() || printed.contains(name))
                text += fmt::format("{}{}{};\n", head, definition.empty() ? "" : "= ", definition);
        }
        for (const auto& [name, operands] : conjunctions_) text += fmt::format("bool: {};\n", name);
        // MiniZinc 2.6 writes calls of int_ne for option types, and cannot evaluate them when it runs on its
        // own.
        if (text.find("int_ne(") != std::string::npos && text.find(": int_ne(") == std::string::npos)
            text += "function bool: int_ne(int: a, int: b) = a != b;\n";
        return text;
    }

    [[nodiscard]] std::string flatzinc(const NameSet& printed, std::set<std::string>& added) const {
        std::string text;
        bool are_declared = false;
        for (const std::string_view line : lines_) {
            if ((line.starts_with("constraint ") || line.starts_with("solve ")) &&
                !std::exchange(are_declared, true))
                text += conjunction_items(added);
            const std::string_view name = declared_name(line);
            const bool is_wanted = printed.contains(name) && declarations_.at(name)->definition.empty();
            const std::size_t mark = std::min(line.find(output_var), line.find(":: output_array("));
            if (is_wanted && mark == std::string_view::npos && line.starts_with("var ")) {
                const std::size_t place = name.data() + name.size() - line.data();
                text += fmt::format("{}{}{}\n", line.substr(0, place), output_var, line.substr(place));
                added.emplace(name);
            } else if (!name.empty() && !printed.contains(name) && mark != std::string_view::npos) {
                const std::size_t end =
                    line.starts_with("var ") ? mark + output_var.size() : line.find(')', mark) + 1;
                text += fmt::format("{}{}\n", line.substr(0, mark), line.substr(end));
            } else {
                text.append(line).push_back('\n');
            }
        }
        return text;
    }

private:
    static bool is_reverse_map(const OznItem& item) {
        const std::size_t colon = item.head.find(':');
        return item.head.starts_with("function ") &&
               trim(item.head.substr(colon + 1)).starts_with(reverse_map);
    }

    /// The declarations that these need. The definitions of `leaves` are not followed.
    [[nodiscard]] NameSet reached_from(std::vector<std::string_view> waiting, const NameSet& leaves) const {
        NameSet reached;
        while (!waiting.empty()) {
            const auto found = declarations_.find(waiting.back());
            waiting.pop_back();
            if (found == declarations_.end() || !reached.insert(found->first).second ||
                leaves.contains(found->first))
                continue;
            std::ranges::copy(words_in(found->second->head), std::back_inserter(waiting));
            std::ranges::copy(words_in(found->second->definition), std::back_inserter(waiting));
        }
        return reached;
    }

    [[nodiscard]] std::string_view behind_aliases(std::string_view name) const {
        for (std::size_t steps = 0; steps < items_.size(); ++steps) {
            const auto found = declarations_.find(name);
            if (found == declarations_.end() || found->second->definition.empty()) break;
            name = found->second->definition;
        }
        return name;
    }

    [[nodiscard]] std::string conjunction_items(std::set<std::string>& added) const {
        std::string declarations;
        std::string constraints;
        for (const auto& [name, operands] : conjunctions_) {
            declarations += fmt::format("var bool: {}:: output_var;\n", name);
            constraints += fmt::format("constraint bool_and({},{});\n", operands, name);
            added.insert(name);
        }
        return declarations + constraints;
    }

    std::vector<std::string_view> lines_;
    NameSet variables_;  ///< The FlatZinc's.
    std::vector<OznItem> items_;
    std::unordered_map<std::string_view, OznItem*> declarations_;
    std::map<std::string, std::string> conjunctions_;  ///< The new variables, with what each joins.
};

}  // namespace

std::set<std::string> mend_outputs(Flattened& flat) {
    OutputMender mender(flat);
    mender.drop_definitions_of_parts();
    mender.hide_absent_values();
    const NameSet printed = mender.printed_names();
    std::set<std::string> added;
    std::string flatzinc = mender.flatzinc(printed, added);
    flat.output_model = mender.output_model(printed);
    flat.flatzinc = std::move(flatzinc);
    return added;
}

}  // namespace puzzlesat::frontends::flatzinc
