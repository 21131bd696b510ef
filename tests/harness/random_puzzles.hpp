#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "kinds/kind.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::test {

/// A puzzle as a user would state it, and the values that each of its variables could have by the looks of
/// it.
struct Sample {
    const Kind* kind = nullptr;
    std::string text;
    Settings settings;
    ValueRange values{};
};

/// So small that every assignment can be tried. There is one for each kind but Sudoku.
Sample random_sample(std::string_view kind, Random& random);

/// Each edge is there with this chance in a hundred.
Graph random_graph(int count, int density, Random& random);

/// Every entry of `text`, read as the file "in".
std::vector<Entry> read_entries(const Kind& kind, const std::string& text, const Settings& settings = {});

}  // namespace puzzlesat::test
