#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/grid/forms/forms.hpp"

namespace puzzlesat::formats {

namespace {

/// A game in progress: `version: N`, then for each cell its value, its notes and whether the player may edit
/// it, each followed by a bar. The versions differ in how many fields the notes take.
RawGrid read_game_state(std::string_view state, std::size_t line, Wanted wanted) {
    constexpr std::size_t cell_count = 81;
    constexpr std::size_t words_of_version = 2;
    const std::vector<std::string_view> fields = split_words(state, "|: \r\n");
    const std::size_t each = fields.size() / cell_count;
    if (each < 3 || fields.size() % cell_count != words_of_version) {
        return RawGrid::faulty(line, "the saved game does not have 81 cells");
    }
    std::string cells;
    for (std::size_t first = words_of_version; first < fields.size(); first += each) {
        const bool is_given = fields[first + each - 1] == "0";
        cells += fmt::format("{} ", is_given || wanted == Wanted::solutions ? fields[first] : ".");
    }
    return grids_in_list({line_of_cells(cells, line)}, {}, std::nullopt).front();
}

/// All of it, where comments and empty elements such as `<br/>` cut it into pieces.
std::string text_within(const pugi::xml_node& element) {
    std::string text;
    for (const pugi::xml_node child : element.children())
        text += child.type() == pugi::node_element ? "\n" : child.value();
    return text;
}

/// Walks the document without recursion, and in the order of its lines.
class GridFinder final : public pugi::xml_tree_walker {
public:
    GridFinder(const Passage& document, const GridRequest& request, std::optional<int> side)
        : document_(document), request_(request), side_(side), lines_(document) {}

    bool for_each(pugi::xml_node& node) override {
        if (node.type() != pugi::node_element) return true;
        const std::string key = field_key(node.name());
        if (key == "game" && !node.attribute("data").empty()) {
            take(node.attribute("data").value(), node, true);
            return true;
        }
        for (const pugi::xml_attribute attribute : node.attributes()) {
            if (is_key_of(request_.wanted, field_key(attribute.name()))) take(attribute.value(), node, false);
        }
        if (is_key_of(request_.wanted, key)) take(text_within(node), node, false);
        return true;
    }

    /// A rule anywhere round a grid takes the place of them all.
    RawGrids take_grids() {
        for (const pugi::xml_node& element : holders_) {
            if (std::optional<RawGrid> fault = find_unread(element, 0)) return {std::move(*fault)};
        }
        return std::move(grids_);
    }

private:
    std::optional<RawGrid> fault_in(const Field& field, const pugi::xml_node& element) {
        const auto objection = read_beside(field, grids_.front().line, grids_, request_);
        return objection
                   ? std::optional(RawGrid::faulty(document_.line_at(element.offset_debug()), *objection))
                   : std::nullopt;
    }

    /// Among the attributes and children of an element that holds a grid, or settings.
    std::optional<RawGrid> find_unread(const pugi::xml_node& element, int depth) {
        constexpr int deepest_settings = 4;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string key = field_key(attribute.name());
            if (key == "data" || is_key_of(request_.wanted, key)) continue;
            if (auto fault = fault_in({"attribute", attribute.name(), attribute.value()}, element))
                return fault;
        }
        for (const pugi::xml_node child : element.children()) {
            if (child.type() != pugi::node_element || holders_.contains(child)) continue;
            const bool has_parts =
                !child.first_attribute().empty() ||
                !child.find_child([](pugi::xml_node each) { return each.type() == pugi::node_element; })
                     .empty();
            const bool is_entered =
                has_parts && depth < deepest_settings && role_of_field(child.name()) == FieldRole::settings;
            // `<diagonal/>` is a switch, and `<cages/>` an empty list.
            const bool is_switch = child.first_child().empty() &&
                                   role_of_field(child.name()) == FieldRole::rule &&
                                   !field_key(child.name()).ends_with('s');
            const std::string text = is_switch ? "true" : text_within(child);
            auto fault = is_entered
                             ? find_unread(child, depth + 1)
                             : fault_in({"element", child.name(), trim(text, " \t\n"), has_parts}, child);
            if (fault) return fault;
        }
        return std::nullopt;
    }

    /// Unless it must be a grid, a short text is some figure about one, such as its number of clues.
    void take(std::string_view text, const pugi::xml_node& node, bool must_be_grid) {
        constexpr std::size_t shortest_grid = 16;
        if (!must_be_grid && trim(text, " \t\n").size() < shortest_grid) return;
        const std::size_t line = lines_.line_at(node.offset_debug());
        for (pugi::xml_node holder = node; !holder.empty() && holders_.insert(holder).second;)
            holder = holder.parent();
        if (text.starts_with("version:")) {
            grids_.push_back(read_game_state(text, line, request_.wanted));
            return;
        }
        RawGrids found = grids_in_text({std::string(text), line}, request_, side_);
        if (found.empty()) grids_.push_back(RawGrid::faulty(line, in_quotes(text) + " is not a puzzle"));
        append(grids_, std::move(found));
    }

    const Passage& document_;
    const GridRequest& request_;
    std::optional<int> side_;
    RawGrids grids_;
    LineCounter lines_;

    struct InOrder {
        bool operator()(const pugi::xml_node& one, const pugi::xml_node& other) const {
            return one.offset_debug() < other.offset_debug();
        }
    };
    std::set<pugi::xml_node, InOrder> holders_;  ///< The elements with a grid in or below them.
};

RawGrids grids_in_xml(const Passage& passage, const GridRequest& request, std::optional<int> side) {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(passage.text.data(), passage.text.size(),
                             pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!result) {
        return {
            RawGrid::faulty(passage.line_at(result.offset), "bad XML: " + lower_case(result.description()))};
    }
    GridFinder finder(passage, request, side);
    document.traverse(finder);
    RawGrids grids = finder.take_grids();
    if (!grids.empty()) return grids;
    return {RawGrid::faulty(passage.first_line, fmt::format("the XML has no <game data=...> and no <{}>",
                                                            keys_of(request.wanted).front()))};
}

}  // namespace

std::unique_ptr<GridReader> open_xml(LineWindow& window, const GridRequest& request) {
    const std::size_t at = window.next_content(0);
    if (window.peek(at) == nullptr || (!request.format && !trim(window.peek(at)->text).starts_with('<')))
        return nullptr;
    window.drop(at);
    return read_in_parts(GridFormat::xml,
                         [&window, request](std::optional<int> side) -> std::optional<RawGrids> {
                             if (window.peek() == nullptr) return std::nullopt;
                             return grids_in_xml(take_rest(window), request, side);
                         });
}

}  // namespace puzzlesat::formats
