// The shapes of regions and cages.

#include <numeric>

#include "generators/variant/clue_makers.hpp"

namespace puzzlesat::generators {

std::vector<Places> connected_parts(Places cells) {
    std::vector<Places> parts;
    while (!cells.empty()) {
        Places& part = parts.emplace_back(1, cells.back());
        cells.pop_back();
        for (std::size_t next = 0; next < part.size(); ++next) {
            const Place from = part[next];
            std::ranges::copy_if(cells, std::back_inserter(part),
                                 [&](Place cell) { return cell.borders(from); });
            std::erase_if(cells, [&](Place cell) { return cell.borders(from); });
        }
    }
    return parts;
}

namespace {

int inner_edges(const Places& cells) {
    int count = 0;
    for (const Place cell : cells)
        count +=
            static_cast<int>(std::ranges::count_if(cells, [&](Place other) { return other.borders(cell); }));
    return count / 2;
}

}  // namespace

/// From the boxes, or else the rows, two regions exchange a cell again and again. An exchange that makes them
/// stringier is taken less often.
Rules random_regions(int side, Random& random) {
    const Box box = squarest_box(side);
    std::vector<Places> regions;
    regions.reserve(side);
    for (int i = 0; i < side; ++i)
        regions.push_back(
            rectangle_at({i / box.rows * box.rows, i % box.rows * box.columns}, box.rows, box.columns));
    const auto touches = [](Place cell, const Places& region) {
        return std::ranges::any_of(region, [&](Place other) { return other.borders(cell); });
    };
    for (int left = 10 * side, tries = 300 * side * side; left > 0 && tries > 0; --tries) {
        Places& one = regions[random.below(side)];
        Places& other = regions[random.below(side)];
        Place& a = one[random.below(side)];
        Place& b = other[random.below(side)];
        if (&one == &other || !touches(a, other) || !touches(b, one)) continue;
        const int before = inner_edges(one) + inner_edges(other);
        std::swap(a, b);
        const int loss = before - inner_edges(one) - inner_edges(other);
        if (random.percent(100 - 25 * loss) && connected_parts(one).size() == 1 &&
            connected_parts(other).size() == 1) {
            --left;
        } else {
            std::swap(a, b);
        }
    }
    Rules rules;
    for (Places& cells : regions) std::ranges::sort(cells);
    std::ranges::sort(regions);
    for (Places& cells : regions) rules.push_back(make_rule("region", std::move(cells)));
    return rules;
}

CageLayout::CageLayout(const Filling& solution, bool is_kenken, Random& random)
    : solution_(solution), is_kenken_(is_kenken), salt_(random.next()), cage_of_(solution.values.size(), -1) {
    constexpr std::array killer_sizes{2, 2, 2, 2, 3, 3, 3, 4, 4, 5};
    constexpr std::array kenken_sizes{2, 2, 2, 2, 2, 2, 3, 3, 3, 4};
    const Board& board = solution.board;
    for (const Place first : board.cells()) {
        if (cage_of_[board.index(first)] >= 0) continue;
        const int cage = static_cast<int>(cages_.size());
        put(first, cage);
        const int size = (is_kenken ? kenken_sizes : killer_sizes)[random.below(killer_sizes.size())];
        for (int tries = 0; tries < 40 && std::ssize(cages_[cage]) < size; ++tries) {
            const Place step = edge_steps[random.below(4)];
            const Place next = cages_[cage][random.below(cages_[cage].size())] + step;
            if (board.contains(next) && cage_of_[board.index(next)] < 0 && may_join(next, cage))
                put(next, cage);
        }
    }
    for (const Place cell : board.cells()) {
        if (cages_[cage_of_[board.index(cell)]].size() == 1) join_a_neighbour(cell, random);
    }
}

bool CageLayout::may_join(Place cell, int cage) const {
    return cages_[cage].size() < (is_kenken_ ? 4 : 5) &&
           (is_kenken_ || std::ranges::count(solution_.at(cages_[cage]), solution_.at(cell)) == 0);
}

void CageLayout::put(Place cell, int cage) {
    int& own = cage_of_[solution_.board.index(cell)];
    if (own >= 0) std::erase(cages_[own], cell);
    if (cage == std::ssize(cages_)) cages_.emplace_back();
    cages_[own = cage].push_back(cell);
}

/// The smallest that can take it, other than its own.
bool CageLayout::join_a_neighbour(Place cell, Random& random) {
    std::vector<int> options;
    for (const Place step : edge_steps) {
        const int cage =
            solution_.board.contains(cell + step) ? cage_of_[solution_.board.index(cell + step)] : -1;
        if (cage >= 0 && cage != cage_of_[solution_.board.index(cell)] && may_join(cell, cage))
            options.push_back(cage);
    }
    random.shuffle(options);
    if (!options.empty())
        put(cell, std::ranges::min(options, {}, [&](int cage) { return cages_[cage].size(); }));
    return !options.empty();
}

void CageLayout::disturb(Place cell, bool splits, Random& random) {
    const int cage = cage_of_[solution_.board.index(cell)];
    if (splits || !join_a_neighbour(cell, random)) put(cell, static_cast<int>(cages_.size()));
    for (const Places& part : connected_parts(cages_[cage])) {
        const int fresh = static_cast<int>(cages_.size());
        for (const Place each : part) put(each, fresh);
        if (part.size() == 1 && !splits) join_a_neighbour(part[0], random);
    }
}

/// Its operation goes by its cells, so that a cage keeps it while others change.
Rule CageLayout::kenken_cage(const Places& cells) const {
    Random random(salt_ + cells.size() + 8 * solution_.board.index(cells[0]));
    const Digits digits = solution_.at(cells);
    const auto [low, high] = std::ranges::minmax(digits);
    if (cells.size() == 2 && high % low == 0 && random.percent(60))
        return make_rule("divide", cells, {high / low});
    if (cells.size() == 2 && random.percent(60)) return make_rule("subtract", cells, {high - low});
    if (cells.size() > 1 && random.percent(55))
        return make_rule("multiply", cells,
                         {std::accumulate(digits.begin(), digits.end(), 1, std::multiplies())});
    return make_rule("add", cells, {std::accumulate(digits.begin(), digits.end(), 0)});
}

Rules CageLayout::cages() const {
    Rules rules;
    std::vector<bool> is_listed(cages_.size());
    for (const Place cell : solution_.board.cells()) {
        const int cage = cage_of_[solution_.board.index(cell)];
        if (is_listed[cage]) continue;
        is_listed[cage] = true;
        Places cells = cages_[cage];
        std::ranges::sort(cells);
        const Digits digits = solution_.at(cells);
        rules.push_back(is_kenken_
                            ? kenken_cage(cells)
                            : make_rule("cage", cells, {std::accumulate(digits.begin(), digits.end(), 0)}));
    }
    return rules;
}

}  // namespace puzzlesat::generators
