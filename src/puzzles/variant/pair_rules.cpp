#include <set>

#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

constexpr RuleType white_dot{
    .name = "white-dot",
    .meaning = "Digits across a white dot differ by 1, or by the number in it.",
    .aliases = "difference",
    .extent = Extent::neighbours,
    .numbers = {.most = 1, .usual = [](int) { return 1; }},
    .post =
        [](const Rule& rule, Poster& poster) {
            poster.relate(rule.cells[0], rule.cells[1],
                          [&](int a, int b) { return std::abs(a - b) == rule.number(); });
        },
    .holds = [](const Digits& digits, int number,
                int) { return digits[0] - digits[1] == number || digits[1] - digits[0] == number; },
    .draw =
        [](const Rule& rule, const Board&) {
            if (rule.number() == 1) return Figures{{Shape::disc, rule.cells, white, 0.24, {}, black}};
            return Figures{{Shape::disc, rule.cells, white, 0.34, std::to_string(rule.number()), black}};
        }};

bool has_ratio(const Digits& digits, int ratio, int /*side*/) {
    const auto [low, high] = std::ranges::minmax(digits);
    return high % low == 0 && high / low == ratio;
}

constexpr RuleType black_dot{
    .name = "black-dot",
    .meaning = "Of the digits across a black dot, one is the other times 2, or times the number in it.",
    .aliases = "ratio",
    .extent = Extent::neighbours,
    .numbers = {.most = 1, .usual = [](int) { return 2; }},
    .post =
        [](const Rule& rule, Poster& poster) {
            const std::int64_t ratio = rule.number();
            poster.relate(rule.cells[0], rule.cells[1],
                          [&](int a, int b) { return std::max(a, b) == ratio * std::min(a, b); });
        },
    .holds = has_ratio,
    .draw =
        [](const Rule& rule, const Board&) {
            if (rule.number() == 2) return Figures{{Shape::disc, rule.cells, black, 0.24, {}, black}};
            return Figures{{Shape::disc, rule.cells, black, 0.34, std::to_string(rule.number()), black}};
        }};

template <int Total>
constexpr RuleType roman_sum(std::string_view name, std::string_view meaning) {
    return {.name = name,
            .meaning = meaning,
            .extent = Extent::neighbours,
            .post = [](const Rule& rule, Poster& poster) { poster.sum(rule.cells, Total); },
            .holds = [](const Digits& digits, int, int) { return total_of(digits) == Total; },
            .draw =
                [](const Rule& rule, const Board&) {
                    return Figures{{Shape::disc, rule.cells, white, 0.42, Total == 5 ? "V" : "X"}};
                }};
}

constexpr RuleType x_mark = roman_sum<10>("x", "Digits across an X add up to 10.");
constexpr RuleType v_mark = roman_sum<5>("v", "Digits across a V add up to 5.");

constexpr RuleType greater_than{
    .name = "greater",
    .meaning = "An inequality sign points to the smaller digit.",
    .aliases = "greaterthan inequality inequalities",
    .extent = Extent::neighbours,
    .post = [](const Rule& rule, Poster& poster) { poster.rise(rule.cells[1], rule.cells[0]); },
    .holds = [](const Digits& digits, int, int) { return digits[0] > digits[1]; },
    .draw =
        [](const Rule& rule, const Board&) {
            return Figures{{Shape::sign, rule.cells, black, 0.3}};
        }};

// Rules for all pairs of neighbours, or for those without a mark.

using CellPairs = std::vector<std::pair<Place, Place>>;

CellPairs unmarked_neighbours(const Rule& rule, const Board& board) {
    std::set<std::pair<Place, Place>> marked;
    for (const Rule& other : board.rules()) {
        if (rule.type->relies_on != nullptr && rule.type->relies_on(rule, other))
            marked.insert(std::minmax(other.cells[0], other.cells[1]));
    }
    CellPairs pairs = board.pairs({{0, 1}, {1, 0}});
    std::erase_if(pairs, [&](const auto& pair) { return marked.contains(pair); });
    return pairs;
}

template <class Test>
Places first_pair(const CellPairs& pairs, const Filling& filling, Test is_wrong) {
    for (const auto& [one, other] : pairs) {
        if (is_wrong(filling.at(one), filling.at(other))) return {one, other};
    }
    return {};
}

bool relies_on_dots(const Rule& /*rule*/, const Rule& other) {
    return other.type == &white_dot || other.type == &black_dot;
}

void post_no_difference(const Rule& rule, Poster& poster) {
    const int difference = std::clamp(rule.number(), 1, poster.side());
    for (const auto& [one, other] : unmarked_neighbours(rule, poster.board())) {
        poster.differ(one, other, difference);
        poster.differ(other, one, difference);
    }
}

Places neighbours_at_difference(const Rule& rule, const Filling& filling) {
    return first_pair(unmarked_neighbours(rule, filling.board), filling, [&](int a, int b) {
        return std::abs(a - b) == (rule.numbers.empty() ? 1 : rule.number());
    });
}

constexpr RuleType non_consecutive{.name = "non-consecutive",
                                   .meaning = "Cells that share an edge do not hold consecutive digits.",
                                   .aliases = "anticonsecutive nonconsecutivesudoku",
                                   .post = post_no_difference,
                                   .breach = neighbours_at_difference};

constexpr RuleType negative_difference{.name = "negative-difference",
                                       .meaning = "Neighbours without a dot do not differ by {}.",
                                       .numbers = white_dot.numbers,
                                       .post = post_no_difference,
                                       .breach = neighbours_at_difference,
                                       .relies_on = relies_on_dots};

constexpr RuleType negative_ratio{
    .name = "negative-ratio",
    .meaning = "Of neighbours without a dot, neither is {} times the other.",
    .numbers = black_dot.numbers,
    .post =
        [](const Rule& rule, Poster& poster) {
            const std::int64_t ratio = rule.number();
            for (const auto& [one, other] : unmarked_neighbours(rule, poster.board()))
                poster.relate(one, other, [&](int a, int b) { return a != ratio * b && b != ratio * a; });
        },
    .breach =
        [](const Rule& rule, const Filling& filling) {
            return first_pair(unmarked_neighbours(rule, filling.board), filling, [&](int a, int b) {
                return has_ratio({a, b}, rule.number(), 0);
            });
        },
    .relies_on = relies_on_dots};

constexpr RuleType negative_xv{
    .name = "negative-xv",
    .meaning = "Neighbours without an X or a V add up to neither 5 nor 10.",
    .aliases = "strictxv",
    .post =
        [](const Rule& rule, Poster& poster) {
            for (const auto& [one, other] : unmarked_neighbours(rule, poster.board()))
                poster.relate(one, other, [](int a, int b) { return a != 5 - b && a != 10 - b; });
        },
    .breach =
        [](const Rule& rule, const Filling& filling) {
            return first_pair(unmarked_neighbours(rule, filling.board), filling,
                              [](int a, int b) { return a + b == 5 || a + b == 10; });
        },
    .relies_on = [](const Rule&,
                    const Rule& other) { return other.type == &x_mark || other.type == &v_mark; }};

// Chess moves.

CellPairs kings_moves(const Board& board) {
    return board.pairs({{1, -1}, {1, 1}, {0, 1}, {1, 0}});
}

CellPairs knights_moves(const Board& board) {
    return board.pairs({{1, -2}, {1, 2}, {2, -1}, {2, 1}});
}

template <CellPairs (*Moves)(const Board&)>
constexpr RuleType chess_rule(std::string_view name, std::string_view meaning, std::string_view aliases) {
    return {.name = name,
            .meaning = meaning,
            .aliases = aliases,
            .post =
                [](const Rule&, Poster& poster) {
                    for (const auto& [one, other] : Moves(poster.board())) poster.differ(one, other);
                },
            .breach =
                [](const Rule&, const Filling& filling) {
                    return first_pair(Moves(filling.board), filling, std::equal_to());
                }};
}

constexpr RuleType anti_king = chess_rule<kings_moves>(
    "anti-king", "Cells a king's move apart hold different digits.", "antikingsudoku");
constexpr RuleType anti_knight = chess_rule<knights_moves>(
    "anti-knight", "Cells a knight's move apart hold different digits.", "antiknightsudoku");

}  // namespace

RuleFamily pair_rules() {
    static constexpr std::array family{
        &white_dot,           &black_dot,      &x_mark,      &v_mark,    &greater_than, &non_consecutive,
        &negative_difference, &negative_ratio, &negative_xv, &anti_king, &anti_knight};
    return family;
}

}  // namespace puzzlesat::puzzles
