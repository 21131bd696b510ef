// Letters under case folding, and between a solution and its path.

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "puzzles/wordsearch/word_search.hpp"

namespace puzzlesat {

void Letters::append(std::string letter) {
    const std::string key = case_folded(letter);
    folded.push_back(key == letter ? std::vector{key} : split_letters(key, {}));
    if (std::ssize(folded.back()) > most_parts) folded.back() = {key};
    written.push_back(std::move(letter));
}

std::vector<int> WordSearch::cells_of(const Assignment& solution) const {
    const int count = grid_->cells.size();
    std::vector<int> path;
    std::size_t parts_left = 0;  // Of the last cell.
    const auto visit = [&](int cell) {
        if (parts_left == 0 || cell != path.back()) {
            path.push_back(cell);
            parts_left = cell >= 0 && cell < count ? grid_->cells.folded[cell].size() : 1;
        }
        --parts_left;
    };
    for (int letter = 0; letter < std::ssize(solution); ++letter) {
        const std::size_t parts = letter < word_.size() ? word_.folded[letter].size() : 1;
        int cell = parts > 1 ? solution[letter] % count : solution[letter];
        visit(cell);
        for (int moves = solution[letter] / count, part = 1; std::cmp_less(part, parts); ++part, moves /= 9) {
            if (moves % 9 > 0)
                cell += word_directions[moves % 9 - 1].row * grid_->columns +
                        word_directions[moves % 9 - 1].column;
            visit(cell);
        }
    }
    return path;
}

Claim WordSearch::claim_of(const std::vector<int>& path) const {
    if (std::optional<std::string> fault = fault_of(path)) return {{}, std::move(*fault), {}};
    std::vector<int> cell_of_part;
    for (const int cell : path)
        cell_of_part.insert(cell_of_part.end(), grid_->cells.folded[cell].size(), cell);
    Claim claim;
    auto first = cell_of_part.begin();
    for (const std::vector<std::string>& parts : word_.folded) {
        int moves = 0;
        for (auto part = std::ssize(parts) - 1; part > 0; --part) {
            const auto [from, to] = std::pair(grid_->square(first[part - 1]), grid_->square(first[part]));
            const auto way =
                std::ranges::find(word_directions, Square{to.row - from.row, to.column - from.column}) -
                word_directions.begin();
            moves = 9 * moves + (from == to ? 0 : static_cast<int>(way) + 1);
        }
        claim.solution.push_back(*first + moves * grid_->cells.size());
        first += std::ssize(parts);
    }
    return claim;
}

}  // namespace puzzlesat
