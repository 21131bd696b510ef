#include "formats/grid/pattern.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "formats/sheet.hpp"
#include "puzzles/grid/geometry.hpp"

namespace puzzlesat::formats {

namespace {

bool is_pattern_title(std::string_view line) {
    return std::ranges::any_of(split_words(line, " \t,;\""), [](std::string_view word) {
        return std::ranges::count_if(word, [](char c) { return is_lower(c) && c != 'x' && c != 'o'; }) > 1;
    });
}

}  // namespace

std::vector<bool> read_pattern(const std::string& path) {
    const std::unique_ptr<LineReader> input = with_plain_characters(LineReader::open(path));
    std::vector<bool> marks;
    while (const std::optional<std::string_view> line = input->next()) {
        if (is_pattern_title(*line) || line->find("-+") != std::string_view::npos ||
            line->starts_with("sep="))
            continue;
        std::vector<std::string> cells = delimited_fields(*line).value_or(std::vector<std::string>());
        for (const char c : cells.empty() ? *line : "") {
            if (c != ' ' && c != '|') cells.emplace_back(1, c);
        }
        for (const std::string& cell : cells) marks.push_back(!trim(cell, " .0_-").empty());
        if (marks.size() > largest_side * largest_side) break;
    }
    if (!side_of(marks.size()))
        throw InputError(
            input->at(0),
            fmt::format("the pattern has {}, which is no square; write x for a given and . for a blank",
                        counted(marks.size(), "cell")));
    if (std::ranges::count(marks, true) == 0) throw InputError(input->at(0), "the pattern marks no cell");
    return marks;
}

}  // namespace puzzlesat::formats
