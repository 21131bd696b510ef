#include <array>
#include <vector>

#include <fmt/format.h>

#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::puzzles {

// The rules, stated directly. Answers are checked here, so nothing is shared with the model.

namespace {

constexpr std::array<std::string_view, 3> house_kinds{"row", "column", "box"};

using Houses = std::array<int, house_kinds.size()>;

/// Calls `visit(cell, houses)` for each cell in order, until it returns false.
template <class Visit>
void for_each_cell(Box box, Visit visit) {
    const int side = box.side();
    for (int row = 0; row < side; ++row) {
        int box_number = row - row % box.rows;
        for (int column = 0, into_box = 0; column < side; ++column) {
            if (!visit(row * side + column, Houses{row, column, box_number})) return;
            if (++into_box < box.columns) continue;
            into_box = 0;
            ++box_number;
        }
    }
}

/// For each house and value, the cell that holds it.
class Holders {
public:
    static constexpr int nobody = -1;

    explicit Holders(int side) : side_(side), cells_(house_kinds.size() * side_ * side_, nobody) {}

    int& of(std::size_t kind, int house, int value) {
        return cells_[(kind * side_ + house) * side_ + value - 1];
    }

private:
    std::size_t side_;
    std::vector<int> cells_;
};

std::optional<std::string> describe_clash(std::span<const int> values, const Grid& grid) {
    const auto clash = find_clash(values, grid.box);
    if (!clash) return std::nullopt;
    return fmt::format("{} and {} both hold {} in {} {}", cell_name(clash->first, grid.side()),
                       cell_name(clash->second, grid.side()), spell(grid.alphabet, values[clash->first]),
                       clash->house, clash->house_number);
}

}  // namespace

std::optional<Clash> find_clash(std::span<const int> values, Box box) {
    Holders holders(box.side());
    std::optional<Clash> clash;
    for_each_cell(box, [&](int cell, Houses houses) {
        for (std::size_t kind = 0; kind < houses.size() && values[cell] != 0 && !clash; ++kind) {
            int& holder = holders.of(kind, houses[kind], values[cell]);
            if (holder != Holders::nobody) clash = Clash{holder, cell, house_kinds[kind], houses[kind] + 1};
            holder = cell;
        }
        return !clash;
    });
    return clash;
}

std::optional<std::string> LatinGrid::clash() const {
    return describe_clash(grid_.givens, grid_);
}

std::optional<std::string> LatinGrid::broken_rule(const Assignment& solution) const {
    const std::vector<int> cells = as_ints(solution);
    if (auto misfit = find_misfit(grid_, cells)) return misfit;
    return describe_clash(cells, grid_);
}

Domains LatinGrid::candidates(const Deadline& /*deadline*/) const {
    Holders holders(grid_.side());
    for_each_cell(grid_.box, [&](int cell, Houses houses) {
        for (std::size_t kind = 0; kind < houses.size() && grid_.givens[cell] != 0; ++kind) {
            holders.of(kind, houses[kind], grid_.givens[cell]) = cell;
        }
        return true;
    });

    Domains domains;
    for_each_cell(grid_.box, [&](int cell, Houses houses) {
        std::vector<int> values;
        for (int value = 1; value <= grid_.side(); ++value) {
            bool free = grid_.allows(cell, value);
            for (std::size_t kind = 0; kind < houses.size(); ++kind) {
                free = free && holders.of(kind, houses[kind], value) == Holders::nobody;
            }
            if (grid_.givens[cell] == 0 ? free : value == grid_.givens[cell]) values.push_back(value);
        }
        domains.add(values);
        return true;
    });
    return domains;
}

}  // namespace puzzlesat::puzzles
