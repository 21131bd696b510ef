#pragma once

#include <string>
#include <vector>

#include "app/lessons/lesson.hpp"

namespace puzzlesat::app {

/// A tree laid out from the top down, with the leaves side by side in the order of the search.
class TreeDrawing {
public:
    /// The lesson must outlive it. Each node has room of this size for a board, below its label.
    TreeDrawing(const Lesson& lesson, Spot board);

    /// Its size, with nothing drawn.
    [[nodiscard]] Drawing frame() const { return {{}, size_}; }
    [[nodiscard]] Drawing::Rectangle box(int node) const { return {corners_[node], box_size_}; }
    [[nodiscard]] Spot board_corner(int node) const;

    /// The node and the edge from its parent.
    [[nodiscard]] Drawing::Items node(int index) const;
    /// The colour that goes over a dead end or a solution.
    [[nodiscard]] Drawing::Item fate(int index) const;

private:
    const Lesson& lesson_;
    Spot board_;
    Spot box_size_;
    Spot size_;
    std::vector<Spot> corners_;
};

}  // namespace puzzlesat::app
