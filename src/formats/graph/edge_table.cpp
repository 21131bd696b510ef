#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/graph/edge_line.hpp"
#include "formats/graph/edge_list.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

constexpr auto names_of_ends = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"source", "target"},
    {"from", "to"},
    {"node1", "node2"},
    {"vertex1", "vertex2"},
    {"src", "dst"},
    {"src", "dest"},
    {"source", "destination"},
    {"sourceid", "targetid"},
    {"fromnodeid", "tonodeid"},
    {"fromnode", "tonode"},
    {"fromid", "toid"},
});

std::vector<std::string> fields_of(std::string_view line, char delimiter) {
    if (delimiter != ' ') return split_csv(line, delimiter);
    std::vector<std::string> fields;
    for (const std::string_view word : split_words(line)) fields.emplace_back(trim(word, "\""));
    return fields;
}

std::optional<EdgeTable> as_header(std::string_view line) {
    if (is_neighbour_list(line)) return std::nullopt;
    const char delimiter = has_delimiter(line) ? line[find_any_unquoted(line, ",;\t")] : ' ';
    EdgeTable table{0, delimiter, fields_of(line, delimiter), 0, 0};
    // A data frame's columns with no names, beside its index.
    if (table.header == std::vector<std::string>{"", "0", "1"})
        return EdgeTable{0, delimiter, table.header, 1, 2};
    const auto column = [&](std::string_view key) -> std::size_t {
        return std::ranges::find(table.header, key, field_key) - table.header.begin();
    };
    for (const auto& [source, target] : names_of_ends) {
        table.source = std::min(column(source), column(target));
        table.target = std::max(column(source), column(target));
        // Between spaces, only the first two words can be told from a title.
        if (table.target <
            (delimiter == ' ' ? std::min<std::size_t>(2, table.header.size()) : table.header.size()))
            return table;
    }
    return std::nullopt;
}

/// Whether the word is at an end of an edge in another line than a repeat of this one.
bool is_a_vertex(const std::string& word, std::string_view line, const EdgeTable& table,
                 std::span<const KeptLine> below) {
    return !word.empty() && std::ranges::any_of(below, [&](const KeptLine& other) {
        if (other.text.find(word) == std::string::npos || other.text == line) return false;
        std::vector<std::string> fields = fields_of(other.text, table.delimiter);
        fields.resize(table.header.size());
        return trim(fields[table.source], ":") == word || fields[table.target] == word;
    });
}

}  // namespace

Star EdgeTable::read_row(std::string_view line, const Location& where) const {
    if (std::ranges::count(line, '"') % 2 != 0)
        throw InputError(where, "the quotes do not match in " + in_quotes(line));
    const std::vector<std::string> fields = fields_of(line, delimiter);
    if (fields == header) return {};
    if (fields.size() <= target || fields[source].empty() || fields[target].empty())
        throw InputError(where, fmt::format("the columns {} and {} must each name a vertex",
                                            in_quotes(header[source]), in_quotes(header[target])));
    Star star{{fields[source], fields[target]}};
    for (std::size_t column = 0; column < fields.size(); ++column) {
        if (column == source || column == target || fields[column].empty()) continue;
        if (column >= header.size()) throw InputError(where, "the row has more fields than the header");
        const std::string key = field_key(header[column]);
        const bool is_switch = field_key(fields[column]) == "false" || field_key(fields[column]) == "no";
        const bool is_another_end =
            column > target && (trim(key, "0123456789") == field_key(header[source]) ||
                                trim(key, "0123456789") == field_key(header[target]));
        if (is_another_end || (is_switch && key != "directed"))
            throw InputError(where, not_understood({"column", header[column], {}}));
        if (role_of_field(key) != FieldRole::metadata && !key.empty()) star.data.push_back(fields[column]);
    }
    return star;
}

std::optional<EdgeTable> find_edge_table(std::span<const KeptLine> lines) {
    constexpr std::size_t most_lines = 4;
    for (std::size_t at = 0; at < std::min(most_lines, lines.size()); ++at) {
        std::optional<EdgeTable> table = as_header(lines[at].text);
        if (!table) continue;
        table->height = at + 1;
        const std::span<const KeptLine> below = lines.subspan(at + 1);
        // Further down it could be an edge, unless what stands above it cannot be one.
        const auto is_title = [&](const KeptLine& line) {
            return table->delimiter != ' ' && !is_delimited(line.text) && !is_neighbour_list(line.text) &&
                   !is_a_vertex(std::string(trim(line.text, " \t,;\"")), line.text, *table, below);
        };
        const auto recurs = [&](std::size_t column) {
            return !parse_integer(table->header[column]) &&
                   is_a_vertex(table->header[column], lines[at].text, *table, below);
        };
        return std::ranges::all_of(lines.first(at), is_title) && !recurs(table->source) &&
                       !recurs(table->target)
                   ? table
                   : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace puzzlesat::formats
