#include <bit>
#include <set>

#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

template <int Remainder>
constexpr RuleType parity_rule(std::string_view name, std::string_view meaning) {
    return {.name = name,
            .meaning = meaning,
            .extent = Extent::set,
            .post =
                [](const Rule& rule, Poster& poster) {
                    for (const Place cell : rule.cells)
                        poster.limit(cell, [](int digit) { return digit % 2 == Remainder; });
                },
            .holds =
                [](const Digits& digits, int, int) {
                    return std::ranges::none_of(digits,
                                                [](int digit) { return (digit + Remainder) % 2 != 0; });
                },
            .draw =
                [](const Rule& rule, const Board&) {
                    Figures figures;
                    for (const Place cell : rule.cells)
                        figures.push_back(
                            {Remainder == 1 ? Shape::disc : Shape::square, {cell}, pale_grey, 0.74});
                    return figures;
                }};
}

constexpr RuleType odd_cells = parity_rule<1>("odd", "A grey circle holds an odd digit.");
constexpr RuleType even_cells = parity_rule<0>("even", "A grey square holds an even digit.");

/// Each cell of the rule with each of its neighbours that does not bear the same mark.
std::vector<Places> ramparts(const Rule& rule, const Board& board) {
    std::set<Place> marked;
    for (const Rule& other : board.rules()) {
        if (other.type == rule.type) marked.insert(other.cells.begin(), other.cells.end());
    }
    std::vector<Places> pairs;
    for (const Place cell : rule.cells) {
        for (const Place step : edge_steps) {
            if (board.contains(cell + step) && !marked.contains(cell + step))
                pairs.push_back({cell, cell + step});
        }
    }
    return pairs;
}

/// Of such a pair, the one at `Larger` is larger.
template <int Larger>
constexpr RuleType extreme_rule(std::string_view name, std::string_view meaning, std::string_view aliases) {
    return {.name = name,
            .meaning = meaning,
            .aliases = aliases,
            .extent = Extent::set,
            .post =
                [](const Rule& rule, Poster& poster) {
                    for (const Places& pair : ramparts(rule, poster.board()))
                        poster.rise(pair[1 - Larger], pair[Larger]);
                },
            .breach =
                [](const Rule& rule, const Filling& filling) {
                    for (const Places& pair : ramparts(rule, filling.board)) {
                        if (filling.at(pair[Larger]) <= filling.at(pair[1 - Larger])) return pair;
                    }
                    return Places();
                },
            .draw =
                [](const Rule& rule, const Board& board) {
                    Figures figures{{Shape::shade, rule.cells, pale_grey}};
                    for (const Places& pair : ramparts(rule, board))
                        figures.push_back({Shape::sign, {pair[Larger], pair[1 - Larger]}, black, 0.2});
                    return figures;
                },
            .relies_on =
                [](const Rule& rule, const Rule& other) {
                    return other.type == rule.type && &other != &rule &&
                           std::ranges::find_first_of(rule.cells, other.cells, &Place::borders) !=
                               rule.cells.end();
                }};
}

constexpr RuleType maximum_cells = extreme_rule<0>(
    "maximum", "A shaded cell whose signs point out is larger than its unshaded neighbours.", "max fortress");
constexpr RuleType minimum_cells = extreme_rule<1>(
    "minimum", "A shaded cell whose signs point in is smaller than its unshaded neighbours.", "min");

/// A digit occurs k times in four cells if it occurs in any 5 - k of them.
void post_quadruple(const Rule& rule, Poster& poster) {
    for (const int digit : std::set(rule.numbers.begin(), rule.numbers.end())) {
        for (unsigned chosen = 1; chosen < 16; ++chosen) {
            if (std::popcount(chosen) != 5 - std::ranges::count(rule.numbers, digit)) continue;
            Clause occurs;
            for (unsigned i = 0; i < 4; ++i) {
                if ((chosen >> i) % 2 == 1) occurs.conditions.push_back(poster.is(rule.cells[i], digit));
            }
            poster.add({std::move(occurs)});
        }
    }
    if (rule.numbers.size() < 4) return;
    for (const Place cell : rule.cells)
        poster.limit(cell, [&](int digit) { return std::ranges::count(rule.numbers, digit) > 0; });
}

constexpr RuleType quadruple{
    .name = "quadruple",
    .meaning = "The digits in a circle on a corner all occur in the four cells round it.",
    .aliases = "quad",
    .extent = Extent::set,
    .numbers = {.fewest = 1, .most = 4},
    .objection =
        [](const Rule& rule, const Board&) {
            return unless(
                std::ranges::is_permutation(rule.cells, rectangle_at(std::ranges::min(rule.cells), 2, 2)),
                "it needs the four cells round a corner");
        },
    .post = post_quadruple,
    .breach =
        [](const Rule& rule, const Filling& filling) {
            const Digits digits = filling.at(rule.cells);
            const auto is_there = [&](int digit) {
                return std::ranges::count(digits, digit) >= std::ranges::count(rule.numbers, digit);
            };
            return std::ranges::all_of(rule.numbers, is_there) ? Places() : rule.cells;
        },
    .draw =
        [](const Rule& rule, const Board&) {
            std::string text;
            for (std::size_t i = 0; i < rule.numbers.size(); ++i)
                text.append(i == 0 ? 0 : 1, i == 2 ? '\n' : ' ') += std::to_string(rule.numbers[i]);
            return Figures{{Shape::disc, rule.cells, white, 0.62, text, black}};
        }};

// Copies. The cells are those of one group after another.

template <class Item>
std::vector<std::vector<Item>> cut_into(const std::vector<Item>& items, int parts) {
    const std::ptrdiff_t size = std::ssize(items) / parts;
    std::vector<std::vector<Item>> groups;
    groups.reserve(parts);
    for (int part = 0; part < parts; ++part) groups.push_back(slice(items, part * size, (part + 1) * size));
    return groups;
}

constexpr RuleType clone_cells{
    .name = "clone",
    .meaning = "Two shaded shapes hold the same digits at the same places.",
    .extent = Extent::path,
    .objection =
        [](const Rule& rule, const Board&) {
            return unless(rule.cells.size() % 2 == 0,
                          "it needs the cells of one shape, then as many of the other");
        },
    .post =
        [](const Rule& rule, Poster& poster) {
            const std::size_t half = rule.cells.size() / 2;
            for (std::size_t i = 0; i < half; ++i)
                poster.relate(rule.cells[i], rule.cells[half + i], std::equal_to());
        },
    .holds =
        [](const Digits& digits, int, int) {
            const std::vector<Digits> halves = cut_into(digits, 2);
            return halves[0] == halves[1];
        },
    .draw =
        [](const Rule& rule, const Board&) {
            constexpr std::array colours{"#f3e6a8", "#c8e8c0", "#f6d0b8", "#d8ccf0", "#bfe4ea"};
            return Figures{{Shape::shade, rule.cells,
                            colours[(rule.cells[0].row + 2 * rule.cells[0].column) % colours.size()]}};
        }};

/// A flag for each cell and digit, and an equation for each digit. The sums are equal too.
void post_same_values(const Rule& rule, Poster& poster) {
    const std::vector<Places> groups = cut_into(rule.cells, rule.number());
    poster.equal_sums(groups);
    for (int digit = 1; digit <= poster.side() && groups[0].size() > 1; ++digit) {
        const auto flags = [&](const Places& cells, int sign) {
            Poster::Terms terms;
            for (const Place cell : cells) {
                terms.push_back({sign, poster.add_flag().var});
                poster.relate(terms.back().var, poster.var(cell),
                              [&](int flag, int held) { return (flag == 1) == (held == digit); });
            }
            return terms;
        };
        const Poster::Terms first = flags(groups[0], -1);
        for (const Places& group : std::span(groups).subspan(1)) {
            Linear equation{flags(group, 1)};
            equation.terms.insert(equation.terms.end(), first.begin(), first.end());
            poster.add({std::move(equation)});
        }
    }
}

constexpr RuleType same_values{.name = "same-values",
                               .meaning = "The green cages hold the same digits, in any order.",
                               .extent = Extent::path,
                               .numbers = {.most = 1, .least = 2, .usual = [](int) { return 2; }},
                               .objection =
                                   [](const Rule& rule, const Board&) {
                                       return unless(std::ssize(rule.cells) % rule.number() == 0,
                                                     "its cells must make that many groups of one size");
                                   },
                               .post = post_same_values,
                               .holds =
                                   [](const Digits& digits, int parts, int) {
                                       const std::vector<Digits> groups = cut_into(digits, parts);
                                       return std::ranges::all_of(groups, [&](const Digits& group) {
                                           return std::ranges::is_permutation(group, groups[0]);
                                       });
                                   },
                               .draw =
                                   [](const Rule& rule, const Board&) {
                                       Figures figures;
                                       for (const Places& group : cut_into(rule.cells, rule.number()))
                                           figures.push_back({Shape::cage, group, "#2e8b57"});
                                       return figures;
                                   }};

// Indexing. A cell's digit names a place in its house, and that place holds the cell's own place.

Places row_through(Place cell, const Board& board) {
    return run_from({cell.row, 0}, {0, 1}, board.side());
}

Places column_through(Place cell, const Board& board) {
    return run_from({0, cell.column}, {1, 0}, board.side());
}

Places region_round(Place cell, const Board& board) {
    return board.region_of(cell) < 0 ? Places() : board.regions()[board.region_of(cell)];
}

template <Places (*HouseOf)(Place, const Board&)>
constexpr RuleType index_rule(std::string_view name, std::string_view meaning, std::string_view aliases) {
    return {.name = name,
            .meaning = meaning,
            .aliases = aliases,
            .extent = Extent::set,
            .objection =
                [](const Rule& rule, const Board& board) {
                    const auto has_house = [&](Place cell) {
                        return std::ssize(HouseOf(cell, board)) == board.side();
                    };
                    return unless(!board.overlaps() && std::ranges::all_of(rule.cells, has_house),
                                  "each of its cells must lie in just one such house");
                },
            .post =
                [](const Rule& rule, Poster& poster) {
                    for (const Place cell : rule.cells) {
                        const Places house = HouseOf(cell, poster.board());
                        const auto own = std::ranges::find(house, cell) - house.begin() + 1;
                        for (int place = 1; place <= poster.side(); ++place) {
                            if (place != own)
                                poster.relate(cell, house[place - 1],
                                              [&](int a, int b) { return (a == place) == (b == own); });
                        }
                    }
                },
            .breach =
                [](const Rule& rule, const Filling& filling) {
                    for (const Place cell : rule.cells) {
                        const Places house = HouseOf(cell, filling.board);
                        const Place target = house[filling.at(cell) - 1];
                        if (house[filling.at(target) - 1] != cell) return Places{cell, target};
                    }
                    return Places();
                },
            .draw =
                [](const Rule& rule, const Board&) {
                    return Figures{{Shape::shade, rule.cells,
                                    rule.is("column-index") ? "#f8d8d8"
                                    : rule.is("row-index")  ? "#d8e4f8"
                                                            : "#d8f0d8"}};
                }};
}

constexpr RuleType column_index = index_rule<row_through>(
    "column-index", "A digit V in a red cell of column C puts C in column V of its row.", "columnindexer");
constexpr RuleType row_index = index_rule<column_through>(
    "row-index", "A digit V in a blue cell of row R puts R in row V of its column.", "rowindexer");
constexpr RuleType box_index = index_rule<region_round>(
    "box-index", "A digit V in a green cell at place P of its box puts P at place V of that box.",
    "boxindexer");

}  // namespace

RuleFamily cell_rules() {
    static constexpr std::array family{&odd_cells, &even_cells,  &maximum_cells, &minimum_cells,
                                       &quadruple, &clone_cells, &same_values,   &column_index,
                                       &row_index, &box_index};
    return family;
}

}  // namespace puzzlesat::puzzles
