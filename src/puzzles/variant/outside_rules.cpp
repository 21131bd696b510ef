// Clues that stand outside the grid.

#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

/// Where the clue stands: one step before its first cell.
Place clue_place(const Rule& rule, Place lone_step) {
    return rule.cells[0] - (rule.cells.size() > 1 ? rule.cells[1] - rule.cells[0] : lone_step);
}

Figures outside_mark(const Rule& rule, Shape shape) {
    return {{shape,
             {clue_place(rule, {1, 0})},
             shape == Shape::label ? black : white,
             0.72,
             std::to_string(rule.number()),
             mid_grey}};
}

constexpr RuleType little_killer{
    .name = "little-killer",
    .meaning = "A number with a small arrow is the sum of the diagonal that it points along.",
    .aliases = "littlekillersum",
    .extent = Extent::set,
    .numbers = one_total,
    .objection =
        [](const Rule& rule, const Board& board) {
            const Places& cells = rule.cells;
            const Place step =
                cells.size() > 1 ? cells[1] - cells[0] : Place{1, cells[0].row == cells[0].column ? -1 : 1};
            return unless(std::abs(step.row * step.column) == 1 &&
                              cells == run_from(cells[0], step, static_cast<int>(cells.size())) &&
                              !board.contains(cells[0] - step) && !board.contains(cells.back() + step),
                          "it needs a diagonal from one edge to another");
        },
    .post = [](const Rule& rule, Poster& poster) { poster.sum(rule.cells, rule.number()); },
    .holds = [](const Digits& digits, int total, int) { return total_of(digits) == total; },
    .draw =
        [](const Rule& rule, const Board&) {
            const Place first = rule.cells[0];
            return Figures{{Shape::pointer,
                            {clue_place(rule, {1, first.row == first.column ? -1 : 1}), first},
                            black,
                            0.5,
                            std::to_string(rule.number())}};
        }};

/// A flag for each two places that the smallest and the largest digit can have.
void post_sandwich(const Rule& rule, Poster& poster) {
    const int side = poster.side();
    const Places& cells = rule.cells;
    Clause some;
    std::vector<Clause> reasons(side);  // For each cell to be a crust.
    for (int filling = 0; filling <= side - 2; ++filling) {
        if (rule.number() < filling * (filling + 3) / 2 ||
            rule.number() > filling * (2 * side - filling - 1) / 2)
            continue;
        for (int first = 0, last = filling + 1; last < side; ++first, ++last) {
            const Condition flag = poster.add_flag();
            some.conditions.push_back(flag);
            for (const int end : {first, last}) {
                poster.add({Clause{{negation(flag), poster.is(cells[end], 1), poster.is(cells[end], side)}}});
                reasons[end].conditions.push_back(flag);
            }
            if (filling > 0) poster.sum(slice(cells, first + 1, last), rule.number(), flag);
        }
    }
    poster.add({std::move(some)});
    for (int at = 0; at < side; ++at) {
        for (const int crust : {1, side}) {
            Clause clause = reasons[at];
            clause.conditions.push_back(negation(poster.is(cells[at], crust)));
            poster.add({std::move(clause)});
        }
    }
}

constexpr RuleType sandwich{
    .name = "sandwich",
    .meaning =
        "A number beside a row or column is the sum of the digits between its smallest and its largest.",
    .aliases = "sandwichsum sandwichsudoku",
    .extent = Extent::crossing,
    .fewest_cells = 2,
    .numbers = one_total,
    .post = post_sandwich,
    .holds =
        [](const Digits& digits, int total, int side) {
            int crusts = 0;
            for (const int digit : digits) {
                if (digit == 1 || digit == side) {
                    ++crusts;
                } else if (crusts == 1) {
                    total -= digit;
                }
            }
            return total == 0;
        },
    .draw = [](const Rule& rule, const Board&) { return outside_mark(rule, Shape::label); }};

constexpr RuleType x_sum{
    .name = "x-sum",
    .meaning = "A circled number is the sum of the first X digits from its side, where X is the first digit.",
    .extent = Extent::crossing,
    .numbers = one_number,
    .post =
        [](const Rule& rule, Poster& poster) {
            for (int count = 1; count <= poster.side(); ++count) {
                const Condition starts = poster.is(rule.cells[0], count);
                if (rule.number() < count * (count + 1) / 2 || (count == 1 && rule.number() != 1)) {
                    poster.add({Clause{{negation(starts)}}});
                } else if (count > 1) {
                    poster.sum(slice(rule.cells, 0, count), rule.number(), starts);
                }
            }
        },
    .holds = [](const Digits& digits, int total,
                int) { return total_of(std::span(digits).first(digits[0])) == total; },
    .draw = [](const Rule& rule, const Board&) { return outside_mark(rule, Shape::disc); }};

/// The state is the tallest so far, and how many have been seen.
void post_skyscraper(const Rule& rule, Poster& poster) {
    const std::int64_t base = poster.side() + 1;
    const auto look = [&](std::int64_t state, int position, int digit) -> std::optional<std::int64_t> {
        const std::int64_t tallest = state % base;
        if (digit == tallest || std::max<std::int64_t>(digit, tallest) <= position) return std::nullopt;
        return digit < tallest ? state : state - tallest + digit + base;
    };
    poster.follow(rule.cells, 0, look, rule.number() * base + poster.side());
}

constexpr RuleType skyscraper{
    .name = "skyscraper",
    .meaning = "A boxed number counts the digits that are larger than all before them, from its side.",
    .aliases = "tower",
    .extent = Extent::crossing,
    .numbers = one_number,
    .post = post_skyscraper,
    .holds =
        [](const Digits& digits, int number, int) {
            for (auto at = digits.begin(); at != digits.end(); ++at)
                number -= std::max_element(digits.begin(), at + 1) == at ? 1 : 0;
            return number == 0;
        },
    .draw = [](const Rule& rule, const Board&) { return outside_mark(rule, Shape::square); }};

}  // namespace

RuleFamily outside_rules() {
    static constexpr std::array family{&little_killer, &sandwich, &x_sum, &skyscraper};
    return family;
}

}  // namespace puzzlesat::puzzles
