#include "formats/grid/forms/json_tree.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/json_builder.hpp"

namespace puzzlesat::formats {

namespace {

using Type = JsonNode::Type;

struct GridTree {
    using Node = JsonNode;

    static JsonNode scalar(Json value, std::string_view spelling, std::size_t line) {
        constexpr std::size_t longest_cell = 3;
        JsonNode node{Type::cell, line};
        if (value.is_string()) {
            node.text = plain_characters(value.get_ref<const std::string&>());
            std::ranges::replace(node.text, '\0', '?');
            if (trim(node.text).size() > longest_cell) node.type = Type::string;
        } else if (value.is_number_float()) {
            node.text = spelling;
            if (std::ranges::all_of(spelling, is_digit))
                node.type = Type::string;  // Too long for an integer.
        } else if (!value.is_null()) {
            node.text =
                value.is_number_unsigned() ? std::to_string(value.get<std::uint64_t>()) : value.dump();
        }
        return node;
    }

    /// It is a row if most of its items are cells.
    static JsonNode array(std::vector<JsonNode> items, std::size_t line) {
        const auto is_leaf = [](const JsonNode& item) {
            return item.type == Type::cell || item.type == Type::string;
        };
        const auto cells = std::ranges::count(items, Type::cell, &JsonNode::type);
        if (!std::ranges::all_of(items, is_leaf) || 2 * cells < std::ssize(items))
            return {.type = Type::list, .line = line, .children = std::move(items)};
        JsonNode row{Type::row, line};
        for (const JsonNode& item : items) {
            std::string cell(trim(item.text));
            std::ranges::replace(cell, ' ', '~');
            row.text += (cell.empty() ? "." : cell) + ' ';
        }
        return row;
    }

    static JsonNode object(std::vector<std::string> keys, std::vector<JsonNode> values, std::size_t line) {
        for (std::size_t i = 0; i < keys.size(); ++i) {
            values[i].key = field_key(keys[i]);
            values[i].name = std::move(keys[i]);
        }
        return {.type = Type::object, .line = line, .children = std::move(values)};
    }
};

/// Without the library's place, since the fault has its line in the file.
std::string_view bare_cause(std::string_view message) {
    for (const std::string_view lead : {"] ", " - "}) {
        if (const std::size_t at = message.find(lead); at != std::string_view::npos)
            message.remove_prefix(at + lead.size());
    }
    return message.substr(0, message.find("; last read"));
}

}  // namespace

const JsonNode* JsonNode::child(std::string_view child_key) const {
    const auto found = std::ranges::find(children, child_key, &JsonNode::key);
    return found == children.end() ? nullptr : &*found;
}

std::string JsonNode::text_of(std::string_view child_key) const {
    const JsonNode* found = child(child_key);
    return found != nullptr ? found->text : "";
}

std::vector<JsonNode> JsonNode::items() const {
    if (type != Type::row) return type == Type::list ? children : std::vector{*this};
    std::vector<JsonNode> cells;
    for (const std::string_view word : split_words(text, " ")) {
        cells.push_back({.line = line, .text = std::string(word == "." ? "" : word)});
        std::ranges::replace(cells.back().text, '~', ' ');
    }
    return cells;
}

std::variant<std::vector<JsonNode>, JsonFault> parse_json(const Passage& passage) {
    const Deadline never;
    JsonInput input(trim(passage.text, " \t\n\x1a"), passage.line_at(passage.text.find_first_not_of(" \t\n")),
                    never);
    try {
        return JsonBuilder<GridTree>::build(input, JsonInput::Syntax::values_and_comments);
    } catch (const JsonError& error) {
        return JsonFault{input.line(), "bad JSON: " + printable(bare_cause(error.what()).substr(0, 200))};
    }
}

}  // namespace puzzlesat::formats
