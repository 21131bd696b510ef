#include <cmath>

#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

void post_total(const Rule& rule, Poster& poster) {
    poster.sum(rule.cells, rule.number());
}

bool has_total(const Digits& digits, int total, int /*side*/) {
    return total_of(digits) == total;
}

constexpr RuleType killer_cage{
    .name = "cage",
    .meaning = "The digits in a dashed cage do not repeat, and add up to its total.",
    .aliases = "killer killercage killersudoku",
    .extent = Extent::set,
    .numbers = {.most = 1},
    .post =
        [](const Rule& rule, Poster& poster) {
            poster.distinct(rule.cells);
            if (!rule.numbers.empty()) post_total(rule, poster);
        },
    .holds = [](const Digits& digits, int total,
                int) { return are_distinct(digits) && (total == 0 || total_of(digits) == total); },
    .draw =
        [](const Rule& rule, const Board&) {
            return Figures{{Shape::cage, rule.cells, black, 0,
                            rule.numbers.empty() ? "" : std::to_string(rule.number())}};
        }};

constexpr RuleType plain_sum{
    .name = "sum",
    .meaning = "The digits in a blue cage add up to its total, and may repeat.",
    .extent = Extent::path,
    .numbers = one_total,
    .post = post_total,
    .holds = has_total,
    .draw = [](const Rule& rule, const Board&) {
        return Figures{{Shape::cage, rule.cells, "#1f5fbf", 0, std::to_string(rule.number())}};
    }};

// KenKen's cages.

Figures walled(const Rule& rule, std::string_view sign) {
    return {{Shape::walls, rule.cells, black, 0,
             std::to_string(rule.number()) += rule.cells.size() > 1 ? sign : ""}};
}

Objection objection_to_other_than_two(const Rule& rule, const Board& /*board*/) {
    return unless(rule.cells.size() == 2, "it needs two cells");
}

constexpr RuleType add_cage{.name = "add",
                            .meaning = "The digits in a cage marked + add up to its number.",
                            .extent = Extent::set,
                            .numbers = one_number,
                            .post = post_total,
                            .holds = has_total,
                            .draw = [](const Rule& rule, const Board&) { return walled(rule, "+"); }};

constexpr RuleType subtract_cage{
    .name = "subtract",
    .meaning = "The two digits in a cage marked \u2212 differ by its number.",
    .extent = Extent::set,
    .numbers = one_total,
    .objection = objection_to_other_than_two,
    .post =
        [](const Rule& rule, Poster& poster) {
            poster.relate(rule.cells[0], rule.cells[1],
                          [&](int a, int b) { return std::abs(a - b) == rule.number(); });
        },
    .holds = [](const Digits& digits, int number,
                int) { return std::ranges::max(digits) - std::ranges::min(digits) == number; },
    .draw = [](const Rule& rule, const Board&) { return walled(rule, "\u2212"); }};

constexpr RuleType multiply_cage{
    .name = "multiply",
    .meaning = "The digits in a cage marked \u00d7 have its number as their product.",
    .aliases = "product",
    .extent = Extent::set,
    .numbers = one_number,
    .post =
        [](const Rule& rule, Poster& poster) {
            const auto divide = [](std::int64_t rest, int, int digit) {
                return rest % digit == 0 ? std::optional(rest / digit) : std::nullopt;
            };
            poster.follow(rule.cells, rule.number(), divide, 1);
        },
    .holds =
        [](const Digits& digits, int number, int) {
            std::int64_t product = 1;
            for (const int digit : digits) product = std::min(product * digit, std::int64_t{number} + 1);
            return product == number;
        },
    .draw = [](const Rule& rule, const Board&) { return walled(rule, "\u00d7"); }};

constexpr RuleType divide_cage{.name = "divide",
                               .meaning = "In a cage marked \u00f7, one digit is the other times its number.",
                               .aliases = "quotient",
                               .extent = Extent::set,
                               .numbers = one_number,
                               .objection = objection_to_other_than_two,
                               .post =
                                   [](const Rule& rule, Poster& poster) {
                                       const std::int64_t ratio = rule.number();
                                       poster.relate(rule.cells[0], rule.cells[1], [&](int a, int b) {
                                           return a == ratio * b || b == ratio * a;
                                       });
                                   },
                               .holds =
                                   [](const Digits& digits, int number, int) {
                                       const auto [low, high] = std::ranges::minmax(digits);
                                       return high % low == 0 && high / low == number;
                                   },
                               .draw = [](const Rule& rule, const Board&) { return walled(rule, "\u00f7"); }};

// Arrows.

/// The first cells are the digits of a decimal number, which the others add up to.
void post_arrow(const Rule& rule, int head, Poster& poster) {
    Poster::Terms number;
    for (int at = head - 1, weight = 1; at >= 0; --at, weight *= 10)
        number.push_back({weight, poster.var(rule.cells[at])});
    poster.balance(slice(rule.cells, head, std::ssize(rule.cells)), number);
}

Figures arrow_figures(const Rule& rule, int head) {
    const Places pill = slice(rule.cells, 0, head);
    Places shaft = slice(rule.cells, head, std::ssize(rule.cells));
    const auto distance = [&](Place cell) {
        return std::hypot(cell.row - shaft[0].row, cell.column - shaft[0].column);
    };
    shaft.insert(shaft.begin(), std::ranges::min(pill, {}, distance));
    return {{Shape::arrow, shaft, mid_grey, 0.05}, {Shape::pill, pill, white, 0.8, {}, mid_grey}};
}

constexpr RuleType arrow{
    .name = "arrow",
    .meaning = "The digits along an arrow add up to the digit in its circle.",
    .aliases = "arrowsudoku",
    .extent = Extent::path,
    .fewest_cells = 2,
    .post = [](const Rule& rule, Poster& poster) { post_arrow(rule, 1, poster); },
    .holds = [](const Digits& digits, int, int) { return total_of(digits) == 2 * digits[0]; },
    .draw = [](const Rule& rule, const Board&) { return arrow_figures(rule, 1); }};

constexpr RuleType pill_arrow{
    .name = "pill-arrow",
    .meaning = "The digits along an arrow add up to the number in its pill.",
    .extent = Extent::path,
    .numbers = {.most = 1, .least = 2, .usual = [](int) { return 2; }},
    .objection =
        [](const Rule& rule, const Board& board) {
            return unless(board.side() <= 9 && rule.number() <= 4 && rule.number() < std::ssize(rule.cells),
                          "it needs digits up to 9, a pill of two to four cells, and a shaft");
        },
    .post = [](const Rule& rule, Poster& poster) { post_arrow(rule, rule.number(), poster); },
    .holds =
        [](const Digits& digits, int head, int) {
            std::string pill;
            for (const int digit : std::span(digits).first(head)) pill += std::to_string(digit);
            return pill == std::to_string(total_of(std::span(digits).subspan(head)));
        },
    .draw = [](const Rule& rule, const Board&) { return arrow_figures(rule, rule.number()); }};

constexpr RuleType double_arrow{
    .name = "double-arrow",
    .meaning = "The digits on a red line have the same sum as those in its two circles.",
    .extent = Extent::path,
    .fewest_cells = 3,
    .post =
        [](const Rule& rule, Poster& poster) {
            poster.balance(slice(rule.cells, 1, std::ssize(rule.cells) - 1),
                           poster.terms({rule.cells.front(), rule.cells.back()}));
        },
    .holds = [](const Digits& digits, int,
                int) { return total_of(digits) == 2 * (digits.front() + digits.back()); },
    .draw =
        [](const Rule& rule, const Board&) {
            constexpr std::string_view red = "#e08080";
            return Figures{{Shape::line, rule.cells, red, 0.06},
                           {Shape::disc, {rule.cells.front()}, white, 0.8, {}, red},
                           {Shape::disc, {rule.cells.back()}, white, 0.8, {}, red}};
        }};

// Lines of equal sums.

constexpr RuleType region_sum{
    .name = "region-sum",
    .meaning = "The box borders cut a blue line into stretches that have the same sum.",
    .aliases = "regionsumline",
    .extent = Extent::set,
    .objection =
        [](const Rule& rule, const Board& board) {
            return unless(
                std::ranges::all_of(rule.cells, [&](Place cell) { return board.region_of(cell) >= 0; }),
                "each of its cells must lie in a box or a region");
        },
    .post =
        [](const Rule& rule, Poster& poster) {
            std::vector<Places> stretches;
            for (const Place cell : rule.cells) {
                if (stretches.empty() ||
                    poster.board().region_of(cell) != poster.board().region_of(stretches.back().back()))
                    stretches.emplace_back();
                stretches.back().push_back(cell);
            }
            poster.equal_sums(std::move(stretches));
        },
    .breach =
        [](const Rule& rule, const Filling& filling) {
            std::vector<int> sums;
            int region = -1;
            for (const Place cell : rule.cells) {
                if (std::exchange(region, filling.board.region_of(cell)) != filling.board.region_of(cell))
                    sums.push_back(0);
                sums.back() += filling.at(cell);
            }
            return std::ranges::min(sums) == std::ranges::max(sums) ? Places() : rule.cells;
        },
    .draw =
        [](const Rule& rule, const Board&) {
            return Figures{{Shape::line, rule.cells, "#8fd8f8", 0.25}};
        }};

constexpr RuleType zipper{
    .name = "zipper",
    .meaning =
        "On a lavender line, each two cells equally far from the middle have the same sum, which a middle "
        "cell holds.",
    .aliases = "zipperline",
    .extent = Extent::path,
    .post =
        [](const Rule& rule, Poster& poster) {
            const Places& cells = rule.cells;
            std::vector<Places> groups;
            groups.reserve(cells.size() / 2 + 1);
            for (std::size_t i = 0; i < cells.size() / 2; ++i)
                groups.push_back({cells[i], cells[cells.size() - 1 - i]});
            if (cells.size() % 2 == 1) groups.push_back({cells[cells.size() / 2]});
            poster.equal_sums(std::move(groups));
        },
    .holds =
        [](const Digits& digits, int, int) {
            const int sum = digits.front() + (digits.size() > 1 ? digits.back() : 0);
            for (std::size_t left = 0, right = digits.size() - 1; left < digits.size(); ++left, --right) {
                if (digits[left] + (left == right ? 0 : digits[right]) != sum) return false;
            }
            return true;
        },
    .draw =
        [](const Rule& rule, const Board&) {
            constexpr std::string_view lavender = "#d2bdf0";
            const std::ptrdiff_t count = std::ssize(rule.cells);
            return Figures{{Shape::line, rule.cells, lavender, 0.18},
                           {Shape::disc, slice(rule.cells, (count - 1) / 2, count / 2 + 1), lavender, 0.4}};
        }};

}  // namespace

RuleFamily sum_rules() {
    static constexpr std::array family{&killer_cage,   &plain_sum,   &add_cage, &subtract_cage,
                                       &multiply_cage, &divide_cage, &arrow,    &pill_arrow,
                                       &double_arrow,  &region_sum,  &zipper};
    return family;
}

}  // namespace puzzlesat::puzzles
