#pragma once

#include <array>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "puzzles/place.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

struct Letters {
    std::vector<std::string> written;
    std::vector<std::vector<std::string>>
        folded;  ///< Of each: one letter, or up to three, as `ß` is `s` `s`.

    static constexpr int most_parts = 3;

    void append(std::string letter);
    [[nodiscard]] int size() const { return static_cast<int>(written.size()); }
};

struct LetterGrid {
    int columns = 0;
    Letters cells;  ///< Row by row.

    [[nodiscard]] int rows() const { return cells.size() / columns; }
    [[nodiscard]] Place square(int cell) const { return {cell / columns, cell % columns}; }
};

/// How a word gets from one letter to the next.
enum class Steps : std::uint8_t {
    sides,     ///< To a cell that shares a side.
    diagonal,  ///< To any of the eight neighbours.
    straight,  ///< The same, but always in one direction.
};

/// The first four go to a side.
inline constexpr std::array<Place, 8> word_directions{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// One word to trace through a grid, with no cell used twice. The path spells the word once both are case
/// folded.
///
/// A solution has a cell for each letter of the word. For a letter that folds to several it adds the number
/// of cells times a code of the moves between those: in base 9 from the lowest digit, 0 to stay and else 1
/// more than the direction.
class WordSearch final : public Puzzle {
public:
    WordSearch(std::shared_ptr<const LetterGrid> grid, Letters word, Steps steps)
        : grid_(std::move(grid)), word_(std::move(word)), steps_(steps) {}

    [[nodiscard]] const LetterGrid& grid() const { return *grid_; }
    [[nodiscard]] const Letters& word() const { return word_; }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return word_.size(); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return "letter" + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

    [[nodiscard]] std::optional<std::string> clash() const override;

    /// The path of a solution, as cells.
    [[nodiscard]] std::vector<int> cells_of(const Assignment& solution) const;
    /// Why the path does not spell the word.
    [[nodiscard]] std::optional<std::string> fault_of(const std::vector<int>& path) const;
    /// The solution that takes a path which has no fault.
    [[nodiscard]] Assignment solution_of(const std::vector<int>& path) const;

private:
    std::shared_ptr<const LetterGrid> grid_;
    Letters word_;
    Steps steps_;
};

/// Several words in one grid, as a generator makes them. A solution has those of the words one after another.
class WordList final : public Puzzle {
public:
    WordList(const std::shared_ptr<const LetterGrid>& grid, const std::vector<Letters>& words, Steps steps);

    [[nodiscard]] const std::deque<WordSearch>& searches() const { return searches_; }
    /// The solution of each.
    [[nodiscard]] std::vector<Assignment> parts_of(const Assignment& solution) const;

    /// It has none: a file of it reads as a puzzle for each word.
    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] int variable_count() const override { return letters_; }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return "letter" + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;

private:
    std::deque<WordSearch> searches_;
    int letters_ = 0;
};

}  // namespace puzzlesat::puzzles
