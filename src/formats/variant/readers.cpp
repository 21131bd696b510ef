// Which form of variant a line has.

#include "formats/variant/readers.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "formats/variant/building.hpp"

namespace puzzlesat::formats {

namespace {

/// Without a comment, and without the quotes and empty columns that a spreadsheet adds.
std::string bare_text(std::string_view line) {
    line = trim(line, " \t;");
    if (line.starts_with(variant_header)) return std::string(line);
    line = trim(before_comment(line));
    constexpr std::size_t killer_length = 81;  // It may end with a comma of its own.
    while (line.ends_with(',') && line.size() != killer_length) line.remove_suffix(1);
    const bool is_quoted = line.size() > 2 && line.front() == '"' && line.find('"', 1) == line.size() - 1;
    return std::string(is_quoted ? line.substr(1, line.size() - 2) : line);
}

/// The givens and the labels of the regions.
std::optional<std::pair<std::string_view, std::vector<Symbol>>> jigsaw_parts(std::string_view line) {
    const std::size_t gap = line.find_first_of(" \t,;");
    const std::optional<int> side = gap == std::string_view::npos ? std::nullopt : side_of(gap);
    if (!side) return std::nullopt;
    const std::string_view labels = trim(line.substr(gap), " \t,;");
    std::vector<Symbol> cells(labels.begin(), labels.end());
    if (!is_region_map(cells, *side)) return std::nullopt;
    return std::pair(line.substr(0, gap), std::move(cells));
}

RawGrid read_jigsaw_line(std::string_view line, std::size_t number) {
    const auto [givens, labels] = jigsaw_parts(line).value();
    RawGrid grid = blank_grid(side_of(givens.size()).value(), number, GridFormat::jigsaw);
    grid.stated.alphabet.reset();
    grid.cells = std::vector<Symbol>(givens.begin(), givens.end());
    add_region_map(grid, labels, number);
    return grid;
}

/// Its lines stand between slashes, and all have one number.
RawGrid read_folded(std::string_view text, std::size_t number, const GridRequest& request) {
    RawGrid grid = or_fault([&] {
        return read_rule_file({with_replaced(text, " / ", "\n"), number}, request);
    });
    grid.line = grid.fault_line = number;
    grid.row_lines.clear();
    std::ranges::fill(grid.rules.lines, number);
    return grid;
}

std::optional<GridFormat> format_of_bare(std::string_view text) {
    if (lower_case(text.substr(0, variant_header.size())) == variant_header) return GridFormat::variant;
    if (is_iss_line(text)) return GridFormat::iss;
    if (is_puzzle_link(text)) return GridFormat::fpuzzles;
    if (is_killer_line(text)) return GridFormat::killer;
    if (is_tatham_id(text)) return GridFormat::tatham;
    return jigsaw_parts(text) ? std::optional(GridFormat::jigsaw) : std::nullopt;
}

/// A short link or a random seed only names a puzzle, as a source may.
bool is_whole_variant(std::string_view word) {
    constexpr std::size_t longest_name = 100;
    if (is_puzzle_link(word))
        return word.size() > longest_name || word.find("N4Ig") != std::string_view::npos;
    return is_iss_link(word) || is_killer_line(word) ||
           (word.find(':') != std::string_view::npos && is_tatham_id(word));
}

}  // namespace

bool has_variant_among_words(std::string_view text) {
    // Each form has one of these marks. A comma may part columns, or belong to the puzzle.
    return text.find_first_of(":/<^N") != std::string_view::npos &&
           (std::ranges::any_of(split_words(text, " \t;\"()[]|"), is_whole_variant) ||
            std::ranges::any_of(split_words(text, " \t,"), is_whole_variant));
}

std::optional<GridFormat> variant_format_of(std::string_view line) {
    return is_classic_line(line) ? std::nullopt : format_of_bare(bare_text(line));
}

std::optional<RawGrid> read_variant_line(std::string_view line, std::size_t number,
                                         const GridRequest& request) {
    const std::optional<GridFormat> format = variant_format_of(line);
    if (!format) return std::nullopt;
    return or_fault([&, text = bare_text(line)] {
        if (format == GridFormat::variant) return read_folded(text, number, request);
        if (format == GridFormat::iss) return read_iss({text, number}, std::nullopt);
        if (format == GridFormat::fpuzzles) return read_puzzle_link(text, number, request);
        if (format == GridFormat::killer) return read_killer_line(text, number);
        return format == GridFormat::tatham ? read_tatham_id(text, number) : read_jigsaw_line(text, number);
    });
}

std::optional<RawGrid> take_variant(LineWindow& window, const GridRequest& request) {
    const Line& first = *window.peek();
    const std::optional<GridFormat> format = variant_format_of(first.text);
    // Constraints far down in a file may belong to a grid above them.
    if (!format || (format == GridFormat::iss && !is_iss_link(first.text))) return std::nullopt;
    if (format != GridFormat::variant || first.text.find(" / ") != std::string::npos) {
        std::optional<RawGrid> grid = read_variant_line(first.text, first.number, request);
        window.drop();
        return grid;
    }
    Passage passage{first.text + '\n', first.number};
    for (window.drop(); window.peek() != nullptr && passage.text.size() <= longest_variant_text;) {
        const std::string text = window.peek()->text;
        if (text.starts_with("# puzzle ") || variant_format_of(text) == GridFormat::variant) break;
        passage.text += text + '\n';
        window.drop();
        if (field_key(text) == "end") break;
    }
    return or_fault([&] { return read_rule_file(passage, request); });
}

}  // namespace puzzlesat::formats
