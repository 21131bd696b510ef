// Where in a JSON value the grids are.

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/forms/json_tree.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

namespace {

using Node = JsonNode;

constexpr int newest_schema = 2;
constexpr std::size_t cells_of_smallest_grid = 16;

/// A row or a string without line ends as one line, and a list of those as several; else none.
std::vector<Line> lines_of(const Node& node) {
    std::vector<Line> lines;
    for (const Node& item : node.type == Node::Type::list ? std::span(node.children) : std::span(&node, 1)) {
        if (item.type == Node::Type::row) {
            lines.push_back(line_of_cells(item.text, item.line));
        } else if (item.type == Node::Type::string && item.text.find_first_of("\r\n") == std::string::npos) {
            lines.push_back(scan_line(item.text, item.line));
        } else {
            return {};
        }
    }
    return lines;
}

/// Whether a value whose name says nothing is a grid, perhaps a faulty one, and not a date or a list of
/// scores.
bool looks_like_grid(const Line& first, std::size_t lines) {
    constexpr int surely_cells = 36;
    if (!first.may_be_row()) return false;
    const int width = first.width();
    if (lines > 1) return width >= smallest_boxed_side && lines * width >= cells_of_smallest_grid;
    if (first.run_together && trim(first.text, "0123456789.").empty() && width >= surely_cells) return true;
    const std::optional<int> side = side_of(width);
    if (!first.run_together && width >= surely_cells) return true;
    return side >= smallest_boxed_side && std::ranges::all_of(first.cells(width), [&](std::string_view cell) {
               const std::optional<Symbol> symbol = Symbol::from_text(cell);
               return symbol && is_plausible(*symbol, *side);
           });
}

bool has_objects_for_cells(const Node& grid) {
    return grid.type == Node::Type::list && !grid.children.empty() &&
           grid.children[0].type == Node::Type::list && !grid.children[0].children.empty() &&
           grid.children[0].children[0].type == Node::Type::object;
}

/// Whether the grids are the puzzle with more cells filled in, as a player leaves it.
bool is_progress(const RawGrids& grids, const RawGrid& puzzle) {
    const auto agree = [&](Symbol given, Symbol now) {
        return given == now || looks_blank(given, puzzle.side);
    };
    return grids.size() == 1 && std::ranges::equal(puzzle.cells, grids[0].cells, agree) &&
           !objection_to_pair(puzzle, grids[0]);
}

std::string& text_called(std::string_view key, About& about) {
    return key == "title" ? about.title : key == "author" ? about.author : about.prose;
}

// The recursion is as deep as the tree, which its parser bounds.
class JsonSearch {
public:
    JsonSearch(const GridRequest& request, std::optional<int> side) : request_(request), side_(side) {}

    /// The grids in a value that may hold none.
    [[nodiscard]] RawGrids in(const Node& node) const {
        if (node.type == Node::Type::object) return in_object(node);
        if (std::vector<Line> lines = lines_of(node); !lines.empty()) {
            return looks_like_grid(lines.front(), lines.size()) ||
                           variant_format_of(lines.front().text) > GridFormat::fpuzzles
                       ? grids_in_list(std::move(lines), request_, side_)
                       : RawGrids();
        }
        if (node.type == Node::Type::list) return in_items(node);
        RawGrids grids = node.type == Node::Type::string
                             ? grids_in_text({node.text, node.line}, request_, side_)
                             : RawGrids();
        std::erase_if(grids, [](const RawGrid& grid) { return !grid.fault.empty(); });
        for (RawGrid& grid : grids) {
            grid.line = node.line;
            grid.row_lines.clear();
        }
        return grids;
    }

    /// For a value that should hold a grid, where `in` found none: a tiny one, or the fault.
    [[nodiscard]] RawGrids insist_on(const Node& node) const {
        if (std::vector<Line> lines = lines_of(node); !lines.empty())
            return grids_in_list(std::move(lines), request_, side_);
        for (const Node& field : node.children) {
            if (auto fault = role_of_field(field.name) == FieldRole::rule ? find_unread(field, {}, request_)
                                                                          : std::nullopt)
                return {std::move(*fault)};
        }
        if (has_objects_for_cells(node))
            return {RawGrid::faulty(node.line,
                                    R"(the cells are objects, as in f-puzzles, but there is no "size")")};
        if (const Node* status = node.child("status"))
            return {RawGrid::status(node.line, in_quotes(status->text))};
        return {RawGrid::faulty(
            node.line,
            fmt::format(R"(no grid was found in this JSON value; put an array of cells under "{}")",
                        keys_of(request_.wanted).front()))};
    }

private:
    /// If one item of a list holds grids, then all must, so that none is lost in silence.
    [[nodiscard]] RawGrids in_items(const Node& list) const {
        std::vector<RawGrids> found;
        found.reserve(list.children.size());
        for (const Node& item : list.children) found.push_back(in(item));
        RawGrids grids;
        if (std::ranges::all_of(found, &RawGrids::empty)) return grids;
        for (std::size_t i = 0; i < found.size(); ++i)
            append(grids, found[i].empty() ? insist_on(list.children[i]) : std::move(found[i]));
        return grids;
    }

    /// The grids of an object, and which of its fields went into them.
    struct Findings {
        RawGrids grids = {};
        std::set<const Node*> read = {};
    };

    [[nodiscard]] Findings in_named_field(const Node& object, Wanted wanted,
                                          RawGrids (JsonSearch::*search)(const Node&) const) const {
        for (const std::string_view key : keys_of(wanted)) {
            const Node* field = object.child(key);
            if (field == nullptr || field->type == Node::Type::cell) continue;
            Findings found{(this->*search)(*field), {field}};
            if (found.grids.empty()) continue;
            for (RawGrid& grid : found.grids) {
                const std::string fault = grid.fault.empty() ? describe_by(object, *field, grid) : "";
                if (!fault.empty()) grid = RawGrid::faulty(grid.line, fault);
            }
            for (const Node& other : object.children) {
                const bool is_another =
                    &other != field && other.key != key && is_key_of(Wanted::puzzles, other.key);
                if (is_description(object, *field, other) ||
                    (is_another && is_progress(in(other), found.grids.front())))
                    found.read.insert(&other);
            }
            return found;
        }
        return {};
    }

    [[nodiscard]] Findings in_other_fields(const Node& object, bool is_ours) const {
        Findings found;
        for (const Node& field : object.children) {
            if (is_key_of(Wanted::puzzles, field.key) || is_key_of(Wanted::solutions, field.key) ||
                field.key == "candidates" || (is_ours && field.key == "name") ||
                is_one_of(field.key, "title prose") || rule_type_named(field.name) != nullptr ||
                role_of_field(field.name) == FieldRole::rule ||
                std::ranges::count(request_.metadata, field.key) > 0)
                continue;
            RawGrids grids = in(field);
            if (!grids.empty()) found.read.insert(&field);
            append(found.grids, std::move(grids));
        }
        return found;
    }

    [[nodiscard]] Findings find_in(const Node& object, bool is_ours) const {
        // Our own results hold a solution alone, which may be taken as a puzzle.
        const Wanted other = request_.wanted == Wanted::puzzles ? Wanted::solutions : Wanted::puzzles;
        const bool takes_other = is_ours || other == Wanted::puzzles;
        Findings found;
        for (const auto search : {&JsonSearch::in, &JsonSearch::insist_on}) {
            if (found.grids.empty()) found = in_named_field(object, request_.wanted, search);
            if (found.grids.empty() && takes_other) found = in_named_field(object, other, search);
            if (found.grids.empty() && search == &JsonSearch::in) found = in_other_fields(object, is_ours);
        }
        return found;
    }

    [[nodiscard]] RawGrids in_object(const Node& object) const {
        const int schema = parse_integer(object.text_of("schema")).value_or(1);
        if (schema < 1 || schema > newest_schema)
            return {RawGrid::faulty(object.line,
                                    fmt::format("this version reads JSON up to schema {}", newest_schema))};
        try {
            if (is_fpuzzles(object)) return {read_fpuzzles(object, request_)};
            Findings found = find_in(object, object.child("schema") != nullptr);
            if (request_.wanted == Wanted::solutions) return std::move(found.grids);
            if (found.grids.empty()) found = without_cells(object);
            if (found.grids.size() == 1 && found.grids[0].fault.empty()) {
                for (const Node* field : read_json_rules(object, found.grids[0], request_))
                    found.read.insert(field);
            }
            return with_other_fields(object, std::move(found));
        } catch (const VariantError& error) {
            return {RawGrid::faulty(error.line, error.what())};
        }
    }

    static Findings without_cells(const Node& object) {
        std::optional<RawGrid> blank = blank_grid_for(object);
        if (!blank) return {};
        Findings found{{std::move(*blank)}};
        for (const Node& child : object.children) {
            if (is_description(object, object, child)) found.read.insert(&child);
        }
        return found;
    }

    /// Words about a puzzle may speak of rules once it states some.
    [[nodiscard]] RawGrids with_other_fields(const Node& object, Findings found) const {
        if (found.grids.empty()) return {};
        const bool is_ours = object.child("schema") != nullptr;
        const bool is_faulty = found.grids.size() == 1 && !found.grids[0].fault.empty();
        std::vector<const Node*> words;
        for (const Node& field : object.children) {
            const bool tells_of_a_run = is_ours && is_record_field(field.name) &&
                                        (field.key != "kind" || !variant_named_in(field.text));
            if (found.read.contains(&field) || tells_of_a_run ||
                (is_faulty && role_of_field(field.name) != FieldRole::rule))
                continue;
            if (field.type != Node::Type::object &&
                is_one_of(field.key, "title author prose description intro")) {
                words.push_back(&field);
            } else if (std::optional<RawGrid> fault = find_unread(field, found.grids, request_)) {
                return {std::move(*fault)};
            }
        }
        StatedRules& stated = found.grids[0].rules;
        for (const Node* field : words) {
            std::string& kept = text_called(field->key, stated.about);
            if (!stated.rules.empty() || is_ours || field->key == "prose") {
                kept += field->text;
            } else if (std::optional<RawGrid> fault = find_unread(*field, found.grids, request_)) {
                return {std::move(*fault)};
            } else if (found.grids.size() == 1 && kept.empty() && is_one_of(field->key, "title author")) {
                kept = field->text;
            }
        }
        return std::move(found.grids);
    }

    const GridRequest& request_;
    std::optional<int> side_;
};

}  // namespace

RawGrids grids_in_json(const JsonNode& root, const GridRequest& request, std::optional<int> expected_side) {
    const JsonSearch search(request, expected_side);
    RawGrids grids = search.in(root);
    if (grids.empty()) grids = search.insist_on(root);
    for (std::size_t i = 1; i < grids.size() && request.wanted == Wanted::puzzles; ++i) {
        if (std::optional<RawGrid> fault = objection_to_pair(grids[i - 1], grids[i]))
            return {std::move(*fault)};
    }
    return grids;
}

}  // namespace puzzlesat::formats
