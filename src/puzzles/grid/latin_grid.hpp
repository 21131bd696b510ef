#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "puzzles/grid/draw.hpp"
#include "puzzles/grid/grid_reader.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// Each row and column holds each value once, and so does each box if the grid has boxes. A solution lists
/// the cells row by row.
class LatinGrid : public Puzzle {
public:
    explicit LatinGrid(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return grid_.side() * grid_.side(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return cell_name(x.index, grid_.side()); }
    [[nodiscard]] std::optional<std::string> contradiction(const Deadline& deadline) const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] Domains candidates() const override;
    void describe(Json& object) const override;
    [[nodiscard]] Premises premises() const override;
    [[nodiscard]] std::optional<Assignment> other_solution(const Assignment& solution,
                                                           const Deadline& deadline) const override;
    [[nodiscard]] std::optional<Grade> walk_through(const Assignment& solution, const StepVisitor& visit,
                                                    const Deadline& deadline) const override;

protected:
    /// Whether the picture is of pencil marks, the puzzle's own or those asked for, and that picture.
    [[nodiscard]] bool shows_marks(const Picture& picture) const;
    [[nodiscard]] std::string draw_marks(const Picture& picture) const;

    /// The alphabet, if a reader of `text` must be told it to get these values back. A sparse grid may need
    /// that: `11` is 36 on the odometer, yet a grid with no letter in it is taken for decimal.
    [[nodiscard]] std::optional<Alphabet> alphabet_to_state(const std::string& text,
                                                            const std::vector<int>& values,
                                                            Alphabet alphabet) const;

private:
    Grid grid_;
};

/// Two cells that hold the same value and should not.
struct Clash {
    int first;
    int second;
    std::string_view house;  ///< "row", "column" or "box".
    int house_number;        ///< From 1; boxes count row by row.
};

/// The first clash among values from 0 to the side, where 0 is a blank.
std::optional<Clash> find_clash(std::span<const int> values, Box box);

/// Reads the solutions of such puzzles, each in its puzzle's symbols.
std::unique_ptr<SolutionReader> read_grid_solutions(std::unique_ptr<LineReader> input, Boxes boxes);

/// `--symbols`, and its value. Throws UserError for a bad one.
inline constexpr KindOption symbols_option{
    "symbols", "NAME", "The alphabet: odometer, decimal, hex, letters, base36 or from-zero",
    "as the file shows", true};
std::optional<Alphabet> symbols_setting(const KindSettings& settings);

inline constexpr KindOption metadata_option{
    "metadata", "NAMES",
    "Fields, columns or sections that state no rule, between commas; text for the words beside a grid",
    "those whose names say so", true};

/// By `--format`, `--symbols` and `--metadata`. Throws UserError for a bad one.
GridRequest puzzle_request(const KindSettings& settings, Boxes boxes);

/// Whether an argument looks like a grid of at least so many cells. A mistyped puzzle should be told apart
/// from a missing file, so any longer one passes.
bool is_inline_grid(std::string_view argument, int fewest_cells);

}  // namespace puzzlesat
