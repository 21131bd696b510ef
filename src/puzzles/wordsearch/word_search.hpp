#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "puzzles/common/reading.hpp"

namespace puzzlesat {

struct Letters {
    std::vector<std::string> written;
    std::vector<std::string> keys;  ///< Equal for letters that match.

    void append(std::string letter);
    [[nodiscard]] int size() const { return static_cast<int>(keys.size()); }
};

struct LetterGrid {
    int columns = 0;
    Letters cells;  ///< Row by row.

    [[nodiscard]] int rows() const { return cells.size() / columns; }
    [[nodiscard]] Square square(int cell) const { return {cell / columns, cell % columns}; }
};

/// How a word gets from one letter to the next.
enum class Steps : std::uint8_t {
    sides,     ///< To a cell that shares a side.
    diagonal,  ///< To any of the eight neighbours.
    straight,  ///< The same, but always in one direction.
};

/// One word to trace through a grid, with no cell used twice. A solution has a cell for each letter.
class WordSearch final : public Puzzle {
public:
    WordSearch(std::shared_ptr<const LetterGrid> grid, Letters word, Steps steps)
        : grid_(std::move(grid)), word_(std::move(word)), steps_(steps) {}

    [[nodiscard]] const LetterGrid& grid() const { return *grid_; }

    [[nodiscard]] Model build_model(Use use, const Deadline& deadline) const override;
    [[nodiscard]] int variable_count() const override { return word_.size(); }
    [[nodiscard]] std::string variable_name(Var x) const override {
        return "letter" + std::to_string(x.index + 1);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

    void describe_solution(Json& object, const Assignment& solution) const override;
    [[nodiscard]] std::optional<std::string> contradiction(const Deadline& deadline) const override;

private:
    [[nodiscard]] std::string word() const;
    [[nodiscard]] std::string path_of(const Assignment& solution) const;
    [[nodiscard]] std::string as_rows(const Picture& picture) const;
    [[nodiscard]] std::string as_svg(const Picture& picture) const;

    std::shared_ptr<const LetterGrid> grid_;
    Letters word_;
    Steps steps_;
};

Kind wordsearch_kind();

}  // namespace puzzlesat
