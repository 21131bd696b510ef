#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/fpuzzles.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view fpuzzles_settings =
    "size grid title author ruleset solution disabledlogic truecandidatesoptions highlightconflicts fogofwar "
    "foglight";
constexpr std::string_view keys_of_a_cell =
    "value given region parity givenpencilmarks c carray highlight highlightarray centerpencilmarks "
    "cornerpencilmarks candidates";
constexpr std::string_view keys_of_a_clue =
    "cell cells lines value values direction clonecells outlinec fontc basec width height size "
    "isnewconstraint";

void refuse_other_keys(const JsonNode& object, std::string_view known) {
    if (object.type != JsonNode::Type::object)
        throw VariantError(object.line, "expected an object between braces");
    for (const JsonNode& field : object.children) {
        if (!is_one_of(field.key, known) && !field.is_off())
            throw VariantError(field.line, not_understood({"field", field.name, {}}));
    }
}

std::vector<int> numbers_under(const JsonNode& object, std::string_view key) {
    const JsonNode* field = object.child(key);
    std::vector<int> numbers;
    if (field == nullptr) return numbers;
    for (const JsonNode& item : field->items()) {
        if (!trim(item.text).empty() || !item.children.empty())
            numbers.push_back(whole_number(item.text, item.line));
    }
    return numbers;
}

/// Scripts write a switch as a number or a word too.
bool is_switched_on(const JsonNode* flag) {
    if (flag == nullptr || flag->is_off() || is_one_of(lower_case(flag->text), "false no off 0"))
        return false;
    if (is_one_of(lower_case(flag->text), "true yes on 1")) return true;
    throw VariantError(flag->line, in_quotes(flag->name) + " must be true or false");
}

/// Where a clue has its numbers or its mark.
std::string_view value_key_of(const JsonNode& clue) {
    const auto has = [&](std::string_view key) {
        return clue.child(key) != nullptr && !clue.child(key)->is_off();
    };
    if (has("value") && has("values"))
        throw VariantError(clue.line, R"(the clue has both "value" and "values")");
    return has("values") ? "values" : "value";
}

class FpuzzlesReader {
public:
    FpuzzlesReader(const JsonNode& object, const GridRequest& request)
        : object_(object),
          request_(request),
          grid_(blank_grid(whole_number(object.text_of("size"), object.line), object.line,
                           GridFormat::fpuzzles)) {}

    /// Its `solution`, or else all that is written in its cells.
    RawGrid solution() && {
        const std::vector<int> values = numbers_under(object_, "solution");
        for_each_cell([&](Place place, const JsonNode& cell) {
            const std::size_t index = place.row * grid_.side + place.column;
            set_values(grid_, place,
                       values.size() == grid_.cells.size() ? std::vector{values[index]}
                                                           : numbers_under(cell, "value"),
                       cell.line);
        });
        return std::move(grid_);
    }

    RawGrid puzzle() && {
        read_cells();
        for (const JsonNode& field : object_.children) {
            if (!field.is_off() && !is_one_of(field.key, fpuzzles_settings) &&
                !is_one_of(field.key, fpuzzles_drawing_keys) &&
                std::ranges::count(request_.metadata, field.key) == 0)
                read_field(field);
        }
        add_negative_rules();
        grid_.rules.about = {object_.text_of("title"), object_.text_of("author"), object_.text_of("ruleset")};
        const auto strays = stray_drawings(object_, grid_.rules.rules, grid_.side);
        if (strays.empty()) return std::move(grid_);
        const std::string which = strays.size() == 1
                                      ? strays[0].second + " repeats"
                                      : fmt::format("{} and {} repeat", strays[0].second,
                                                    counted(strays.size() - 1, "other drawing"));
        if (!request_.ignores_drawings)
            throw VariantError(strays[0].first, which +
                                                    " no rule, and may be the only record of one; to solve "
                                                    "the puzzle without that, add --ignore-drawings");
        grid_.warnings.push_back(which + " no rule; that is ignored");
        return std::move(grid_);
    }

private:
    void add(std::string_view rule, Places cells, std::vector<int> numbers, std::size_t line) {
        grid_.rules.append({{make_rule(rule, std::move(cells), std::move(numbers))}, {line}});
    }

    template <class Visit>
    void for_each_cell(Visit visit) const {
        const JsonNode& rows = *object_.child("grid");
        const auto is_whole = [&](const JsonNode& row) { return std::ssize(row.children) == grid_.side; };
        if (!is_whole(rows) || !std::ranges::all_of(rows.children, is_whole))
            throw VariantError(rows.line,
                               fmt::format("\"grid\" does not have {0} rows of {0} cells", grid_.side));
        for (const Place place : rectangle_at({}, grid_.side, grid_.side))
            visit(place, rows.children[place.row].children[place.column]);
    }

    /// A cell names its region only if that is not its usual box.
    void read_cells() {
        constexpr int no_region = -1;
        const Box box = squarest_box(grid_.side);
        std::vector<int> usual;
        std::vector<int> labels;
        for_each_cell([&](Place place, const JsonNode& cell) {
            read_cell(place, cell);
            usual.push_back(place.row / box.rows * box.rows + place.column / box.columns);
            const std::vector<int> region = numbers_under(cell, "region");
            labels.push_back(cell.child("region") == nullptr ? usual.back()
                             : region.empty()                ? no_region
                                                             : region[0]);
        });
        if (labels == usual) return add_usual_boxes(grid_);
        grid_.rules.add_once("no-boxes", grid_.line);
        for (Places& cells : cells_by_label(labels, grid_.side)) {
            if (labels[cells[0].row * grid_.side + cells[0].column] != no_region)
                add("region", std::move(cells), {}, grid_.line);
        }
    }

    void read_cell(Place place, const JsonNode& cell) {
        refuse_other_keys(cell, keys_of_a_cell);
        std::vector<int> values =
            is_switched_on(cell.child("given")) ? numbers_under(cell, "value") : std::vector<int>();
        if (values.empty()) values = numbers_under(cell, "givenpencilmarks");
        set_values(grid_, place, values, cell.line);
        const std::string parity = field_key(cell.text_of("parity"));
        if (parity == "odd" || parity == "even") {
            add(parity, {place}, {}, cell.line);
        } else if (!parity.empty() && parity != "none") {
            throw VariantError(cell.line, "there is no parity called " + in_quotes(parity));
        }
    }

    void read_field(const JsonNode& field) {
        const std::string name = lower_case(field.name);
        const auto* known = std::ranges::find(fpuzzles_keys, name.starts_with("diagonal") ? name : field.key,
                                              &FpuzzlesKey::key);
        if (known != fpuzzles_keys.end() && known->layout == FpuzzlesKey::Layout::flag) {
            if (is_switched_on(&field)) add(known->rule, {}, {}, field.line);
            return;
        }
        if (name == "negative" || name == "nonconsecutive") return;
        if (known == fpuzzles_keys.end() && !is_one_of(name, "arrow xv clone") && name != own_fpuzzles_key)
            return pass_over(field);
        for (const JsonNode& item : field.items()) {
            if (name == own_fpuzzles_key) {
                if (!read_rule(item.text, item.line, grid_.rules))
                    throw VariantError(item.line, in_quotes(item.text) + " is no rule");
                continue;
            }
            refuse_other_keys(item, keys_of_a_clue);
            if (known != fpuzzles_keys.end()) read_clue(*known, item);
            if (known == fpuzzles_keys.end()) read_special_clue(name, item);
        }
    }

    static void pass_over(const JsonNode& field) {
        const std::optional<std::string> objection = role_of_field(field.name) == FieldRole::metadata
                                                         ? objection_to({"field", field.name, field.text})
                                                         : "there is no rule called " + in_quotes(field.name);
        if (objection)
            throw VariantError(field.line,
                               fmt::format("{}; to pass it over, add --metadata {}", *objection, field.key));
    }

    static std::vector<Places> lines_of(const JsonNode& item) {
        if (item.child("lines") == nullptr) throw VariantError(item.line, "the clue has no \"lines\"");
        std::vector<Places> lines;
        for (const JsonNode& line : item.child("lines")->items())
            lines.push_back(fpuzzles_cells(&line, item.line));
        return lines;
    }

    void read_clue(const FpuzzlesKey& known, const JsonNode& item) {
        using enum FpuzzlesKey::Layout;
        std::vector<int> numbers = numbers_under(item, value_key_of(item));
        if (known.rule == "cage" && numbers == std::vector{0}) numbers.clear();
        if (numbers.empty() && make_rule(known.rule).type->numbers.fewest > 0) return;  // It says nothing.
        if (known.layout == lines) {
            for (Places& line : lines_of(item)) add(known.rule, std::move(line), numbers, item.line);
            return;
        }
        Places places = fpuzzles_cells(item.child(known.layout == cells ? "cells" : "cell"), item.line);
        if (known.layout == outside) places = line_beside(places[0], grid_.side, item.line);
        add(known.rule, std::move(places), std::move(numbers), item.line);
    }

    void read_special_clue(std::string_view name, const JsonNode& item) {
        Places cells = fpuzzles_cells(item.child("cells"), item.line);
        if (name == "xv") {
            const std::string text = item.text_of(value_key_of(item));
            const std::string mark = field_key(text);
            if (!trim(text).empty() && mark != "x" && mark != "v")
                throw VariantError(item.line, "an XV mark must be X or V; got " + in_quotes(text));
            if (!mark.empty()) add(mark, std::move(cells), {}, item.line);
        } else if (name == "clone") {
            const Places copy = fpuzzles_cells(item.child("clonecells"), item.line);
            if (copy.size() != cells.size())
                throw VariantError(item.line, "a clone has not as many cells as its original");
            cells.insert(cells.end(), copy.begin(), copy.end());
            add("clone", std::move(cells), {}, item.line);
        } else {
            for (const Places& line : lines_of(item)) read_arrow(cells, line, item.line);
        }
    }

    /// The line starts in the circle.
    void read_arrow(Places cells, const Places& line, std::size_t number) {
        const int head = static_cast<int>(cells.size());
        if (std::ranges::count(cells, line[0]) == 0)
            throw VariantError(number, "the arrow from " + line[0].name() + " does not start in its circle");
        cells.insert(cells.end(), line.begin() + 1, line.end());
        if (line.size() > 1)
            add(head == 1 ? "arrow" : "pill-arrow", std::move(cells),
                head == 1 ? std::vector<int>() : std::vector{head}, number);
    }

    /// A dot of either colour exempts its pair. The ratios that the dots use are the ones ruled out
    /// elsewhere.
    void add_negative_rules() {
        const auto stated = [&](std::string_view key) {
            const JsonNode* field = object_.child(key);
            return field != nullptr && !field->is_off() && std::ranges::count(request_.metadata, key) == 0
                       ? field
                       : nullptr;
        };
        std::set<int> ratios;
        for (const Rule& rule : grid_.rules.rules) {
            if (rule.is("black-dot")) ratios.insert(rule.numbers.empty() ? 2 : rule.number());
        }
        if (const JsonNode* field = stated("nonconsecutive"); is_switched_on(field))
            add(ratios.empty() && !grid_.rules.has("white-dot") ? "non-consecutive" : "negative-difference",
                {}, {}, field->line);
        if (ratios.empty()) ratios = {2};
        if (stated("negative") == nullptr) return;
        for (const JsonNode& item : stated("negative")->items()) {
            const std::string name = field_key(item.text);
            if (!is_one_of(name, "xv ratio foglight"))
                throw VariantError(item.line, "there is no negative rule called " + in_quotes(item.text));
            if (name == "xv") add("negative-xv", {}, {}, item.line);
            for (const int ratio : name == "ratio" ? ratios : std::set<int>())
                add("negative-ratio", {}, {ratio}, item.line);
        }
    }

    const JsonNode& object_;
    const GridRequest& request_;
    RawGrid grid_;
};

}  // namespace

Places fpuzzles_cells(const JsonNode* list, std::size_t line) {
    Places cells;
    for (const JsonNode& item : list != nullptr ? list->items() : std::vector<JsonNode>()) {
        const std::optional<Place> cell = place_named(item.text);
        if (!cell) throw VariantError(item.line, "expected a cell such as R1C2; got " + in_quotes(item.text));
        cells.push_back(*cell);
    }
    if (cells.empty()) throw VariantError(line, "a clue has no cells");
    return cells;
}

bool is_fpuzzles(const JsonNode& object) {
    const JsonNode* rows = object.child("grid");
    return rows != nullptr && object.child("size") != nullptr && !rows->children.empty() &&
           !rows->children[0].children.empty() &&
           rows->children[0].children[0].type == JsonNode::Type::object;
}

RawGrid read_fpuzzles(const JsonNode& object, const GridRequest& request) {
    FpuzzlesReader reader(object, request);
    return request.wanted == Wanted::puzzles ? std::move(reader).puzzle() : std::move(reader).solution();
}

}  // namespace puzzlesat::formats
