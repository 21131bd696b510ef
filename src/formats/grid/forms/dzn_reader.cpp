#include <algorithm>
#include <cstdint>
#include <span>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/forms/dzn_data.hpp"

namespace puzzlesat::formats {

namespace {

using Tokens = std::span<const DznToken>;
using Assignments = std::span<const DznAssignment>;

bool is_array(const DznAssignment& assignment) {
    return std::ranges::count(assignment.value, "[", &DznToken::text) > 0;
}

std::optional<int> number_of(std::string_view word, Assignments data) {
    const auto named =
        std::ranges::find(data, word, [](const DznAssignment& each) { return each.name.text; });
    return parse_integer(named != data.end() && named->value.size() == 1 ? named->value.front().text : word);
}

/// The side that the file promises, and the words that do so.
struct Promise {
    std::int64_t side;
    std::string source;
};

/// From the last index set of `array2d(1..n, 1..n, `, if its bounds are numbers or names of numbers.
std::optional<Promise> promised_by_index_set(Tokens before, Assignments data) {
    if (before.size() < 5 || before.front().text == "array1d" || before.rbegin()[2].text != "..")
        return std::nullopt;
    const std::string_view last = before.rbegin()[1].text;
    const std::optional<int> low = number_of(before.rbegin()[3].text, data);
    const std::optional<int> high = number_of(last, data);
    if (!low || !high) return std::nullopt;
    return Promise{std::int64_t{*high} - *low + 1, parse_integer(last) ? fmt::format("{}..{}", *low, *high)
                                                                       : fmt::format("{} = {}", last, *high)};
}

/// The cells between the brackets, or a fault. `row_ends` gets the number of cells before each bar.
RawGrid read_array_cells(Tokens inside, std::vector<std::size_t>& cell_lines,
                         std::vector<std::size_t>& row_ends) {
    RawGrid grid;
    bool after_cell = false;
    for (const auto& [text, line] : inside) {
        if (text == "|" && grid.cells.size() > (row_ends.empty() ? 0 : row_ends.back()))
            row_ends.push_back(grid.cells.size());
        if (text == "|" || (text == "," && after_cell)) {
            after_cell = false;
            continue;
        }
        const std::optional<Symbol> symbol = Symbol::from_text(text == "<>" ? "_" : text);
        if (after_cell || !symbol || (!symbol->is_blank() && !is_alphanumeric(text.front()))) {
            return RawGrid::faulty(line, fmt::format("expected {} in the array; got {}",
                                                     after_cell ? "a comma" : "a cell", in_quotes(text)));
        }
        grid.cells.push_back(*symbol);
        cell_lines.push_back(line);
        after_cell = true;
    }
    return grid;
}

RawGrids grids_in_array(const DznAssignment& array, Assignments data) {
    const std::size_t line = array.name.line;
    const auto open = std::ranges::find(array.value, "[", &DznToken::text);
    const auto close = std::ranges::find(open, array.value.end(), "]", &DznToken::text);
    if (close == array.value.end())
        return {RawGrid::faulty(array.value.back().line, "the array is not closed")};
    if (std::ranges::count(close, array.value.end(), "[", &DznToken::text) > 0) {
        return {RawGrid::faulty(close->line, "expected one array of cells")};
    }
    std::vector<std::size_t> cell_lines;
    std::vector<std::size_t> row_ends;
    const RawGrid all = read_array_cells({open + 1, close}, cell_lines, row_ends);
    if (!all.fault.empty()) return {all};

    std::optional<Promise> promise = promised_by_index_set({array.value.begin(), open}, data);
    if (!promise && !row_ends.empty())
        promise = {static_cast<std::int64_t>(row_ends[0]), "a first row of " + counted(row_ends[0], "cell")};
    for (std::size_t row = 0; row < row_ends.size(); ++row) {
        if (row_ends[row] == (row + 1) * row_ends[0]) continue;
        return {
            RawGrid::faulty(cell_lines[row_ends[row] - 1],
                            fmt::format("row {} has {}, expected {}", row + 1,
                                        counted(row_ends[row] - row_ends[row - 1], "cell"), row_ends[0]))};
    }
    const std::int64_t count = std::ssize(all.cells);
    const std::int64_t side =
        promise ? std::clamp<std::int64_t>(promise->side, 0, 1 << 20) : side_of(count).value_or(0);
    const bool may_be_several = array.value.front().text == "array3d";
    if (side == 0 || count == 0 || (may_be_several ? count % (side * side) != 0 : count != side * side)) {
        return {RawGrid::faulty(
            line, promise ? fmt::format("{} needs {} but the array holds {}", promise->source,
                                        counted(side * side, "cell"), count)
                          : fmt::format("the array has {}, which is no square", counted(count, "cell")))};
    }

    RawGrids grids;
    for (std::int64_t first = 0; first < count; first += side * side) {
        RawGrid& grid = grids.emplace_back();
        grid.line = first == 0 ? line : cell_lines[first];
        grid.side = static_cast<int>(side);
        grid.cells.assign(all.cells.begin() + first, all.cells.begin() + first + side * side);
        for (std::int64_t row = 0; row < side; ++row)
            grid.row_lines.push_back(cell_lines[first + row * side]);
    }
    return grids;
}

/// The arrays under the surest name, or else under the only one.
RawGrids grids_in_dzn(Assignments data, const GridRequest& request, std::size_t first_line) {
    const Wanted wanted = request.wanted;
    std::vector<const DznAssignment*> arrays;
    for (const DznAssignment& assignment : data) {
        if (is_array(assignment)) arrays.push_back(&assignment);
    }
    if (arrays.empty()) return {RawGrid::faulty(first_line, "the MiniZinc data has no array")};
    const auto key_of = [](const DznAssignment* array) { return field_key(array->name.text); };
    const auto rank = [&](const DznAssignment* array) {
        return std::pair(std::ranges::find(keys_of(wanted), key_of(array)) - keys_of(wanted).begin(),
                         key_of(array) != "x");
    };
    const std::string key = key_of(std::ranges::min(arrays, {}, rank));
    const auto other = std::ranges::find_if(arrays, [&](const auto* array) {
        return key_of(array) != key && !is_key_of(Wanted::solutions, key_of(array));
    });
    if (other != arrays.end() && key != "x" && !is_key_of(wanted, key)) {
        return {RawGrid::faulty(
            (*other)->name.line,
            fmt::format("there are several arrays; call the grid '{}'", keys_of(wanted).front()))};
    }
    RawGrids grids;
    for (const DznAssignment* array : arrays) {
        if (key_of(array) != key) continue;
        append(grids, grids_in_array(*array, data));
    }
    for (const DznAssignment& assignment : data) {
        if (key_of(&assignment) == key) continue;
        std::string text;
        for (const DznToken& token : assignment.value) text += trim(token.text, "\"[]{}|");
        const bool is_compound =
            !text.empty() && (is_array(assignment) || assignment.value.front().text == "{");
        if (const auto objection = read_beside({"parameter", assignment.name.text, text, is_compound},
                                               assignment.name.line, grids, request))
            return {RawGrid::faulty(assignment.name.line, *objection)};
    }
    return grids;
}

/// Whether the text starts as an assignment does that no programming language would have.
bool starts_like_dzn(std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '\t'; });
    if (text.starts_with("/*")) return true;
    const std::size_t sign = text.find('=');
    if (sign == 0 || sign == std::string::npos) return false;
    const std::string_view value = std::string_view(text).substr(sign + 1);
    const bool is_ended = value.find(';') != std::string_view::npos;
    return value.starts_with("[|") ||
           (value.starts_with("array") && value.find("d(") == std::string_view("array2").size()) ||
           (is_ended && (parse_integer(value.substr(0, value.find(';'))) ||
                         (value.starts_with('[') && !value.starts_with("[["))));
}

}  // namespace

std::unique_ptr<GridReader> open_dzn(LineWindow& window, const GridRequest& request) {
    const auto first = find_below_titles(window, [&](std::size_t at) {
        const std::string& text = window.peek(at)->text;
        const Line* next =
            text.ends_with('=') || text.ends_with('[') ? window.peek(window.next_content(at + 1)) : nullptr;
        return request.format || starts_like_dzn(next != nullptr ? text + next->text : text);
    });
    if (!first) return nullptr;
    if (auto refusal = drop_titles(window, *first, request)) return refusal;
    return read_in_parts(GridFormat::dzn, [&window, request](std::optional<int>) -> std::optional<RawGrids> {
        if (window.peek() == nullptr) return std::nullopt;
        const Passage passage = take_rest(window);
        const auto parsed = parse_dzn(passage);
        if (const auto* fault = std::get_if<DznFault>(&parsed))
            return RawGrids{RawGrid::faulty(fault->line, fault->cause)};
        return grids_in_dzn(std::get<std::vector<DznAssignment>>(parsed), request, passage.first_line);
    });
}

}  // namespace puzzlesat::formats
