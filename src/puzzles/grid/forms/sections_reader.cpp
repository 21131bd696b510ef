#include <optional>
#include <string>

#include "puzzles/grid/forms/forms.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// The key of a line such as `[Puzzle]`.
std::optional<std::string> section_key(const Line& line) {
    const std::string_view text = trim(line.text);
    if (text.size() < 4 || text.front() != '[' || text.back() != ']') return std::nullopt;
    const std::string name = lower_case(text.substr(1, text.size() - 2));
    if (!trim(name, "abcdefghijklmnopqrstuvwxyz ").empty()) return std::nullopt;
    return field_key(name);
}

/// The lines up to the next section.
Passage take_section(LineWindow& window) {
    Passage passage{{}, window.peek()->number + 1};
    for (window.drop(); window.peek() != nullptr && !section_key(*window.peek()); window.drop()) {
        passage.text += window.peek()->text + '\n';
    }
    return passage;
}

}  // namespace

std::unique_ptr<GridReader> open_sections(LineWindow& window, const GridRequest& request) {
    const auto first = find_below_titles(window, [&](std::size_t at) {
        const std::optional<std::string> key = section_key(*window.peek(at));
        return key == "puzzle" || key == "options";
    });
    if (!first) return nullptr;
    window.drop(*first);

    // A player's state is the nearest thing to a solution that these files have.
    const auto read_section = [&window, request](std::optional<int> side) -> std::optional<RawGrids> {
        if (window.peek() == nullptr) return std::nullopt;
        const std::string key = section_key(*window.peek()).value_or("");
        const Passage section = take_section(window);
        const bool is_wanted =
            request.wanted == Wanted::puzzles ? key == "puzzle" : key == "state" || key == "solution";
        if (!is_wanted) return RawGrids();
        RawGrids grids = grids_in_text(section, request, side);
        if (grids.empty())
            grids.push_back(RawGrid::faulty(section.first_line - 1, "the section has no grid"));
        return grids;
    };
    return read_in_parts(GridFormat::sdk, read_section);
}

}  // namespace puzzlesat
