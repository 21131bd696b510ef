#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/grid/grid_reader.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

using Object = nlohmann::json;

constexpr int newest_schema = 1;

/// A whole number that is not negative and no larger than any that a grid needs.
std::optional<int> small_number(const Object& value) {
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > largest_side) return std::nullopt;
    return value.get<int>();
}

std::optional<int> number_field(const Object& object, const char* key) {
    return object.contains(key) ? small_number(object[key]) : std::nullopt;
}

std::string text_field(const Object& object, const char* key) {
    return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

RawGrid read_cells(const Object& object, const Object& cells, std::size_t line) {
    const auto side = side_of(cells.size());
    if (!side) {
        return RawGrid::faulty(
            line, fmt::format("the array has {}, which is no square", counted(cells.size(), "cell")));
    }
    RawGrid grid;
    grid.line = line;
    grid.side = *side;

    const std::string symbols = text_field(object, "symbols");
    const auto alphabet = symbols.empty() ? Alphabet::odometer : value_named(alphabets, symbols);
    if (!alphabet || !can_spell(*alphabet, *side)) {
        return RawGrid::faulty(line, "the grid cannot be in the symbols " + in_quotes(symbols));
    }
    grid.stated.alphabet = alphabet;
    if (object.contains("box_rows") || object.contains("box_cols")) {
        const auto box = make_box(number_field(object, "box_rows").value_or(0),
                                  number_field(object, "box_cols").value_or(0));
        if (!box) return RawGrid::faulty(line, R"("box_rows" and "box_cols" give no box)");
        grid.stated.set_box(*box);
    }

    if (object.contains("n") && number_field(object, "n") != side) {
        return RawGrid::faulty(line, fmt::format("\"n\" does not match the {} cells", cells.size()));
    }

    for (const Object& cell : cells) {
        const auto value = small_number(cell);
        if (!value || *value > *side) {
            return RawGrid::faulty(line,
                                   fmt::format("{} is not a number from 0 to {}",
                                               cell_name(static_cast<int>(grid.cells.size()), *side), *side));
        }
        grid.cells.push_back(
            Symbol::from_text(*value == 0 ? "." : spell(*alphabet, *value)).value_or(Symbol('.')));
    }
    return grid;
}

RawGrid read_object(const Line& line, Wanted wanted) {
    const Object object = Object::parse(line.text, nullptr, false);
    if (!object.is_object()) return RawGrid::faulty(line.number, "the line is not a JSON object");
    if (object.contains("schema") && number_field(object, "schema") != newest_schema) {
        return RawGrid::faulty(line.number,
                               fmt::format("this version reads JSON of schema {} only", newest_schema));
    }
    // Our own results, which have a schema, hold a solution alone. Elsewhere the puzzle is under some other
    // key.
    const char* fallback = wanted == Wanted::puzzles && object.contains("schema") ? "solution" : "cells";
    for (const char* key : {wanted == Wanted::solutions ? "solution" : "cells", fallback}) {
        if (object.contains(key) && object[key].is_array()) {
            return read_cells(object, object[key], line.number);
        }
    }
    if (object.contains("status")) {
        return RawGrid::status(line.number, in_quotes(text_field(object, "status")));
    }
    return RawGrid::faulty(line.number, R"(the object has no "cells" array)");
}

class JsonLinesReader final : public GridReader {
public:
    JsonLinesReader(LineWindow& window, Wanted wanted) : window_(window), wanted_(wanted) {}

    std::optional<RawGrid> next(std::optional<int> /*expected_side*/) override {
        while (window_.peek() != nullptr && trim(window_.peek()->text).empty()) window_.drop();
        if (window_.peek() == nullptr) return std::nullopt;
        RawGrid grid = read_object(*window_.peek(), wanted_);
        window_.drop();
        return grid;
    }

private:
    LineWindow& window_;
    Wanted wanted_;
};

}  // namespace

std::unique_ptr<GridReader> open_json_lines(LineWindow& window, Wanted wanted) {
    const Line* first = window.peek(window.next_content(0));
    if (first == nullptr || !first->text.starts_with('{') || !first->text.ends_with('}')) return nullptr;
    return std::make_unique<JsonLinesReader>(window, wanted);
}

}  // namespace puzzlesat
