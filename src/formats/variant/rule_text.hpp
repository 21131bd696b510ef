#pragma once

#include "formats/grid/raw_grid.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

// Rules in words, as `Rule::text` writes them and as people type them. These throw VariantError.

/// As `Place::named`, if it is near enough for sums of places not to overflow.
std::optional<Place> place_named(std::string_view word);

/// The cell that a word names, the straight run `r1c1-r1c9`, or a chain of runs. An arrow, as in
/// `r1c1->r1c2`, is a run of one step. None if it is none of those.
Places cells_named(std::string_view word, std::size_t line);

/// By any of its names, in any case, also in the plural. Null if there is none.
const RuleType* rule_type_named(std::string_view name);

/// The rule without cells whose name, but for one slip, is the title or a part of it between punctuation.
/// Null if there is none.
const RuleType* rule_misspelt_in(std::string_view title);

/// The names that stand for rules without cells, as `--rule` takes them.
std::vector<std::string> whole_grid_rule_names();

/// Adds what the text states, if it is a rule: `cage 15: r1c1 r1c2`, `r1c1 < r1c2`, `anti-knight`, `diagonal:
/// true`, `rules: windoku, anti-king`. The bare name of a clue promises one.
bool read_rule(std::string_view text, std::size_t line, StatedRules& stated);

/// The same for a line of a file, which may list several rules and end with a comment.
bool read_rule_line(std::string_view line, std::size_t number, StatedRules& stated);

/// Whether the first words of a line are the name of a rule.
bool starts_with_rule_name(std::string_view line);

/// Whether a line is how `solve` or `count` says that there is no solution. It may name cells and a file.
bool reports_no_solution(std::string_view line);

/// Whether a line states a rule, or tries to and has a slip in its cells. It does not throw.
bool is_meant_as_rule(std::string_view line);

/// Adds what a field beside the grid states, if all of that is understood.
bool read_rule_field(const Field& field, std::size_t line, RawGrid& grid);

}  // namespace puzzlesat::formats
