#include "formats/folding.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view line_separator = " / ";

std::vector<std::string_view> folded_parts(std::string_view line) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = find_unquoted(line, line_separator);
        parts.push_back(line.substr(0, end));
        if (end != std::string_view::npos) line.remove_prefix(end + line_separator.size());
    }
    return parts;
}

bool is_all_comment(std::string_view line, Comments comments) {
    const std::string_view first = trim(line).substr(0, trim(line).find(' '));
    if (is_remark(line)) return true;
    // A vertex's name may start with c too, but has a colon after it.
    if (comments == Comments::graph) return first.starts_with('c') && !first.ends_with(':');
    if (comments == Comments::opb) return first.starts_with('*') && !line.starts_with("* #variable=");
    return comments == Comments::dimacs && first.find_first_of("cC") == 0;
}

bool ends_in_comment(std::string_view line, Comments comments) {
    if (comments == Comments::whole_lines || is_all_comment(line, comments)) return false;
    if (comments == Comments::dimacs)
        return !line.starts_with('p') && lower_case(line).find(" c") != std::string_view::npos;
    if (comments == Comments::opb) return line.find('*', line.find(';')) != std::string_view::npos;
    return find_unquoted(line, " #") != std::string_view::npos ||
           find_unquoted(line, " //") != std::string_view::npos;
}

}  // namespace

bool is_folded(std::string_view line, Comments comments) {
    if (find_unquoted(line, line_separator) == std::string_view::npos ||
        find_any_unquoted(line, ",\t") != std::string_view::npos)
        return false;
    const std::vector<std::string_view> parts = folded_parts(line);
    return !is_all_comment(parts.front(), comments) &&
           std::none_of(parts.begin(), parts.end() - 1,
                        [&](std::string_view part) { return ends_in_comment(part, comments); });
}

void unfold_lines(LineReader& input, Comments comments) {
    const bool is_argument = !input.is_numbered();
    input.cut_lines_with([is_argument, comments](std::string_view line) {
        const bool is_cut =
            is_argument ? line.find(line_separator) != std::string_view::npos : is_folded(line, comments);
        return is_cut ? folded_parts(line) : std::vector<std::string_view>();
    });
}

std::unique_ptr<LineReader> unfold_lines(std::unique_ptr<LineReader> input, Comments comments) {
    unfold_lines(*input, comments);
    return input;
}

std::string fold_lines(std::string_view text) {
    // A lone line has a separator too, since that tells a batch of such lines from one puzzle of several.
    const std::vector<std::string_view> lines = split_words(text, "\n");
    return fmt::format("{}{}\n", fmt::join(lines, line_separator), lines.size() == 1 ? line_separator : "");
}

bool has_several_lines(std::string_view argument) {
    return argument.find('\n') != std::string_view::npos ||
           argument.find(line_separator) != std::string_view::npos;
}

}  // namespace puzzlesat::formats
