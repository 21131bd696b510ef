// Where in a JSON value the grids are.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "puzzles/grid/forms/json_tree.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

using Node = JsonNode;

constexpr int newest_schema = 1;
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

// The recursion is as deep as the tree, which its parser bounds.
class JsonSearch {
public:
    JsonSearch(const GridRequest& request, std::optional<int> side) : request_(request), side_(side) {}

    /// The grids in a value that may hold none.
    [[nodiscard]] RawGrids in(const Node& node) const {
        if (node.type == Node::Type::object) return in_object(node);
        if (std::vector<Line> lines = lines_of(node); !lines.empty()) {
            return looks_like_grid(lines.front(), lines.size())
                       ? grids_in_list(std::move(lines), request_.boxes, side_)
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
            return grids_in_list(std::move(lines), request_.boxes, side_);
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

    [[nodiscard]] RawGrids in_named_field(const Node& object, Wanted wanted,
                                          RawGrids (JsonSearch::*search)(const Node&) const) const {
        for (const std::string_view key : keys_of(wanted)) {
            const Node* field = object.child(key);
            if (field == nullptr || field->type == Node::Type::cell) continue;
            RawGrids grids = (this->*search)(*field);
            for (RawGrid& grid : grids) {
                const std::string fault = grid.fault.empty() ? describe_by(object, *field, grid) : "";
                if (!fault.empty()) grid = RawGrid::faulty(grid.line, fault);
            }
            if (!grids.empty()) return grids;
        }
        return {};
    }

    [[nodiscard]] RawGrids in_object(const Node& object) const {
        const Node* schema = object.child("schema");
        if (schema != nullptr && parse_integer(schema->text).value_or(newest_schema) != newest_schema) {
            return {RawGrid::faulty(object.line,
                                    fmt::format("this version reads JSON of schema {} only", newest_schema))};
        }
        // Our own results hold a solution alone, which may be taken as a puzzle.
        const Wanted other = request_.wanted == Wanted::puzzles ? Wanted::solutions : Wanted::puzzles;
        const bool takes_other = schema != nullptr || other == Wanted::puzzles;
        for (const auto search : {&JsonSearch::in, &JsonSearch::insist_on}) {
            RawGrids grids = in_named_field(object, request_.wanted, search);
            if (grids.empty() && takes_other) grids = in_named_field(object, other, search);
            if (!grids.empty()) return grids;
            for (const Node& field : object.children) {
                const bool is_named =
                    is_key_of(Wanted::puzzles, field.key) || is_key_of(Wanted::solutions, field.key);
                if (!is_named && search == &JsonSearch::in && field.key != "candidates" &&
                    (schema == nullptr || field.key != "name"))
                    append(grids, in(field));
            }
            if (!grids.empty()) return grids;
        }
        return {};
    }

    GridRequest request_;
    std::optional<int> side_;
};

}  // namespace

RawGrids grids_in_json(const JsonNode& root, const GridRequest& request, std::optional<int> expected_side) {
    const JsonSearch search(request, expected_side);
    RawGrids grids = search.in(root);
    if (grids.empty()) grids = search.insist_on(root);
    return grids;
}

}  // namespace puzzlesat
