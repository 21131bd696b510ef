#include <map>

#include "base/distinct.hpp"
#include "puzzles/word_search.hpp"

namespace puzzlesat::puzzles {

namespace {

/// Each part of the folded word has a variable, whose value is a spot: a cell, plus the number of cells for
/// each part of that cell's folded letter that comes before.
class WordModeller {
public:
    WordModeller(const LetterGrid& grid, const Letters& word, Steps steps)
        : grid_(grid), word_(word), steps_(steps), cells_(grid.cells.size()) {
        for (int cell = 0; cell < cells_; ++cell) {
            for (int part = 0; part < parts_of(cell); ++part)
                spots_with_[grid.cells.folded[cell][part]].push_back(cell + part * cells_);
        }
    }

    Model build() {
        constexpr std::size_t most_candidates = 400'000;
        std::size_t candidates = 0;
        for (const std::vector<std::string>& parts : word_.folded) {
            for (const std::string& part : parts) candidates += spots_with_[part].size();
        }
        if (candidates > most_candidates)
            throw Refusal("the word's letters have over 400,000 places in the grid between them");

        std::vector<Table> links;
        links.reserve(word_.size());
        for (int letter = 0; letter < word_.size(); ++letter) links.push_back(add_letter(letter));
        for (int letter = 0; letter < word_.size(); ++letter) add_parts(letter, std::move(links[letter]));

        // A straight line cannot come back to a cell, and only equal letters could share one.
        std::optional<Var> direction;
        if (steps_ == Steps::straight) direction = model_.add_variable(0, word_directions.size() - 1);
        for (const auto& [key, places] : same_letter_) {
            if (!direction && places.terms.size() > 1) model_.add({places});
        }
        for (std::size_t i = 1; i < parts_.size(); ++i)
            model_.add({steps_between(parts_[i - 1], parts_[i], direction)});
        return std::move(model_);
    }

private:
    [[nodiscard]] int parts_of(int cell) const { return static_cast<int>(grid_.cells.folded[cell].size()); }
    [[nodiscard]] bool ends_its_cell(int spot) const { return spot / cells_ + 1 == parts_of(spot % cells_); }

    /// The word starts and ends with whole cells.
    std::vector<int> spots_for(int letter, std::size_t part) {
        const std::vector<std::string>& parts = word_.folded[letter];
        std::vector<int> spots = spots_with_[parts[part]];
        std::erase_if(spots, [&](int spot) {
            return (letter == 0 && part == 0 && spot >= cells_) ||
                   (letter + 1 == word_.size() && part + 1 == parts.size() && !ends_its_cell(spot));
        });
        sort_distinct(spots);
        return spots;
    }

    /// Calls `visit(spot, move)` for each that may follow, where the move is 0 or 1 more than the direction.
    template <class Visit>
    void for_each_next(int spot, Visit visit) const {
        if (!ends_its_cell(spot)) return visit(spot + cells_, 0);
        const Place from = grid_.square(spot % cells_);
        for (int way = 0; way < (steps_ == Steps::sides ? 4 : 8); ++way) {
            const Place to{from.row + word_directions[way].row, from.column + word_directions[way].column};
            if (to.row >= 0 && to.row < grid_.rows() && to.column >= 0 && to.column < grid_.columns)
                visit(to.row * grid_.columns + to.column, way + 1);
        }
    }

    /// The letter's own variable. Each tuple of the result is a value of that, and the spots that it stands
    /// for.
    Table add_letter(int letter) {
        Table link;
        for (const int spot : spots_for(letter, 0)) link.tuples.push_back({spot % cells_, spot});
        for (std::size_t part = 1, weight = cells_; part < word_.folded[letter].size(); ++part, weight *= 9) {
            const std::vector<int> spots = spots_for(letter, part);
            for (const std::vector<int>& shorter : std::exchange(link.tuples, {})) {
                for_each_next(shorter.back(), [&](int next, int move) {
                    if (!std::ranges::binary_search(spots, next)) return;
                    link.tuples.push_back(shorter);
                    link.tuples.back().push_back(next);
                    link.tuples.back().front() += move * static_cast<int>(weight);
                });
            }
        }
        std::vector<int> values;
        values.reserve(link.tuples.size());
        for (const std::vector<int>& tuple : link.tuples) values.push_back(tuple.front());
        sort_distinct(values);
        link.vars = {model_.add_variable(values)};
        return link;
    }

    /// Nearly always, the letter's own variable serves for its one part.
    void add_parts(int letter, Table link) {
        const std::vector<std::string>& parts = word_.folded[letter];
        const bool is_plain =
            parts.size() == 1 && std::ranges::all_of(link.tuples, [](const std::vector<int>& tuple) {
                return tuple[0] == tuple[1];
            });
        for (std::size_t part = 0; part < parts.size(); ++part) {
            parts_.push_back(is_plain ? Var{letter} : model_.add_variable(spots_for(letter, part)));
            link.vars.push_back(parts_.back());
            same_letter_[parts[part]].terms.push_back({parts_.back()});
        }
        if (!is_plain) model_.add({std::move(link)});
    }

    /// With their direction, if there is a variable for that.
    [[nodiscard]] Table steps_between(Var from, Var to, std::optional<Var> direction) const {
        Table table{{from, to}, {}};
        if (direction) table.vars.push_back(*direction);
        model_.domains().for_each_narrow(from, [&](int spot) {
            for_each_next(spot, [&](int next, int move) {
                if (!model_.domains().contains(to, next)) return;
                if (!direction) return table.tuples.push_back({spot, next});
                for (int way = 0; way < std::ssize(word_directions); ++way) {
                    if (move == 0 || way == move - 1) table.tuples.push_back({spot, next, way});
                }
            });
        });
        return table;
    }

    const LetterGrid& grid_;
    const Letters& word_;
    Steps steps_;
    int cells_;
    std::map<std::string_view, std::vector<int>> spots_with_;
    std::map<std::string_view, AllDifferent> same_letter_;
    std::vector<Var> parts_;
    Model model_;
};

}  // namespace

Model WordSearch::model(const ModelRequest& /*request*/) const {
    return WordModeller(*grid_, word_, steps_).build();
}

}  // namespace puzzlesat::puzzles
