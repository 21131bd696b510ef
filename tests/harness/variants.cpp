#include "harness/variants.hpp"

#include "generators/grid/random_grids.hpp"
#include "harness/sudokus.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::test {

namespace {

/// Nothing unless it is well formed, which many random ones are not.
std::optional<Rule> any_rule(const RuleType& type, const Board& board, Random& random) {
    const int side = board.side();
    const Place first{random.between(0, side - 1), random.between(0, side - 1)};
    const Place step = edge_steps[random.below(4)];
    Rule rule{&type};
    if (type.extent == Extent::neighbours) rule.cells = {first, first + step};
    if (type.extent == Extent::crossing) rule.cells = run_from(first, step, side);
    if (type.extent == Extent::set || type.extent == Extent::path) {
        rule.cells = {first};
        for (int more = random.between(0, 5); more > 0; --more)
            rule.cells.push_back(rule.cells.back() + Place{random.between(-1, 1), random.between(-1, 1)});
    }
    if (rule.is("quadruple")) rule.cells = rectangle_at(first, 2, 2);
    if (rule.is("little-killer"))
        rule.cells = run_from(first, step + Place{step.column, -step.row}, random.between(1, side));
    const int largest =
        type.numbers.usual != nullptr || rule.is("quadruple") ? side : random.between(1, 8 * side);
    for (int count = random.between(type.numbers.fewest, type.numbers.most); count > 0; --count)
        rule.numbers.push_back(random.between(type.numbers.least, std::max(largest, type.numbers.least)));
    try {
        return Board(board.grid(), {rule}).rules().front();
    } catch (const BadRule&) {
        return std::nullopt;
    }
}

void complete_by_hand(const Grid& grid, std::vector<int>& values, std::size_t cell,
                      std::vector<std::vector<int>>& found) {
    if (cell == values.size()) return found.push_back(values);
    if (values[cell] != 0) return complete_by_hand(grid, values, cell + 1, found);
    for (values[cell] = grid.side(); values[cell] > 0; --values[cell]) {
        if (!find_clash(values, grid.box)) complete_by_hand(grid, values, cell + 1, found);
    }
}

}  // namespace

Rule random_rule(const RuleType& type, const Filling& solution, Random& random) {
    for (int tries = random.percent(80) ? 400 : 0;; --tries) {
        const std::optional<Rule> rule = any_rule(type, solution.board, random);
        if (rule && (tries <= 0 || solution.breach_of(*rule).empty())) return *rule;
    }
}

Board random_variant(Box box, std::span<const RuleType* const> types, Random& random) {
    const std::vector<int> solution = as_ints(random_solution(box, random));
    Grid grid{box, Alphabet::decimal, solution};
    const Board bare(grid, {});
    const std::vector<int> order = random.permutation(static_cast<int>(solution.size()));
    for (const int cell : std::span(order).first(box.side() == 4 ? 14 : 27)) grid.givens[cell] = 0;
    Rules rules;
    for (const RuleType* type : types) rules.push_back(random_rule(*type, {bare, solution}, random));
    return {std::move(grid), std::move(rules)};
}

std::vector<const RuleType*> clue_types_for(int side) {
    std::vector<const RuleType*> types;
    std::ranges::copy_if(all_rule_types(), std::back_inserter(types), [&](const RuleType* type) {
        return type->post != nullptr && type->name != (side == 4 ? "entropic" : "windoku");
    });
    return types;
}

std::vector<std::vector<int>> completions_by_hand(const Grid& grid) {
    std::vector<std::vector<int>> found;
    std::vector<int> values = grid.givens;
    complete_by_hand(grid, values, 0, found);
    return found;
}

Solutions checked_completions(const GridPuzzle& puzzle) {
    Solutions solutions;
    for (const std::vector<int>& values : completions_by_hand(puzzle.grid())) {
        if (!puzzle.broken_rule(as_assignment(values))) solutions.insert(as_assignment(values));
    }
    return solutions;
}

}  // namespace puzzlesat::test
