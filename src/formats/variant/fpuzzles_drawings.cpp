// A drawing has no meaning of its own, so one that repeats no rule may stand for a rule that we do not know.

#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/unread_rules.hpp"
#include "formats/variant/fpuzzles.hpp"

namespace puzzlesat::formats {

namespace {

using CellSet = std::set<Place>;

CellSet as_cell_set(const Places& cells) {
    return {cells.begin(), cells.end()};
}

/// Tells whether a drawing shows what a rule says already.
class DrawingMatcher {
public:
    DrawingMatcher(const JsonNode& puzzle, const Rules& rules, int side) : puzzle_(puzzle) {
        for (const Rule& rule : rules) note(rule, side);
    }

    /// Some say which rule they were made from.
    [[nodiscard]] bool is_made_from_a_rule(const JsonNode& drawing) const {
        const std::string origin = field_key(drawing.text_of("fromconstraint"));
        return !origin.empty() && std::ranges::any_of(puzzle_.children, [&](const JsonNode& field) {
            const bool is_rule = field.key == own_fpuzzles_key ||
                                 std::ranges::count(fpuzzles_keys, field.key, &FpuzzlesKey::key) > 0;
            return is_rule && !field.is_off() &&
                   (origin.find(field.key) != std::string::npos || field.key.starts_with(origin));
        });
    }

    [[nodiscard]] bool has_line(const Places& line) const { return lines_.contains(line); }
    [[nodiscard]] bool has_shape(const Places& cells, const std::string& text) const {
        return shapes_.contains({as_cell_set(cells), text});
    }
    [[nodiscard]] bool has_end(const Places& cells) const {
        return cells.size() == 1 && ends_.contains(cells[0]);
    }
    [[nodiscard]] bool shades(Place cell) const { return shaded_.contains(cell); }

private:
    void note_line(const Rule& rule) {
        const Places& cells = rule.cells;
        lines_.insert({cells, {cells.rbegin(), cells.rend()}});
        if (is_one_of(rule.type->name, "arrow thermo slow-thermo between lockout double-arrow"))
            ends_.insert(cells.front());
        if (is_one_of(rule.type->name, "between lockout double-arrow")) ends_.insert(cells.back());
        if (rule.is("thermo") && cells.size() == 2) {
            for (const char* sign : {"<", ">", "^", "v"}) shapes_.emplace(as_cell_set(cells), sign);
        }
    }

    void note(const Rule& rule, int side) {
        const Places& cells = rule.cells;
        if (cells.empty()) return;
        const std::string number = rule.numbers.empty() ? "" : std::to_string(rule.number());
        const auto* key = std::ranges::find(fpuzzles_keys, rule.type->name, &FpuzzlesKey::rule);
        const bool is_line =
            rule.is("arrow") || (key != fpuzzles_keys.end() && key->layout == FpuzzlesKey::Layout::lines);
        if (is_line) {
            note_line(rule);
        } else if (rule.type->extent == Extent::crossing && std::ssize(cells) == side && side > 1) {
            for (const std::string& text : {number, std::string()})
                shapes_.emplace(CellSet{cells[0] - (cells[1] - cells[0])}, text);
        } else if (rule.is("clone")) {
            const auto middle = cells.begin() + std::ssize(cells) / 2;
            shapes_.insert({{{cells.begin(), middle}, ""}, {{middle, cells.end()}, ""}});
            shaded_.insert(cells.begin(), cells.end());
        } else {
            shapes_.insert({{as_cell_set(cells), ""},
                            {as_cell_set(cells), rule.is("x")   ? "X"
                                                 : rule.is("v") ? "V"
                                                                : number}});
            if (rule.type->extent == Extent::set && !rule.is("little-killer"))
                shaded_.insert(cells.begin(), cells.end());
        }
    }

    const JsonNode& puzzle_;
    std::set<Places> lines_;
    std::set<std::pair<CellSet, std::string>> shapes_;  ///< Each with a text that may stand in it.
    CellSet ends_;
    CellSet shaded_;
};

/// Such as a cage with the value `solution: 1234`.
bool is_note_in_a_cage(const JsonNode& cage) {
    const std::string text = cage.text_of("value");
    const std::string key = field_key(text.substr(0, text.find(':')));
    return is_one_of(
               key,
               "solution title author msgcorrect msgincorrect msgvalid msginvalid foglight fow fogofwar") ||
           ((cage.child("cells") == nullptr || cage.child("cells")->is_off()) && text.empty());
}

/// Where it is, unless it repeats a rule.
std::optional<std::string> stray_place(std::string_view kind, const JsonNode& drawing,
                                       const DrawingMatcher& matcher) {
    if (matcher.is_made_from_a_rule(drawing) || (kind == "cage" && is_note_in_a_cage(drawing)))
        return std::nullopt;
    if (const JsonNode* lines = drawing.child("lines")) {
        for (const JsonNode& line : lines->items()) {
            const Places cells = fpuzzles_cells(&line, drawing.line);
            if (!matcher.has_line(cells)) return "from " + cells[0].name();
        }
        return std::nullopt;
    }
    const std::string text(trim(drawing.text_of("value")));
    if (drawing.child("cells") == nullptr || drawing.child("cells")->is_off()) return in_quotes(text);
    const Places cells = fpuzzles_cells(drawing.child("cells"), drawing.line);
    if (matcher.has_shape(cells, text) || (kind != "cage" && text.empty() && matcher.has_end(cells)))
        return std::nullopt;
    return fmt::format("{}at {}", text.empty() ? "" : in_quotes(text) + ' ', cells[0].name());
}

}  // namespace

std::vector<std::pair<std::size_t, std::string>> stray_drawings(const JsonNode& puzzle, const Rules& rules,
                                                                int side) {
    const DrawingMatcher matcher(puzzle, rules, side);
    std::vector<std::pair<std::size_t, std::string>> strays;
    for (const JsonNode& field : puzzle.children) {
        if (!is_one_of(field.key, fpuzzles_drawing_keys) || field.is_off()) continue;
        for (const JsonNode& drawing : field.items()) {
            if (const auto place = stray_place(field.key, drawing, matcher))
                strays.emplace_back(drawing.line, fmt::format("the drawn {} {}", field.key, *place));
        }
    }
    for (const Place place : rectangle_at({}, side, side)) {
        const JsonNode& cell = puzzle.child("grid")->children[place.row].children[place.column];
        const JsonNode* colour = cell.child("c") != nullptr ? cell.child("c") : cell.child("carray");
        if (colour != nullptr && !colour->is_off() && field_key(colour->text) != "ffffff" &&
            !matcher.shades(place))
            strays.emplace_back(cell.line, "the colour of " + place.name());
    }
    return strays;
}

}  // namespace puzzlesat::formats
