#include "puzzles/variant/rule.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/errors.hpp"
#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

std::string Rule::heading() const {
    return fmt::format("{}{}{}", type->name, numbers.empty() ? "" : " ", fmt::join(numbers, " "));
}

std::string Rule::text() const {
    if (cells.empty()) return heading();
    if (cells.size() > 1 && (type->extent == Extent::crossing || is("little-killer")))
        return fmt::format("{}: {}-{}", heading(), cells.front().name(), cells.back().name());
    std::string text = heading() + ':';
    for (const Place cell : cells) text += ' ' + cell.name();
    return text;
}

std::span<const RuleType* const> all_rule_types() {
    static const std::vector<const RuleType*> types = [] {
        std::vector<const RuleType*> all;
        for (const RuleFamily family :
             {region_rules(), sum_rules(), outside_rules(), line_rules(), pair_rules(), cell_rules()})
            all.insert(all.end(), family.begin(), family.end());
        return all;
    }();
    return types;
}

Rule make_rule(std::string_view name, Places cells, std::vector<int> numbers) {
    const auto found = std::ranges::find(all_rule_types(), name, &RuleType::name);
    if (found == all_rule_types().end()) throw InternalError(fmt::format("there is no rule {}", name));
    return {*found, std::move(cells), std::move(numbers)};
}

Places rectangle_at(Place corner, int rows, int columns) {
    Places cells;
    cells.reserve(rows * columns);
    for (int i = 0; i < rows * columns; ++i) cells.push_back(corner + Place{i / columns, i % columns});
    return cells;
}

Places run_from(Place first, Place step, int count) {
    Places cells;
    for (; count > 0; --count, first = first + step) cells.push_back(first);
    return cells;
}

}  // namespace puzzlesat::puzzles
