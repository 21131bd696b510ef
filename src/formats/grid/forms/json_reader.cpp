#include <algorithm>

#include "base/text.hpp"
#include "formats/grid/forms/json_tree.hpp"
#include "formats/json.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view ipuz_call = "ipuz(";

RawGrids read_json(Passage passage, const GridRequest& request, std::optional<int> side) {
    if (passage.text.starts_with(ipuz_call))
        passage.text = passage.text.substr(ipuz_call.size(), passage.text.rfind(')') - ipuz_call.size());
    const auto parsed = parse_json(passage);
    if (const auto* fault = std::get_if<JsonFault>(&parsed)) {
        // Arrays as programming languages write them are rows of cells all the same.
        const bool may_be_source = !request.format && passage.text.find(':') == std::string::npos;
        RawGrids grids = may_be_source ? grids_in_text(passage, request, side) : RawGrids();
        const bool is_read = !grids.empty() && std::ranges::all_of(grids, [](const RawGrid& grid) {
            return grid.fault.empty();
        });
        const bool is_closed = std::ranges::count(passage.text, '[') == std::ranges::count(passage.text, ']');
        return is_read && is_closed ? grids : RawGrids{RawGrid::faulty(fault->line, fault->cause)};
    }
    RawGrids grids;
    for (const JsonNode& value : std::get<std::vector<JsonNode>>(parsed)) {
        append(grids, grids_in_json(value, request, side));
    }
    return grids;
}

std::size_t first_value_line(LineWindow& window) {
    const std::size_t content = window.next_content(0);
    std::size_t at = 0;
    while (at < content && (window.peek(at)->kind != Line::Kind::rule ||
                            window.peek(at)->text.find_first_of("[{") == std::string::npos))
        ++at;
    return at;
}

/// Whether a line opens a document. One that closes its only bracket is rather a row: `[5, 3, 0, 0]`.
bool opens_json(const Line& line) {
    const std::string_view text = trim(line.text);
    if (!text.starts_with('[')) return text.starts_with('{') || text.starts_with(ipuz_call);
    const bool is_flat =
        text.find_first_of("[{", 1) == std::string_view::npos && text.find(']') != std::string_view::npos;
    constexpr int cells_of_a_9x9 = 81;
    const bool has_long_strings = text.find('"') != std::string_view::npos && line.run_together;
    return !is_flat || has_long_strings || line.width() == cells_of_a_9x9;
}

}  // namespace

std::unique_ptr<GridReader> open_json(LineWindow& window, const GridRequest& request) {
    // A bracket on a line of its own looks like a rule.
    const std::size_t top = first_value_line(window);
    const bool is_at_top = window.peek(top) != nullptr && (request.format || opens_json(*window.peek(top)));
    const auto first =
        is_at_top ? top
                  : find_below_titles(window, [&](std::size_t at) { return window.peek(at)->is_json(); });
    if (!first) return nullptr;
    if (auto refusal = drop_titles(window, *first, request)) return refusal;
    const bool by_lines = is_json(window.peek()->text);
    return read_in_parts(
        GridFormat::json, [&window, request, by_lines](std::optional<int> side) -> std::optional<RawGrids> {
            window.drop(first_value_line(window));
            if (window.peek() == nullptr) return std::nullopt;
            if (!by_lines) return read_json(take_rest(window), request, side);
            RawGrids grids = read_json({window.peek()->text, window.peek()->number}, request, side);
            window.drop();
            return grids;
        });
}

}  // namespace puzzlesat::formats
