#include <algorithm>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "formats/grid/forms/forms.hpp"

namespace puzzlesat::formats {

namespace {

/// The key of a line such as `[Puzzle]`.
std::optional<std::string> section_key(const Line& line) {
    const std::string_view text = trim(line.text);
    if (text.size() < 4 || text.front() != '[' || text.back() != ']') return std::nullopt;
    const std::string name = lower_case(text.substr(1, text.size() - 2));
    const bool is_name = is_lower(name[0]) && is_lower(name[1]) && std::ranges::all_of(name, [](char c) {
                             return is_alphanumeric(c) || c == ' ' || c == '_' || c == '-';
                         });
    return is_name ? std::optional(field_key(name)) : std::nullopt;
}

/// The lines up to the next section.
Passage take_section(LineWindow& window) {
    Passage passage{{}, window.peek()->number + 1};
    for (window.drop(); window.peek() != nullptr && !section_key(*window.peek()); window.drop()) {
        passage.text += window.peek()->text + '\n';
    }
    return passage;
}

/// A section such as `[Options]` has a setting on each line.
std::optional<RawGrid> find_unread(const std::string& key, const Passage& section, RawGrids& grids,
                                   const GridRequest& request) {
    if (key == "colours" || key == "colors" || trim(section.text, " \t\n").empty()) return std::nullopt;
    if (role_of_field(key) != FieldRole::settings || std::ranges::count(request.metadata, key) > 0) {
        const auto objection = read_beside({"section", key, trim(section.text, " \t\n"), true},
                                           section.first_line, grids, request);
        return objection ? std::optional(RawGrid::faulty(section.first_line - 1, *objection)) : std::nullopt;
    }
    for (const std::string_view line : split_words(section.text, "\n")) {
        const std::size_t sign = std::min(line.find_first_of("=:"), line.size());
        const std::string_view value = sign == line.size() ? "on" : trim(line.substr(sign + 1));
        const auto objection = is_remark(line) ? std::nullopt
                                               : read_beside({"setting", trim(line.substr(0, sign)), value},
                                                             section.first_line, grids, request);
        if (objection) return RawGrid::faulty(section.line_at(line.data() - section.text.data()), *objection);
    }
    return std::nullopt;
}

/// A player's state is the nearest thing to a solution that these files have.
RawGrids grids_in_sections(LineWindow& window, const GridRequest& request, std::optional<int> side) {
    RawGrids grids;
    std::vector<std::pair<std::string, Passage>> others;
    while (window.peek() != nullptr) {
        std::string key = section_key(*window.peek()).value_or("");
        Passage section = take_section(window);
        if (request.wanted == Wanted::puzzles ? key != "puzzle" : key != "state" && key != "solution") {
            others.emplace_back(std::move(key), std::move(section));
            continue;
        }
        RawGrids found = grids_in_text(section, request, side);
        if (found.empty())
            found.push_back(RawGrid::faulty(section.first_line - 1, "the section has no grid"));
        append(grids, std::move(found));
    }
    for (const auto& [key, section] : others) {
        if (auto fault = find_unread(key, section, grids, request)) return {std::move(*fault)};
    }
    return grids;
}

}  // namespace

std::unique_ptr<GridReader> open_sections(LineWindow& window, const GridRequest& request) {
    const auto first = find_below_titles(window, [&](std::size_t at) {
        const std::optional<std::string> key = section_key(*window.peek(at));
        return key == "puzzle" || key == "options" || (key && role_of_field(*key) == FieldRole::rule);
    });
    if (!first) return nullptr;
    if (auto refusal = drop_titles(window, *first, request)) return refusal;
    return read_in_parts(GridFormat::sdk, [&window, request](std::optional<int> side) {
        return window.peek() == nullptr ? std::nullopt
                                        : std::optional(grids_in_sections(window, request, side));
    });
}

}  // namespace puzzlesat::formats
