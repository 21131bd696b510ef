#include "formats/variant/rule_text.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "formats/variant/building.hpp"

namespace puzzlesat::formats {

namespace {

/// Names for several rules at once.
constexpr auto rule_bundles = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"samurai", "grid: r1c1 r1c13 r7c7 r13c1 r13c13"},
    {"negative-kropki", "negative-difference; negative-ratio"},
    {"kenken", "no-boxes"},
    {"calcudoku", "no-boxes"},
    {"futoshiki", "no-boxes; greater"},
});

constexpr std::string_view between_words_of_a_rule = " \t,;:=\"()";

/// How many words start as a cell does in any notation: `r1c2`, `r1`, `A1`.
std::ptrdiff_t count_cell_like_words(std::string_view text) {
    return std::ranges::count_if(split_words(text, " \t,;:=\"()[]<>-"), [](std::string_view word) {
        return word.size() > 1 && is_upper(to_upper(word[0])) && is_digit(word[1]);
    });
}

bool says_yes(std::string_view text) {
    return is_one_of(field_key(text), "true yes on 1");
}

/// `r1c1 < r1c2 > r1c3`
bool read_inequalities(std::string_view text, std::size_t line, StatedRules& stated) {
    Places cells;
    std::string signs;
    std::ranges::copy_if(text, std::back_inserter(signs), [](char c) { return c == '<' || c == '>'; });
    for (const std::string_view word : split_words(text, "<>")) {
        const std::optional<Place> cell = place_named(trim(word));
        if (!cell) return false;
        cells.push_back(*cell);
    }
    if (signs.empty() || cells.size() != signs.size() + 1) return false;
    for (std::size_t i = 0; i < signs.size(); ++i)
        stated.add(make_rule("greater", signs[i] == '>' ? Places{cells[i], cells[i + 1]}
                                                        : Places{cells[i + 1], cells[i]}),
                   line);
    return true;
}

/// Each part must be a rule, or say that the usual ones hold.
bool read_rule_list(std::string_view text, std::string_view lead, std::size_t line, StatedRules& stated) {
    StatedRules found;
    const bool has_cells = std::ranges::any_of(split_words(text, " \t,;:|\n<>-"), [](std::string_view word) {
        return place_named(word).has_value();
    });
    const bool is_signed = lower_case(text).find("diagonal+") != std::string::npos;
    for (const std::string_view part : split_words(text, has_cells || is_signed ? ";|\n" : ";|\n,+&")) {
        if (is_one_of(field_key(part), "classic standard normal sudoku") || trim(part).empty()) continue;
        if (!read_rule(part, line, found) &&
            (lead.empty() || !read_rule(fmt::format("{} {}", lead, part), line, found)))
            return false;
    }
    stated.append(found);
    return !found.rules.empty() || !found.promised.empty();
}

bool heads_a_list_of_rules(std::string_view key) {
    return is_one_of(key, "rule rules variant variants variation type constraint constraints");
}

/// A name, and then numbers and cells in any order.
bool read_named_rule(std::string_view text, std::size_t line, StatedRules& stated) {
    std::string name;
    Rule rule;
    const std::string chained = with_replaced(text, " -> ", "->");
    for (const std::string_view word : split_words(chained, between_words_of_a_rule)) {
        const Places cells = cells_named(word, line);
        const std::optional<int> number = parse_integer(word);
        rule.cells.insert(rule.cells.end(), cells.begin(), cells.end());
        check_cells_in_rules(rule.cells.size(), line);
        if (number) rule.numbers.push_back(*number);
        if (number || !cells.empty()) continue;
        if (!rule.cells.empty() || !rule.numbers.empty()) return false;
        name += word;
    }
    for (const auto& [bundle, meaning] : rule_bundles) {
        if (field_key(name) == field_key(bundle) && rule == Rule())
            return read_rule_list(meaning, "", line, stated);
    }
    rule.type = rule_type_named(name);
    if (rule.type == nullptr) return false;
    const bool is_whole_grid = rule.type->extent == Extent::none;
    // A number beside a bare name may be that of the puzzle.
    if (rule.cells.empty() && !rule.numbers.empty() && (!is_whole_grid || rule.type->numbers.most == 0))
        return false;
    if (rule.cells.empty() && !is_whole_grid) {
        stated.promised.push_back(rule.type);
    } else {
        stated.append({{std::move(rule)}, {line}});
    }
    return true;
}

/// Whether one letter is added, lost or changed, or two neighbours are swapped.
bool differ_by_one_slip(std::string_view left, std::string_view right) {
    const auto same = std::ranges::mismatch(left, right).in1 - left.begin();
    left.remove_prefix(same);
    right.remove_prefix(same);
    while (!left.empty() && !right.empty() && left.back() == right.back()) {
        left.remove_suffix(1);
        right.remove_suffix(1);
    }
    return std::max(left.size(), right.size()) == 1 ||
           (left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0]);
}

const std::map<std::string, const RuleType*, std::less<>>& rule_types_by_key() {
    static const auto types = [] {
        std::map<std::string, const RuleType*, std::less<>> by_key;
        for (const RuleType* type : all_rule_types()) {
            by_key[field_key(type->name)] = type;
            for (const std::string_view alias : split_words(type->aliases)) by_key[std::string(alias)] = type;
        }
        return by_key;
    }();
    return types;
}

}  // namespace

std::optional<Place> place_named(std::string_view word) {
    const std::optional<Place> place = Place::named(word);
    return place && std::max(place->row, place->column) < UINT16_MAX ? place : std::nullopt;
}

Places cells_named(std::string_view word, std::size_t line) {
    Places cells;
    for (const std::string_view part : parts_between(word, '-')) {
        const bool is_arrow = !cells.empty() && part.starts_with('>');
        const std::optional<Place> end = place_named(part.substr(is_arrow ? 1 : 0));
        if (!end) return {};
        if (cells.empty()) cells.push_back(*end);
        const auto [down, across] = *end - cells.back();
        const int steps = std::max(std::abs(down), std::abs(across));
        if (is_arrow && steps != 1)
            throw VariantError(line, "an arrow must join cells that touch: " + in_quotes(word));
        if (steps == 0) continue;
        if (down % steps != 0 || across % steps != 0 || steps >= largest_side)
            throw VariantError(line, in_quotes(word) + " is no straight run of cells");
        while (cells.back() != *end) cells.push_back(cells.back() + Place{down / steps, across / steps});
        check_cells_in_rules(cells.size(), line);
    }
    return cells;
}

const RuleType* rule_type_named(std::string_view name) {
    const auto& types = rule_types_by_key();
    // The sign of `diagonal+` matters.
    if (name.ends_with('+') || name.ends_with('-')) return nullptr;
    const std::string key = field_key(name);
    auto found = types.find(key);
    if (found == types.end() && key.ends_with('s')) found = types.find(key.substr(0, key.size() - 1));
    return found == types.end() ? nullptr : found->second;
}

const RuleType* rule_misspelt_in(std::string_view title) {
    constexpr std::size_t shortest_name = 7;  // Shorter ones are one slip from many plain words.
    for (const std::string_view part : split_words(title, ",;:+&()")) {
        const std::string bare = with_replaced(field_key(part), "sudoku", "");
        if (bare.size() + 1 < shortest_name || rule_type_named(bare) != nullptr) continue;
        for (const auto& [key, type] : rule_types_by_key()) {
            if (type->extent == Extent::none && key.size() >= shortest_name && differ_by_one_slip(bare, key))
                return type;
        }
    }
    return nullptr;
}

std::vector<std::string> whole_grid_rule_names() {
    std::vector<std::string> names{"samurai", "negative-kropki"};
    for (const RuleType* type : all_rule_types()) {
        if (type->extent == Extent::none) names.emplace_back(type->name);
    }
    std::ranges::sort(names);
    return names;
}

bool read_rule(std::string_view text, std::size_t line, StatedRules& stated) {
    text = trim(text, " \t,;\"");
    const std::size_t sign = text.find_first_of(":=");
    if (sign != std::string_view::npos) {
        const std::string_view name = text.substr(0, sign);
        const std::string_view value = text.substr(sign + 1);
        if (heads_a_list_of_rules(field_key(name)))
            return value.find_first_of(":=") == std::string_view::npos &&
                   read_rule_list(value, "", line, stated);
        if (says_yes(value) && !parse_integer(trim(value))) return read_named_rule(name, line, stated);
    }
    return read_inequalities(text, line, stated) || read_named_rule(text, line, stated);
}

bool read_rule_line(std::string_view line, std::size_t number, StatedRules& stated) {
    const std::string_view text = before_comment(line);
    StatedRules found;
    if (!read_rule(text, number, found) && (!read_rule_list(text, "", number, found) || found.rules.empty()))
        return false;
    // The mark in `cage #2: r1c1 r1c2` starts no comment.
    if (found.rules.empty() && count_cell_like_words(line) > 0) return false;
    stated.append(found);
    return true;
}

bool starts_with_rule_name(std::string_view line) {
    constexpr std::size_t longest_name = 30;
    std::string name;
    return std::ranges::any_of(
        split_words(line.substr(0, longest_name), between_words_of_a_rule),
        [&](std::string_view word) { return rule_type_named(name += word) != nullptr; });
}

bool reports_no_solution(std::string_view line) {
    return is_status_line(line) || line.starts_with("0 solutions") ||
           line.find(": 0 solutions") != std::string_view::npos;
}

bool is_meant_as_rule(std::string_view line) {
    if (reports_no_solution(line)) return false;
    if (line.find("=>") != std::string_view::npos) return false;  // A step of a solution.
    // `Grid A1` and `Killer: B2` are titles.
    const bool needs_two = line.find(':') == std::string_view::npos ||
                           is_one_of(field_key(line.substr(0, line.find(':'))), "grid killer");
    if (starts_with_rule_name(line) && count_cell_like_words(line) > (needs_two ? 1 : 0)) return true;
    try {
        StatedRules stated;
        return read_rule_line(line, 0, stated) && !stated.rules.empty();
    } catch (const VariantError&) {
        return true;
    }
}

bool read_rule_field(const Field& field, std::size_t line, RawGrid& grid) {
    const std::string key = field_key(field.name);
    const std::vector<std::string_view> words = split_words(field.text, " \t\n,;/|");
    if (is_one_of(key, "regions region regionmap jigsaw layout areas")) {
        const std::string run = fmt::to_string(fmt::join(words, ""));
        const bool is_spaced = std::ssize(words) == grid.side * grid.side;
        if (is_spaced || std::ssize(run) == grid.side * grid.side) {
            add_regions(grid, is_spaced ? cells_by_label(words, grid.side) : cells_by_label(run, grid.side),
                        line);
            return true;
        }
    }
    if (says_yes(field.text)) return read_named_rule(field.name, line, grid.rules);
    if (heads_a_list_of_rules(key) || role_of_field(field.name) == FieldRole::variety)
        return read_rule_list(field.text, "", line, grid.rules);
    // Without a sign, there is no telling which way an inequality goes.
    const RuleType* type = rule_type_named(field.name);
    return type != nullptr && !type->name.starts_with("region") &&
           read_rule_list(field.text, key.starts_with("inequal") ? "" : type->name, line, grid.rules);
}

}  // namespace puzzlesat::formats
