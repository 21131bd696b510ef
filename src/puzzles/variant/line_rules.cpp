#include "base/distinct.hpp"
#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

Figures thick_line(const Rule& rule, std::string_view colour) {
    return {{Shape::line, rule.cells, colour, 0.25}};
}

Figures with_bulb(const Rule& rule, std::string_view colour) {
    return {{Shape::line, rule.cells, colour, 0.28}, {Shape::disc, {rule.cells.front()}, colour, 0.8}};
}

Figures with_ends(const Rule& rule, Shape shape, std::string_view colour) {
    return {{Shape::line, rule.cells, colour, 0.08},
            {shape, {rule.cells.front()}, white, 0.8, {}, colour},
            {shape, {rule.cells.back()}, white, 0.8, {}, colour}};
}

/// Relates each two cells that are this far apart along the line.
void relate_along(const Rule& rule, std::size_t distance, Poster& poster,
                  const std::function<bool(int, int)>& allows) {
    for (std::size_t i = distance; i < rule.cells.size(); ++i)
        poster.relate(rule.cells[i - distance], rule.cells[i], allows);
}

/// A loop names its first cell again.
Places each_once(Places cells) {
    sort_distinct(cells);
    return cells;
}

constexpr RuleType thermo{.name = "thermo",
                          .meaning = "Digits rise along a thermometer, from its bulb.",
                          .aliases = "thermometer thermosudoku",
                          .extent = Extent::path,
                          .post =
                              [](const Rule& rule, Poster& poster) {
                                  for (std::size_t i = 1; i < rule.cells.size(); ++i)
                                      poster.rise(rule.cells[i - 1], rule.cells[i]);
                                  if (rule.cells.size() > 2) poster.distinct(each_once(rule.cells));
                              },
                          .holds = [](const Digits& digits, int,
                                      int) { return std::ranges::is_sorted(digits) && are_distinct(digits); },
                          .draw = [](const Rule& rule, const Board&) { return with_bulb(rule, pale_grey); }};

constexpr RuleType slow_thermo{
    .name = "slow-thermo",
    .meaning = "Digits rise or stay the same along a blue thermometer, from its bulb.",
    .aliases = "slowthermometer",
    .extent = Extent::path,
    .post =
        [](const Rule& rule, Poster& poster) {
            for (std::size_t i = 1; i < rule.cells.size(); ++i)
                poster.rise(rule.cells[i - 1], rule.cells[i], 0);
        },
    .holds = [](const Digits& digits, int, int) { return std::ranges::is_sorted(digits); },
    .draw = [](const Rule& rule, const Board&) { return with_bulb(rule, "#b8cdf5"); }};

constexpr RuleType palindrome_line{
    .name = "palindrome",
    .meaning = "A grey line reads the same from both ends.",
    .extent = Extent::path,
    .post =
        [](const Rule& rule, Poster& poster) {
            for (std::size_t i = 0; i < rule.cells.size() / 2; ++i)
                poster.relate(rule.cells[i], rule.cells[rule.cells.size() - 1 - i], std::equal_to());
        },
    .holds = [](const Digits& digits, int,
                int) { return std::equal(digits.begin(), digits.end(), digits.rbegin()); },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#c4c4c4"); }};

/// A variable for the lowest digit. The clauses say again that each digit of the run occurs.
void post_renban(const Rule& rule, Poster& poster) {
    const Places cells = each_once(rule.cells);
    const int length = static_cast<int>(cells.size());
    poster.distinct(cells);
    if (length >= poster.side()) return;
    const Var lowest = poster.add_variable(1, poster.side() - length + 1);
    for (const Place cell : cells)
        poster.relate(lowest, poster.var(cell),
                      [&](int low, int digit) { return digit >= low && digit < low + length; });
    for (int digit = 1; digit <= poster.side(); ++digit) {
        Clause occurs{{{lowest, Relation::greater, digit}, {lowest, Relation::at_most, digit - length}}};
        for (const Place cell : cells) occurs.conditions.push_back(poster.is(cell, digit));
        poster.add({std::move(occurs)});
    }
}

constexpr RuleType renban{
    .name = "renban",
    .meaning = "A pink line holds a run of consecutive digits, in any order.",
    .aliases = "renbanline",
    .extent = Extent::path,
    .post = post_renban,
    .breach =
        [](const Rule& rule, const Filling& filling) {
            const Digits digits = filling.at(each_once(rule.cells));
            const bool is_run = std::ranges::max(digits) - std::ranges::min(digits) + 1 == std::ssize(digits);
            return is_run && are_distinct(digits) ? Places() : rule.cells;
        },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#f0b0f0"); }};

constexpr RuleType nabner{
    .name = "nabner",
    .meaning = "No two digits on a gold line are equal or consecutive.",
    .aliases = "nabnerline",
    .extent = Extent::path,
    .post =
        [](const Rule& rule, Poster& poster) {
            const Places cells = each_once(rule.cells);
            poster.distinct(cells);
            for (const Place one : cells) {
                for (const Place other : cells) {
                    if (one != other && std::ssize(cells) <= poster.side()) poster.differ(one, other, 1);
                }
            }
        },
    .breach =
        [](const Rule& rule, const Filling& filling) {
            Digits digits = filling.at(each_once(rule.cells));
            std::ranges::sort(digits);
            const auto are_close = [](int low, int high) { return high - low < 2; };
            return std::ranges::adjacent_find(digits, are_close) == digits.end() ? Places() : rule.cells;
        },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#ecd47c"); }};

constexpr RuleType whisper{
    .name = "whisper",
    .meaning = "Neighbours on a green line differ by at least {}.",
    .aliases = "germanwhisper",
    .extent = Extent::path,
    .numbers = {.most = 1, .usual = [](int side) { return (side + 1) / 2; }},
    .post =
        [](const Rule& rule, Poster& poster) {
            relate_along(rule, 1, poster, [&](int a, int b) { return std::abs(a - b) >= rule.number(); });
        },
    .holds =
        [](const Digits& digits, int least, int) {
            const auto are_close = [&](int a, int b) { return std::max(a, b) - std::min(a, b) < least; };
            return std::ranges::adjacent_find(digits, are_close) == digits.end();
        },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#8fe08f"); }};

void relate_to_ends(const Rule& rule, Poster& poster, const std::function<bool(int, int, int)>& allows) {
    for (std::size_t i = 1; i + 1 < rule.cells.size(); ++i)
        poster.relate(rule.cells.front(), rule.cells[i], rule.cells.back(), allows);
}

constexpr RuleType between_line{
    .name = "between",
    .meaning = "The digits on a line between two circles lie strictly between those in the circles.",
    .aliases = "betweenline",
    .extent = Extent::path,
    .fewest_cells = 2,
    .post =
        [](const Rule& rule, Poster& poster) {
            relate_to_ends(rule, poster,
                           [](int a, int inner, int b) { return (inner - a) * (inner - b) < 0; });
        },
    .holds =
        [](const Digits& digits, int, int) {
            const auto ends = std::minmax(digits.front(), digits.back());
            return std::all_of(digits.begin() + 1, digits.end() - 1,
                               [&](int digit) { return ends.first < digit && digit < ends.second; });
        },
    .draw = [](const Rule& rule, const Board&) { return with_ends(rule, Shape::disc, "#b0b0b0"); }};

constexpr RuleType lockout{
    .name = "lockout",
    .meaning =
        "Two joined diamonds differ by at least {}, and the digits on their line lie outside their range.",
    .aliases = "lockoutline",
    .extent = Extent::path,
    .fewest_cells = 2,
    .numbers = {.most = 1, .usual = [](int side) { return std::max(side / 2, 1); }},
    .post =
        [](const Rule& rule, Poster& poster) {
            const auto are_apart = [&](int a, int b) { return std::abs(a - b) >= rule.number(); };
            poster.relate(rule.cells.front(), rule.cells.back(), are_apart);
            relate_to_ends(rule, poster, [&](int a, int inner, int b) {
                return are_apart(a, b) && (inner - a) * (inner - b) > 0;
            });
        },
    .holds =
        [](const Digits& digits, int least, int) {
            const auto ends = std::minmax(digits.front(), digits.back());
            return ends.second - ends.first >= least &&
                   std::all_of(digits.begin() + 1, digits.end() - 1,
                               [&](int digit) { return digit < ends.first || ends.second < digit; });
        },
    .draw = [](const Rule& rule, const Board&) { return with_ends(rule, Shape::diamond, "#7f9fe8"); }};

/// Any `period` cells in a row are of different classes, so the classes repeat.
void post_cycle(const Rule& rule, std::size_t period, Poster& poster,
                const std::function<int(int)>& class_of) {
    for (std::size_t distance = 1; distance <= period; ++distance)
        relate_along(rule, distance, poster,
                     [&](int a, int b) { return (class_of(a) == class_of(b)) == (distance == period); });
}

bool has_distinct_windows(const Digits& classes, int length) {
    for (std::ptrdiff_t last = 0; last < std::ssize(classes); ++last) {
        for (std::ptrdiff_t back = 1; back < length && back <= last; ++back) {
            if (classes[last - back] == classes[last]) return false;
        }
    }
    return true;
}

constexpr RuleType entropic{
    .name = "entropic",
    .meaning = "Any three cells in a row on a peach line hold a low, a middle and a high digit.",
    .aliases = "entropicline entropy",
    .extent = Extent::path,
    .objection =
        [](const Rule&, const Board& board) {
            return unless(board.side() % 3 == 0, "the digits must fall into three groups of one size");
        },
    .post =
        [](const Rule& rule, Poster& poster) {
            post_cycle(rule, 3, poster, [&](int digit) { return (digit - 1) / (poster.side() / 3); });
        },
    .holds =
        [](const Digits& digits, int, int side) {
            Digits thirds;
            for (const int digit : digits)
                thirds.push_back(3 * digit <= side ? 0 : 3 * digit <= 2 * side ? 1 : 2);
            return has_distinct_windows(thirds, 3);
        },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#ffccaa"); }};

constexpr RuleType modular{
    .name = "modular",
    .meaning = "Any {0} cells in a row on a teal line leave different remainders when divided by {0}.",
    .aliases = "modularline",
    .extent = Extent::path,
    .numbers = {.most = 1, .usual = [](int) { return 3; }},
    .objection =
        [](const Rule& rule, const Board& board) {
            return unless(rule.number() <= board.side(), "its number is larger than every digit");
        },
    .post =
        [](const Rule& rule, Poster& poster) {
            post_cycle(rule, rule.number(), poster, [&](int digit) { return digit % rule.number(); });
        },
    .holds =
        [](const Digits& digits, int modulus, int) {
            Digits remainders;
            for (const int digit : digits) remainders.push_back(digit % modulus);
            return has_distinct_windows(remainders, modulus);
        },
    .draw = [](const Rule& rule, const Board&) { return thick_line(rule, "#7fd6cc"); }};

}  // namespace

RuleFamily line_rules() {
    static constexpr std::array family{&thermo,  &slow_thermo,  &palindrome_line, &renban,   &nabner,
                                       &whisper, &between_line, &lockout,         &entropic, &modular};
    return family;
}

}  // namespace puzzlesat::puzzles
