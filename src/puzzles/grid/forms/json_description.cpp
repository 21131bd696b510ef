// What the other fields of a JSON object say about the grid in one of them.

#include <fmt/format.h>

#include "puzzles/grid/forms/json_tree.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

std::optional<int> number_under(const JsonNode& object, std::initializer_list<std::string_view> keys) {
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
    const std::optional<int> rows = number_under(object, {"boxrows", "boxheight", "blockheight"});
    const std::optional<int> columns =
        number_under(object, {"boxcols", "boxcolumns", "boxwidth", "blockwidth"});
    if (rows || columns) {
        const std::optional<Box> box = make_box(rows.value_or(0), columns.value_or(0));
        if (!box) return R"("box_rows" and "box_cols" give no box)";
        grid.stated.set_box(*box);
    }
    const bool is_ours = object.child("schema") != nullptr;
    if (field.type != JsonNode::Type::row || (field.key != "cells" && !is_ours)) return {};
    if (number_under(object, {"n"}).value_or(grid.side) != grid.side) {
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

}  // namespace puzzlesat
