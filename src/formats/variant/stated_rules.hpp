#pragma once

#include <algorithm>
#include <stdexcept>

#include "puzzles/grid/grid.hpp"
#include "puzzles/variant/rule.hpp"

namespace puzzlesat::formats {

/// What a file says of a grid beyond its cells.
struct StatedRules {
    Rules rules = {};
    std::vector<std::size_t> lines = {};  ///< Of each rule.
    /// Where it is called a killer, say, it must have cages.
    std::vector<const RuleType*> promised = {};
    About about = {};

    void add(Rule rule, std::size_t line) {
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

/// Why a variant cannot be read. It becomes the fault of a RawGrid.
class VariantError : public std::runtime_error {
public:
    VariantError(std::size_t at_line, const std::string& cause) : std::runtime_error(cause), line(at_line) {}

    std::size_t line;
};

}  // namespace puzzlesat::formats
