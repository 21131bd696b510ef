#include "puzzles/variant/families.hpp"

namespace puzzlesat::puzzles {

namespace {

using Groups = std::vector<Places>;

// For a rule that makes groups of cells distinct.
template <Groups (*GroupsOf)(const Board&)>
void post_groups(const Rule& /*rule*/, Poster& poster) {
    for (const Places& group : GroupsOf(poster.board())) poster.distinct(group);
}

template <Groups (*GroupsOf)(const Board&)>
Places repeat_in_groups(const Rule& /*rule*/, const Filling& filling) {
    for (const Places& group : GroupsOf(filling.board)) {
        if (Places repeat = filling.repeat_in(group); !repeat.empty()) return repeat;
    }
    return {};
}

template <bool Falling, bool Rising>
Groups diagonals(const Board& board) {
    Groups groups;
    for (const Place corner : board.corners()) {
        if (Falling) groups.push_back(run_from(corner, {1, 1}, board.side()));
        if (Rising) groups.push_back(run_from(corner + Place{board.side() - 1, 0}, {-1, 1}, board.side()));
    }
    return groups;
}

template <bool Falling, bool Rising>
constexpr RuleType diagonal_rule(std::string_view name, std::string_view meaning, std::string_view aliases) {
    return {.name = name,
            .meaning = meaning,
            .aliases = aliases,
            .post = post_groups<diagonals<Falling, Rising>>,
            .breach = repeat_in_groups<diagonals<Falling, Rising>>,
            .draw = [](const Rule&, const Board& board) {
                Figures figures;
                for (const Places& cells : diagonals<Falling, Rising>(board))
                    figures.push_back({Shape::diagonal, cells, "#5cb8e6", 0.04});
                return figures;
            }};
}

constexpr RuleType both_diagonals = diagonal_rule<true, true>(
    "diagonal", "No digit repeats on either main diagonal.", "sudokux xsudoku diagonalsudoku isdiagonal");
constexpr RuleType falling_diagonal =
    diagonal_rule<true, false>("falling-diagonal", "No digit repeats on the diagonal from the top left.", "");
constexpr RuleType rising_diagonal = diagonal_rule<false, true>(
    "rising-diagonal", "No digit repeats on the diagonal from the bottom left.", "");

Groups windows(const Board& board) {
    const int size = side_of(board.side()).value_or(1);
    Groups groups;
    for (const Place corner : board.corners()) {
        for (const auto [row, column] : rectangle_at({}, size - 1, size - 1))
            groups.push_back(
                rectangle_at(corner + Place{1 + row * (size + 1), 1 + column * (size + 1)}, size, size));
    }
    return groups;
}

constexpr RuleType windoku{.name = "windoku",
                           .meaning = "No digit repeats in a shaded window.",
                           .aliases = "hyper hypersudoku nrc windokusudoku",
                           .objection =
                               [](const Rule&, const Board& board) {
                                   return unless(side_of(board.side()).has_value(),
                                                 "the side must be a square number, such as 9");
                               },
                           .post = post_groups<windows>,
                           .breach = repeat_in_groups<windows>,
                           .draw =
                               [](const Rule&, const Board& board) {
                                   Figures figures;
                                   for (const Places& cells : windows(board))
                                       figures.push_back({Shape::shade, cells, "#dde8f4"});
                                   return figures;
                               }};

Groups disjoint_groups_of(const Board& board) {
    Groups groups(board.side());
    for (const Places& region : board.regions()) {
        for (std::size_t place = 0; place < region.size(); ++place) groups[place].push_back(region[place]);
    }
    return groups;
}

constexpr RuleType disjoint_groups{
    .name = "disjoint-groups",
    .meaning = "Cells at the same place in their boxes hold different digits.",
    .aliases = "disjoint disjointsets",
    .objection =
        [](const Rule&, const Board& board) {
            const auto is_whole = [&](const Places& region) { return std::ssize(region) == board.side(); };
            return unless(
                std::ssize(board.regions()) == board.side() && std::ranges::all_of(board.regions(), is_whole),
                "it needs one grid that is cut into boxes or regions");
        },
    .post = post_groups<disjoint_groups_of>,
    .breach = repeat_in_groups<disjoint_groups_of>};

constexpr RuleType extra_region{
    .name = "distinct",
    .meaning = "No digit repeats in a shaded region.",
    .aliases = "extraregion alldifferent zone",
    .extent = Extent::set,
    .post = [](const Rule& rule, Poster& poster) { poster.distinct(rule.cells); },
    .breach = [](const Rule& rule, const Filling& filling) { return filling.repeat_in(rule.cells); },
    .draw =
        [](const Rule& rule, const Board&) {
            return Figures{{Shape::shade, rule.cells, "#e2e2e2"}};
        }};

// The Board applies these three.

constexpr RuleType no_boxes{.name = "no-boxes", .meaning = "There are no boxes."};

constexpr RuleType jigsaw_region{.name = "region",
                                 .meaning = "No digit repeats in an outlined region.",
                                 .aliases = "jigsaw jigsawsudoku irregular irregularsudoku squiggly",
                                 .extent = Extent::set,
                                 .objection =
                                     [](const Rule& rule, const Board& board) {
                                         return unless(std::ssize(rule.cells) <= board.side(),
                                                       "it has more cells than there are digits");
                                     },
                                 .draw =
                                     [](const Rule& rule, const Board& board) {
                                         if (board.grid().boxes == Boxes::none)
                                             return Figures{{Shape::walls, rule.cells}};
                                         return Figures{{Shape::walls, rule.cells, "#3a8f5c"}};
                                     }};

constexpr RuleType overlapping_grid{
    .name = "grid",
    .meaning = "Each of the overlapping grids is a Sudoku.",
    .extent = Extent::set,
    .numbers = {.most = 2},
    .objection = [](const Rule& rule, const Board&) {
        return unless(rule.numbers.size() != 1, "it takes the rows and the columns of a box, or no number");
    }};

}  // namespace

RuleFamily region_rules() {
    static constexpr std::array family{&no_boxes,        &jigsaw_region,  &overlapping_grid,
                                       &extra_region,    &both_diagonals, &falling_diagonal,
                                       &rising_diagonal, &windoku,        &disjoint_groups};
    return family;
}

}  // namespace puzzlesat::puzzles
