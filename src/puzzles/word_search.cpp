// Letters under case folding, paths, and the rules. Answers are checked here, so nothing is shared with the
// model.
#include "puzzles/word_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::puzzles {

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
        const auto spot = static_cast<int>(solution[letter]);
        int cell = parts > 1 ? spot % count : spot;
        visit(cell);
        for (int moves = spot / count, part = 1; std::cmp_less(part, parts); ++part, moves /= 9) {
            if (moves % 9 > 0)
                cell += word_directions[moves % 9 - 1].row * grid_->columns +
                        word_directions[moves % 9 - 1].column;
            visit(cell);
        }
    }
    return path;
}

Assignment WordSearch::solution_of(const std::vector<int>& path) const {
    std::vector<int> cell_of_part;
    for (const int cell : path)
        cell_of_part.insert(cell_of_part.end(), grid_->cells.folded[cell].size(), cell);
    Assignment solution;
    auto first = cell_of_part.begin();
    for (const std::vector<std::string>& parts : word_.folded) {
        int moves = 0;
        for (auto part = std::ssize(parts) - 1; part > 0; --part) {
            const auto [from, to] = std::pair(grid_->square(first[part - 1]), grid_->square(first[part]));
            const auto way =
                std::ranges::find(word_directions, Place{to.row - from.row, to.column - from.column}) -
                word_directions.begin();
            moves = 9 * moves + (from == to ? 0 : static_cast<int>(way) + 1);
        }
        solution.push_back(*first + moves * grid_->cells.size());
        first += std::ssize(parts);
    }
    return solution;
}

std::optional<std::string> WordSearch::clash() const {
    std::map<std::string_view, int> cells_with;
    std::map<std::string_view, int> needs;
    for (const std::vector<std::string>& parts : grid_->cells.folded) {
        for (const std::string& part : parts) ++cells_with[part];
    }
    for (const std::vector<std::string>& parts : word_.folded) {
        for (const std::string& part : parts) ++needs[part];
    }
    for (int i = 0; i < word_.size(); ++i) {
        for (const std::string& part : word_.folded[i]) {
            const std::string letter = in_quotes(word_.folded[i].size() == 1 ? word_.written[i] : part);
            if (cells_with[part] == 0) return "the grid has no " + letter;
            if (cells_with[part] < needs[part])
                return fmt::format("the word needs {} of {}, and the grid has {}", needs[part], letter,
                                   cells_with[part]);
        }
    }
    return std::nullopt;
}

std::optional<std::string> WordSearch::broken_rule(const Assignment& solution) const {
    return fault_of(cells_of(solution));
}

namespace {

/// The parts of the word's letters, each with its letter, from the last to the first.
std::vector<std::pair<std::string_view, int>> parts_backwards(const Letters& word) {
    std::vector<std::pair<std::string_view, int>> parts;
    for (int letter = 0; letter < word.size(); ++letter) {
        for (const std::string& part : word.folded[letter]) parts.emplace_back(part, letter);
    }
    std::ranges::reverse(parts);
    return parts;
}

}  // namespace

std::optional<std::string> WordSearch::fault_of(const std::vector<int>& path) const {
    std::vector<std::pair<std::string_view, int>> unspelled = parts_backwards(word_);
    std::string misfit = fmt::format("the path has {}, the word {}", counted(path.size(), "cell"),
                                     counted(word_.size(), "letter"));
    std::set<int> used;
    std::set<Place> moves;
    for (int i = 0; i < std::ssize(path); ++i) {
        const int cell = path[i];
        if (cell < 0 || cell >= grid_->cells.size())
            return fmt::format("letter {} lies outside the grid", i + 1);
        const Place here = grid_->square(cell);
        for (const std::string& part : grid_->cells.folded[cell]) {
            if (unspelled.empty()) return misfit;
            if (part != unspelled.back().first) {
                return fmt::format("{} holds {}, not {}", here.name(), in_quotes(grid_->cells.written[cell]),
                                   in_quotes(word_.written[unspelled.back().second]));
            }
            unspelled.pop_back();
        }
        if (!used.insert(cell).second) return here.name() + " is used twice";
        if (i == 0) continue;

        const Place before = grid_->square(path[i - 1]);
        const Place move{here.row - before.row, here.column - before.column};
        const int distance = steps_ == Steps::sides ? std::abs(move.row) + std::abs(move.column)
                                                    : std::max(std::abs(move.row), std::abs(move.column));
        if (distance != 1) return fmt::format("there is no step from {} to {}", before.name(), here.name());
        moves.insert(move);
        if (steps_ == Steps::straight && moves.size() > 1) return "the path turns at " + before.name();
    }
    return unspelled.empty() ? std::nullopt : std::optional(misfit);
}

WordList::WordList(const std::shared_ptr<const LetterGrid>& grid, const std::vector<Letters>& words,
                   Steps steps) {
    for (const Letters& word : words) letters_ += searches_.emplace_back(grid, word, steps).variable_count();
}

std::vector<Assignment> WordList::parts_of(const Assignment& solution) const {
    std::vector<Assignment> parts;
    auto first = solution.begin();
    for (const WordSearch& search : searches_)
        first += std::ssize(parts.emplace_back(first, first + search.variable_count()));
    return parts;
}

Model WordList::model(const ModelRequest& /*request*/) const {
    throw Refusal("a list of words is solved one word at a time");
}

std::optional<std::string> WordList::broken_rule(const Assignment& solution) const {
    const std::vector<Assignment> parts = parts_of(solution);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (auto broken = searches_[i].broken_rule(parts[i])) return broken;
    }
    return std::nullopt;
}

}  // namespace puzzlesat::puzzles
