#pragma once

#include "formats/grid/forms/json_tree.hpp"
#include "formats/grid/layouts.hpp"

namespace puzzlesat::formats {

// The forms in which variants come, a file for each. Those that return a RawGrid throw VariantError.

/// The first words of puzzlesat's own text, before its version.
inline constexpr std::string_view variant_header = "puzzlesat-variant";

inline constexpr std::size_t longest_variant_text = std::size_t{1} << 22U;
inline constexpr const char* too_long_variant = "the text of a variant may be at most 4 MiB";

/// How many bytes at the start of a file are searched for rules without a header.
inline constexpr std::size_t reach_of_loose_rules = 16384;

/// The form of a line that holds a whole variant, or starts one in puzzlesat's own text.
std::optional<GridFormat> variant_format_of(std::string_view line);

/// Whether a word of the text holds a whole variant, as a long link or a game ID does.
bool has_variant_among_words(std::string_view text);

/// The puzzle on such a line, or the fault in its place.
std::optional<RawGrid> read_variant_line(std::string_view line, std::size_t number,
                                         const GridRequest& request);

/// The same at the top of a window, also where it takes several lines. It drops what it reads.
std::optional<RawGrid> take_variant(LineWindow& window, const GridRequest& request);

/// Whether the start of a file has lines of rules without a header. The whole file is then one puzzle.
bool has_loose_rules(std::string_view head, const GridRequest& request);

/// One puzzle, from lines that each are a rule, a part of its grid, or constraints of Interactive Sudoku
/// Solver.
RawGrid read_rule_file(const Passage& passage, const GridRequest& request);

bool is_iss_link(std::string_view line);
bool is_iss_line(std::string_view line);
/// `base` is the puzzle that stands beside the constraints, if any does.
RawGrid read_iss(const Passage& constraints, std::optional<RawGrid> base);

bool is_tatham_id(std::string_view line);
RawGrid read_tatham_id(std::string_view line, std::size_t number);

bool is_killer_line(std::string_view line);
RawGrid read_killer_line(std::string_view line, std::size_t number);

bool is_puzzle_link(std::string_view line);
RawGrid read_puzzle_link(std::string_view line, std::size_t number, const GridRequest& request);

bool is_fpuzzles(const JsonNode& object);
RawGrid read_fpuzzles(const JsonNode& object, const GridRequest& request);

/// The empty grid of an object that has rules and a size, but no cells.
std::optional<RawGrid> blank_grid_for(const JsonNode& object);

/// Adds the rules that an object lists beside its grid, and gives the fields that it has read.
std::vector<const JsonNode*> read_json_rules(const JsonNode& object, RawGrid& grid,
                                             const GridRequest& request);

/// The cells of grids that overlap, from the top of the window, if its rows have just the cells that lie in a
/// grid. A single line may have them all.
std::optional<FoundGrid> read_overlapping(LineWindow& window, const Places& corners, int side);

/// The same for a samurai, with its rule.
std::optional<FoundGrid> read_samurai(LineWindow& window);

}  // namespace puzzlesat::formats
