#include <array>
#include <map>

#include "puzzles/wordsearch/word_search.hpp"

namespace puzzlesat {

namespace {

/// The first four go to a side.
constexpr std::array<Square, 8> directions{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

/// The steps from a value of one variable to a value of the other, with their direction if there is a
/// variable for that.
Table steps_between(Var from, Var to, std::optional<Var> direction, int direction_count,
                    const LetterGrid& grid, const Domains& domains) {
    Table table{{from, to}, {}};
    if (direction) table.vars.push_back(*direction);
    domains.for_each(from, [&](int cell) {
        for (int way = 0; way < direction_count; ++way) {
            const int column = cell % grid.columns + directions[way].column;
            const int next = cell + directions[way].row * grid.columns + directions[way].column;
            if (column < 0 || column >= grid.columns || !domains.contains(to, next)) continue;
            table.tuples.push_back(direction ? std::vector{cell, next, way} : std::vector{cell, next});
        }
    });
    return table;
}

}  // namespace

Model WordSearch::build_model(Use /*use*/, const Deadline& /*deadline*/) const {
    std::map<std::string_view, std::vector<int>> cells_with;
    for (int cell = 0; cell < grid_->cells.size(); ++cell)
        cells_with[grid_->cells.keys[cell]].push_back(cell);

    constexpr std::size_t most_candidates = 400'000;
    std::size_t candidates = 0;
    for (const std::string& key : word_.keys) candidates += cells_with[key].size();
    if (candidates > most_candidates)
        throw Refusal("the word's letters have over 400,000 places in the grid between them");

    Model model;
    std::map<std::string_view, AllDifferent> same_letter;
    for (const std::string& key : word_.keys)
        same_letter[key].terms.push_back({model.add_variable(cells_with[key])});

    // A straight line cannot come back to a cell, and only equal letters could share one.
    std::optional<Var> direction;
    if (steps_ == Steps::straight) direction = model.add_variable(0, directions.size() - 1);
    for (const auto& [key, places] : same_letter) {
        if (!direction && places.terms.size() > 1) model.add({places});
    }
    for (int i = 1; i < word_.size(); ++i) {
        model.add({steps_between(Var{i - 1}, Var{i}, direction, steps_ == Steps::sides ? 4 : 8, *grid_,
                                 model.domains())});
    }
    return model;
}

}  // namespace puzzlesat
