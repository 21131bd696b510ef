// What the other fields of a JSON object say about the grid in one of them.

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/forms/json_tree.hpp"

namespace puzzlesat::formats {

namespace {

constexpr auto keys_of_box_rows = std::to_array<std::string_view>({"boxrows", "boxheight", "blockheight"});
constexpr auto keys_of_box_columns =
    std::to_array<std::string_view>({"boxcols", "boxcolumns", "boxwidth", "blockwidth"});

bool holds_plain_values(const JsonNode& object, const JsonNode& field) {
    return field.type == JsonNode::Type::row && (field.key == "cells" || object.child("schema") != nullptr);
}

/// The words and numbers in a value.
std::string leaves_of(const JsonNode& node) {
    std::string text = node.text;
    for (const JsonNode& child : node.children) text += leaves_of(child) + ' ';
    return text;
}

std::optional<int> number_under(const JsonNode& object, std::span<const std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const JsonNode* value = object.child(key))
            return parse_integer(plain_cell(value->text)).value_or(0);
    }
    return std::nullopt;
}

/// `cells` and `solution` hold values whatever the symbols. Empty, or why that cannot be.
std::string respell(RawGrid& grid, Alphabet alphabet) {
    if (!can_spell(alphabet, grid.side))
        return fmt::format("the grid cannot be in {}", name_of(alphabets, alphabet));
    grid.stated.alphabet = alphabet;
    std::string fault;
    const auto change = [&](int cell, Symbol& symbol) {
        const int value = symbol.is_blank() ? 0 : parse_integer(symbol.text()).value_or(-1);
        if (value < 0 || value > grid.side) {
            fault = fmt::format("{} is not a number from 0 to {}", cell_name(cell, grid.side), grid.side);
        } else {
            symbol = Symbol::from_text(value == 0 ? "." : spell(alphabet, value)).value_or(symbol);
        }
    };
    for (int cell = 0; cell < std::ssize(grid.cells) && fault.empty(); ++cell) change(cell, grid.cells[cell]);
    for (Mark& mark : grid.marks) change(mark.cell, mark.symbol);
    return fault;
}

std::string add_candidates(RawGrid& grid, const JsonNode& lists) {
    if (lists.children.size() != grid.cells.size()) return R"("candidates" needs a list for each cell)";
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
        if (!grid.cells[cell].is_blank() && !grid.cells[cell].is('0')) continue;
        const std::vector<std::string_view> words = split_words(lists.children[cell].text);
        if (words.empty()) return cell_name(cell, grid.side) + " has no candidates";
        for (const std::string_view word : words)
            grid.marks.push_back({cell, Symbol::from_text(word).value_or(Symbol('?'))});
    }
    return {};
}

}  // namespace

std::string describe_by(const JsonNode& object, const JsonNode& field, RawGrid& grid) {
    const std::optional<int> rows = number_under(object, keys_of_box_rows);
    const std::optional<int> columns = number_under(object, keys_of_box_columns);
    if (rows || columns) {
        const std::optional<Box> box = make_box(rows.value_or(0), columns.value_or(0));
        if (!box) return R"("box_rows" and "box_cols" give no box)";
        grid.stated.set_box(*box);
    }
    const bool is_ours = object.child("schema") != nullptr;
    if (!holds_plain_values(object, field)) return {};
    if (number_under(object, std::array{std::string_view("n")}).value_or(grid.side) != grid.side) {
        return fmt::format("\"n\" does not match the {} cells", grid.cells.size());
    }
    if (const JsonNode* lists = object.child("candidates")) {
        if (std::string fault = add_candidates(grid, *lists); !fault.empty()) return fault;
    }
    const JsonNode* symbols = object.child("symbols");
    if (symbols == nullptr) return is_ours ? respell(grid, Alphabet::odometer) : "";
    const std::optional<Alphabet> alphabet = value_named(alphabets, symbols->text);
    return alphabet ? respell(grid, *alphabet) : "there are no symbols called " + in_quotes(symbols->text);
}

bool is_description(const JsonNode& object, const JsonNode& field, const JsonNode& other) {
    return std::ranges::count(keys_of_box_rows, other.key) +
                   std::ranges::count(keys_of_box_columns, other.key) >
               0 ||
           (other.key == "candidates" && holds_plain_values(object, field));
}

std::optional<RawGrid> find_unread(const JsonNode& field, std::span<RawGrid> grids,
                                   const GridRequest& request) {
    const FieldRole role = role_of_field(field.name);
    const bool is_about = field.key == "meta" || field.key == "metadata" || field.key == "info";
    const bool is_entered = role == FieldRole::settings || is_about || is_key_of(Wanted::puzzles, field.key);
    if (field.type == JsonNode::Type::object && is_entered &&
        std::ranges::count(request.metadata, field.key) == 0) {
        for (const JsonNode& inner : field.children) {
            if (is_about && role_of_field(inner.name) == FieldRole::unknown) continue;
            if (auto fault = find_unread(inner, grids, request)) return fault;
        }
        return std::nullopt;
    }
    const std::string text = leaves_of(field);
    const bool is_single = field.type == JsonNode::Type::cell || field.type == JsonNode::Type::string;
    const std::vector<std::string_view> words = split_words(text);
    if (!is_single &&
        std::ranges::all_of(words, [](std::string_view word) { return word == "false" || word == "."; }))
        return std::nullopt;
    const auto objection =
        read_beside({"field", field.name, trim(text), !is_single}, field.line, grids, request);
    return objection ? std::optional(RawGrid::faulty(field.line, *objection)) : std::nullopt;
}

}  // namespace puzzlesat::formats
