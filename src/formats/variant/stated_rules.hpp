#pragma once

#include <algorithm>
#include <string>

#include "base/errors.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

/// Why a variant cannot be read. It becomes the fault of a RawGrid.
class VariantError : public UserError {
public:
    VariantError(std::size_t at_line, const std::string& cause) : UserError(cause), line(at_line) {}

    std::size_t line;
};

/// A few bytes can name many cells, so readers check the limit as they go.
inline void check_cells_in_rules(std::size_t count, std::size_t line) {
    if (count > most_cells_in_rules)
        throw VariantError(
            line, "the rules may name at most " + std::to_string(most_cells_in_rules) + " cells in all");
}

/// What a file says of a grid beyond its cells.
struct StatedRules {
    Rules rules = {};
    std::vector<std::size_t> lines = {};  ///< Of each rule.
    /// Where it is called a killer, say, it must have cages.
    std::vector<const RuleType*> promised = {};
    About about = {};
    std::size_t cell_count = 0;  ///< Of the rules that were added.

    void add(Rule rule, std::size_t line) {
        check_cells_in_rules(cell_count += rule.cells.size(), line);
        rules.push_back(std::move(rule));
        lines.push_back(line);
    }
    [[nodiscard]] bool has(std::string_view name) const {
        return std::ranges::any_of(rules, [&](const Rule& rule) { return rule.is(name); });
    }
    /// For a rule that has no cells.
    void add_once(std::string_view name, std::size_t line) {
        if (!has(name)) add(make_rule(name), line);
    }
    void append(const StatedRules& more) {
        for (std::size_t i = 0; i < more.rules.size(); ++i) {
            const bool is_repeat =
                more.rules[i].cells.empty() && std::ranges::count(rules, more.rules[i]) > 0;
            if (!is_repeat) add(more.rules[i], more.lines[i]);
        }
        promised.insert(promised.end(), more.promised.begin(), more.promised.end());
    }
};

}  // namespace puzzlesat::formats
