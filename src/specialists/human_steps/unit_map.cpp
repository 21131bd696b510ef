#include "specialists/human_steps/unit_map.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "puzzles/variant/poster.hpp"

namespace puzzlesat::specialists::human {

namespace {

std::vector<int> cell_numbers(const Places& places, int width) {
    std::vector<int> cells;
    cells.reserve(places.size());
    for (const auto [row, column] : places) cells.push_back(row * width + column);
    return cells;
}

/// Rising. Helpers come after the cells.
std::vector<int> variables_in(std::span<const Constraint> constraints) {
    std::vector<int> variables;
    for (const Constraint& constraint : constraints)
        for_each_variable(constraint, [&](Var x) { variables.push_back(x.index); });
    sort_distinct(variables);
    return variables;
}

/// The cells that it says differ, if that is all that it says. Else none.
std::vector<int> differing_cells(const Constraint& constraint, int cell_count) {
    std::vector<Term> terms;
    if (const auto* all = std::get_if<AllDifferent>(&constraint.body)) terms = all->terms;
    if (const auto* two = std::get_if<NotEqual>(&constraint.body)) terms = {two->left, two->right};
    const auto is_cell = [&](Term term) { return term.offset == 0 && term.var.index < cell_count; };
    if (constraint.guard || terms.empty() || !std::ranges::all_of(terms, is_cell)) return {};
    return variables_in({&constraint, 1});
}

}  // namespace

std::shared_ptr<const UnitMap> UnitMap::of(Box box) {
    static const auto classic = std::make_shared<const UnitMap>(classic_box);
    return box == classic_box ? classic : std::make_shared<const UnitMap>(box);
}

UnitMap::UnitMap(Box box) : side_(box.side()), width_(side_), is_regular_(true) {
    add_lines({}, "");
    for (int i = 0; i < side_ && box.rows > 1 && box.columns > 1; ++i) {
        const Place corner{i / box.rows * box.rows, i % box.rows * box.columns};
        units_.push_back({Unit::Shape::box, fmt::format("box {}", i + 1),
                          cell_numbers(rectangle_at(corner, box.rows, box.columns), width_)});
    }
    index_units();
}

UnitMap::UnitMap(const Board& board, const Deadline& deadline)
    : side_(board.side()), width_(board.width()), is_regular_(false) {
    for (const Place corner : board.corners())
        add_lines(corner, board.overlaps() ? " of the grid at " + corner.name() : "");
    for (const auto& [name, cells] : board.houses())
        units_.push_back({Unit::Shape::box, name, cell_numbers(cells, width_)});

    Model model;
    for (int cell = 0; cell < cell_count(); ++cell) model.add_variable(1, side_);
    Poster poster(board, model, deadline);
    for (const Rule& rule : board.rules()) {
        if (!rule.is_clue()) continue;
        const std::size_t first = model.constraints().size();
        rule.type->post(rule, poster);
        add_rule(rule, std::span(model.constraints()).subspan(first));
    }
    clue_variables_ = model.domains();
    index_units();
    std::ranges::move(innies_and_outies(*this, deadline), std::back_inserter(clues_));
}

void UnitMap::add_lines(Place corner, const std::string& suffix) {
    for (int i = 0; i < side_; ++i) {
        units_.push_back({Unit::Shape::row, fmt::format("row {}{}", corner.row + i + 1, suffix),
                          cell_numbers(run_from(corner + Place{i, 0}, {0, 1}, side_), width_)});
    }
    for (int i = 0; i < side_; ++i) {
        units_.push_back({Unit::Shape::column, fmt::format("column {}{}", corner.column + i + 1, suffix),
                          cell_numbers(run_from(corner + Place{0, i}, {1, 0}, side_), width_)});
    }
    line_count_ = unit_count();
}

void UnitMap::add_rule(const Rule& rule, std::span<const Constraint> constraints) {
    std::vector<Constraint> others;
    for (const Constraint& constraint : constraints) {
        std::vector<int> cells = differing_cells(constraint, cell_count());
        if (cells.empty()) others.push_back(constraint);
        if (cells.size() < 2) continue;
        const std::string name =
            fmt::format("{} from {} to {}", rule.heading(), cell_name(cells.front(), width_),
                        cell_name(cells.back(), width_));
        units_.push_back({Unit::Shape::other, name, std::move(cells)});
    }
    if (rule.is("cage") && !rule.numbers.empty()) {
        clues_.push_back(
            {Technique::cage_combinations, rule.heading(), cell_numbers(rule.cells, width_), rule.number()});
        return;
    }
    const auto add = [&](std::span<const Constraint> part) {
        std::vector<int> cells = variables_in(part);
        std::erase_if(cells, [&](int variable) { return variable >= cell_count(); });
        clues_.push_back({Technique::rule,
                          rule.heading(),
                          std::move(cells),
                          0,
                          {part.begin(), part.end()},
                          rule.type->meaning});
    };
    // A rule for the whole board is checked at one place at a time.
    const std::vector<int> variables = variables_in(others);
    if (variables.empty()) return;
    if (!rule.cells.empty() || variables.back() >= cell_count()) return add(others);
    for (const Constraint& constraint : others) add({&constraint, 1});
}

void UnitMap::index_units() {
    std::set<std::vector<int>> seen;
    std::vector<Unit> distinct;
    for (Unit& each : units_) {
        std::vector<int> cells = each.cells;
        std::ranges::sort(cells);
        if (seen.insert(std::move(cells)).second || each.is_line()) distinct.push_back(std::move(each));
    }
    units_ = std::move(distinct);
    const auto others = std::ranges::stable_partition(
        units_, [&](const Unit& each) { return std::ssize(each.cells) == side_; });
    house_count_ = static_cast<int>(others.begin() - units_.begin());
    seats_ = FlatLists<Seat>(cell_count(), [&](auto add) {
        for (int index = 0; index < unit_count(); ++index) {
            for (int place = 0; place < std::ssize(units_[index].cells); ++place)
                add(cell_at(index, place), Seat{index, place});
        }
    });

    constexpr int most_cells_with_table = 25 * 25;
    if (cell_count() > most_cells_with_table) return;
    sight_.resize(cell_count() * cell_count());
    for (const Unit& each : units_) {
        for (const int cell : each.cells) {
            for (const int other : each.cells) sight_[cell * cell_count() + other] = cell != other ? 1 : 0;
        }
    }
}

}  // namespace puzzlesat::specialists::human
