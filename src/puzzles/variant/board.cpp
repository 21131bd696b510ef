#include "puzzles/variant/board.hpp"

#include <set>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"

namespace puzzlesat::puzzles {

namespace {

std::optional<std::string> objection_to_numbers(const Rule& rule) {
    const auto [fewest, most, least, usual] = rule.type->numbers;
    if (std::ssize(rule.numbers) < fewest) return "it needs a number";
    if (std::ssize(rule.numbers) > most)
        return most == 0 ? "it takes no number" : "it takes at most " + counted(most, "number");
    if (!rule.numbers.empty() && std::ranges::min(rule.numbers) < least)
        return fmt::format("its number must be at least {}", least);
    return std::nullopt;
}

}  // namespace

Box box_of_grid_rule(const Rule& rule) {
    return rule.numbers.size() == 2 ? make_box(rule.numbers[0], rule.numbers[1]).value_or(Box())
                                    : classic_box;
}

Board::Board(Grid grid, Rules rules) : grid_(std::move(grid)), rules_(std::move(rules)) {
    if (std::ranges::any_of(rules_, [](const Rule& rule) { return rule.is("no-boxes"); })) {
        grid_.boxes = Boxes::none;
        grid_.box = {1, side()};
    }
    place_grids();
    add_houses();
    if (side() > largest_variant_side)
        throw BadRule(0, fmt::format("a grid with rules may be at most {0}x{0}", largest_variant_side));
    add_pieces();
    std::size_t mentions = 0;
    for (std::size_t i = 0; i < rules_.size(); ++i) {
        Rule& rule = rules_[i];
        if (rule.numbers.empty() && rule.type->numbers.usual != nullptr)
            rule.numbers = {rule.type->numbers.usual(side())};
        mentions += rule.cells.empty() ? cells_.size() : rule.cells.size();
        if (mentions > most_cells_in_rules)
            throw BadRule(i, fmt::format("the rules may name at most {} cells in all", most_cells_in_rules));
        if (const auto cause = objection_to(rule))
            throw BadRule(i, fmt::format("{}: {}", in_quotes(rule.text()), *cause));
    }
}

void Board::place_grids() {
    for (std::size_t i = 0; i < rules_.size(); ++i) {
        const Rule& rule = rules_[i];
        if (!rule.is("grid")) continue;
        if (corners_.empty()) grid_.box = box_of_grid_rule(rule);
        grid_.largest_value = side();
        const auto fits = [&](Place corner) {
            return std::max(corner.row, corner.column) <= width() - side();
        };
        if (grid_.box != box_of_grid_rule(rule) || side() == 1 || grid_.boxes == Boxes::none ||
            !std::ranges::all_of(rule.cells, fits)) {
            throw BadRule(
                i,
                fmt::format("{0}: the grids must have boxes of one shape, and lie within the {1}x{1} board",
                            in_quotes(rule.text()), width()));
        }
        corners_.insert(corners_.end(), rule.cells.begin(), rule.cells.end());
    }
    if (corners_.empty()) corners_.emplace_back();
    sort_distinct(corners_);
    if (corners_.size() > most_grids)
        throw BadRule(0, fmt::format("a board may have at most {} grids", most_grids));

    if (overlaps() && !grid_.marks.empty()) throw BadRule(0, "grids that overlap cannot have pencil marks");
}

void Board::add_houses() {
    is_cell_.resize(grid_.givens.size());
    region_of_.assign(grid_.givens.size(), -1);
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const std::string suffix = overlaps() ? fmt::format(" of grid {}", i + 1) : "";
        add_lines(corners_[i], suffix);
        const auto [rows, columns] = grid_.box;
        for (int box = 0; box < side() && grid_.boxes == Boxes::present; ++box) {
            add_region(
                fmt::format("box {}{}", box + 1, suffix),
                rectangle_at(corners_[i] + Place{box / rows * rows, box % rows * columns}, rows, columns));
        }
    }
    for (int cell = 0; cell < std::ssize(is_cell_); ++cell) {
        if (is_cell_[cell]) cells_.push_back(place(cell));
        if (is_cell_[cell] ? grid_.givens[cell] > side() : grid_.givens[cell] != 0) {
            throw BadRule(0, fmt::format("{} holds {}, {}", place(cell).name(), grid_.givens[cell],
                                         is_cell_[cell] ? "which is too large" : "but lies in no grid"));
        }
    }
}

void Board::add_lines(Place corner, const std::string& suffix) {
    for (int row = 0; row < side(); ++row) {
        houses_.push_back(
            {fmt::format("row {}{}", row + 1, suffix), rectangle_at(corner + Place{row, 0}, 1, side())});
        for (const Place cell : houses_.back().cells) is_cell_[index(cell)] = true;
    }
    for (int column = 0; column < side(); ++column) {
        houses_.push_back({fmt::format("column {}{}", column + 1, suffix),
                           rectangle_at(corner + Place{0, column}, side(), 1)});
    }
}

void Board::add_region(std::string name, Places cells) {
    const int known = region_of(cells.front());
    if (known >= 0 && regions_[known] == cells) return;  // A box that two grids share.
    for (const Place cell : cells) region_of_[index(cell)] = static_cast<int>(regions_.size());
    regions_.push_back(cells);
    houses_.push_back({std::move(name), std::move(cells)});
}

/// Beside boxes they are houses too, but not the regions that other rules speak of.
void Board::add_pieces() {
    int count = 0;
    std::set<Place> taken;
    for (std::size_t i = 0; i < rules_.size(); ++i) {
        if (!rules_[i].is("region") || objection_to_cells(rules_[i])) continue;
        Places cells = rules_[i].cells;
        std::ranges::sort(cells);
        for (const Place cell : cells) {
            if (!taken.insert(cell).second) throw BadRule(i, cell.name() + " lies in two regions");
        }
        std::string name = fmt::format("region {}", ++count);
        if (grid_.boxes == Boxes::none) {
            add_region(std::move(name), std::move(cells));
        } else {
            houses_.push_back({std::move(name), std::move(cells)});
        }
    }
}

std::optional<std::string> Board::objection_to_cells(const Rule& rule) const {
    const Places& cells = rule.cells;
    const Extent extent = rule.type->extent;
    if (extent == Extent::none) return cells.empty() ? std::nullopt : std::optional("it takes no cells");
    if (std::ssize(cells) < rule.type->fewest_cells)
        return "it needs at least " + counted(rule.type->fewest_cells, "cell");
    std::set<Place> seen;
    for (const Place cell : cells) {
        if (!contains(cell)) return cell.name() + " is not in the grid";
        if (!seen.insert(cell).second && extent == Extent::set) return "it names " + cell.name() + " twice";
    }
    if (extent == Extent::neighbours && (cells.size() != 2 || !cells[0].borders(cells[1])))
        return "it needs two cells that share an edge";
    const auto is_crossed = [&](const House& house) { return std::ranges::equal(house.cells, seen); };
    if (extent == Extent::crossing && side() > 1 &&
        (cells.size() < 2 || !cells[0].borders(cells[1]) ||
         cells != run_from(cells[0], cells[1] - cells[0], side()) ||
         std::ranges::none_of(houses_, is_crossed)))
        return "it needs a whole row or column, such as r1c1-" + Place{0, side() - 1}.name();
    return std::nullopt;
}

std::optional<std::string> Board::objection_to(const Rule& rule) const {
    if (auto cause = objection_to_cells(rule)) return cause;
    if (auto cause = objection_to_numbers(rule)) return cause;
    return rule.type->objection != nullptr ? rule.type->objection(rule, *this) : std::nullopt;
}

std::vector<std::pair<Place, Place>> Board::pairs(std::initializer_list<Place> steps) const {
    std::vector<std::pair<Place, Place>> found;
    for (const Place cell : cells_) {
        for (const Place step : steps) {
            if (contains(cell + step)) found.emplace_back(cell, cell + step);
        }
    }
    return found;
}

Places Filling::breach_of(const Rule& rule) const {
    if (rule.type->breach != nullptr) return rule.type->breach(rule, *this);
    return !rule.is_clue() || rule.type->holds(at(rule.cells), rule.number(), board.side()) ? Places()
                                                                                            : rule.cells;
}

Digits Filling::at(const Places& cells) const {
    Digits digits;
    digits.reserve(cells.size());
    for (const Place cell : cells) digits.push_back(at(cell));
    return digits;
}

Places Filling::repeat_in(const Places& cells) const {
    std::array<const Place*, largest_variant_side + 1> holders{};
    for (const Place& cell : cells) {
        const Place* earlier = std::exchange(holders.at(at(cell)), &cell);
        if (earlier != nullptr && at(cell) != 0) return {*earlier, cell};
    }
    return {};
}

}  // namespace puzzlesat::puzzles
