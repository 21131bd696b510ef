// The rules, stated directly. Answers are checked here, so nothing is shared with the model.

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include <fmt/format.h>

#include "puzzles/wordsearch/word_search.hpp"
#include "support/text.hpp"

namespace puzzlesat {

std::optional<std::string> WordSearch::contradiction(const Deadline& /*deadline*/) const {
    std::map<std::string_view, int> cells_with;
    for (const std::string& key : grid_->cells.keys) ++cells_with[key];
    for (int i = 0; i < word_.size(); ++i) {
        const auto needed = std::ranges::count(word_.keys, word_.keys[i]);
        const int present = cells_with[word_.keys[i]];
        if (present == 0) return "the grid has no " + in_quotes(word_.written[i]);
        if (present < needed)
            return fmt::format("the word needs {} of {}, and the grid has {}", needed,
                               in_quotes(word_.written[i]), present);
    }
    return std::nullopt;
}

std::optional<std::string> WordSearch::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != word_.size()) {
        return fmt::format("the path has {}, the word {}", counted(solution.size(), "cell"),
                           counted(word_.size(), "letter"));
    }
    std::set<int> used;
    std::set<Square> moves;
    for (int i = 0; i < word_.size(); ++i) {
        const int cell = solution[i];
        if (cell < 0 || cell >= grid_->cells.size())
            return fmt::format("letter {} lies outside the grid", i + 1);
        const Square here = grid_->square(cell);
        if (grid_->cells.keys[cell] != word_.keys[i]) {
            return fmt::format("{} holds {}, not {}", here.name(), in_quotes(grid_->cells.written[cell]),
                               in_quotes(word_.written[i]));
        }
        if (!used.insert(cell).second) return here.name() + " is used twice";
        if (i == 0) continue;

        const Square before = grid_->square(solution[i - 1]);
        const Square move{here.row - before.row, here.column - before.column};
        const int distance = steps_ == Steps::sides ? std::abs(move.row) + std::abs(move.column)
                                                    : std::max(std::abs(move.row), std::abs(move.column));
        if (distance != 1) return fmt::format("there is no step from {} to {}", before.name(), here.name());
        moves.insert(move);
        if (steps_ == Steps::straight && moves.size() > 1) return "the path turns at " + before.name();
    }
    return std::nullopt;
}

}  // namespace puzzlesat
