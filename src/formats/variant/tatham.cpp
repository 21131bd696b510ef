// The game IDs of Simon Tatham's Solo, Keen, Unequal and Towers: `PARAMETERS:DESCRIPTION`.

#include <numeric>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

enum class Game : std::uint8_t { solo, keen, unequal, towers };

/// The ID in a link to the game's web page, or the line itself.
std::string game_id_in(std::string_view line) {
    constexpr std::string_view page = ".html#";
    const std::size_t at =
        line.find("~sgtatham/") == std::string_view::npos ? std::string_view::npos : line.find(page);
    return at == std::string_view::npos ? std::string(line) : percent_decoded(line.substr(at + page.size()));
}

/// An ID does not name its game, but each game's has a shape of its own.
std::optional<Game> game_of(std::string_view id) {
    const std::size_t colon = id.find(':');
    if (colon == std::string_view::npos || !is_digit(id[0]) ||
        id.find_first_of(" \t.") != std::string_view::npos ||
        id.find(':', colon + 1) != std::string_view::npos ||
        !std::ranges::all_of(id.substr(0, colon), is_alphanumeric))
        return std::nullopt;
    const std::string_view text = id.substr(colon + 1);
    const auto commas = std::ranges::count(text, ',');
    if (std::ranges::count(text, '/') >= 11) return Game::towers;
    if (id.substr(0, colon).find_first_of("xj") != std::string_view::npos) {
        const bool has_runs = std::ranges::any_of(text, [](char c) { return is_lower(c) || c == '_'; });
        return has_runs && text.find_first_of("0123456789_,z") != std::string_view::npos
                   ? std::optional(Game::solo)
                   : std::nullopt;
    }
    if (commas >= 8 && (text.find_first_of("URDL") != std::string_view::npos || id[colon - 1] == 'a'))
        return Game::unequal;
    return commas == 1 && text.find('_') < text.find(',') ? std::optional(Game::keen) : std::nullopt;
}

class GameIdReader {
public:
    GameIdReader(std::string_view id, std::size_t line)
        : parameters_(id.substr(0, id.find(':'))),
          parts_(parts_between(id.substr(id.find(':') + 1), ',')),
          line_(line) {}

    RawGrid solo() && {
        const int rows = take_number(parameters_);
        std::optional<Box> box = make_box(rows, rows);
        if (parameters_.size() > 1 && parameters_[0] == 'x' && is_digit(parameters_[1])) {
            parameters_.remove_prefix(1);
            box = make_box(rows, take_number(parameters_));
        } else if (has_option('j')) {
            box = make_box(1, rows);
        }
        start(box ? box->side() : 0);
        expect_parts(1 + (has_option('j') ? 1 : 0) + (has_option('k') ? 2 : 0));
        add_givens(parts_[0]);
        if (has_option('j')) add_regions(grid_, walled_groups(parts_[1], Game::solo), line_);
        if (!has_option('j')) grid_.stated.set_box(*box);
        if (has_option('x')) add("diagonal");
        if (has_option('k')) add_killer_cages(parts_.rbegin()[1], parts_.back());
        return std::move(grid_);
    }

    RawGrid keen() && {
        start_latin();
        std::string_view clues = parts_[1];
        for (Places& cage : walled_groups(parts_[0], Game::keen)) {
            constexpr std::array operations{"add", "subtract", "multiply", "divide"};
            const std::size_t operation = std::string_view("asmd").find(clues.empty() ? ' ' : clues[0]);
            if (operation == std::string_view::npos) fail("the cage at " + cage[0].name() + " has no clue");
            clues.remove_prefix(1);
            add(operations[operation], std::move(cage), {take_number(clues)});
        }
        if (!clues.empty()) fail("there are more clues than cages");
        return std::move(grid_);
    }

    RawGrid unequal() && {
        start_latin();
        if (parts_.back().empty()) parts_.pop_back();
        expect_parts(grid_.side * grid_.side);
        std::set<Places> dots;
        for (const Place cell : rectangle_at({}, grid_.side, grid_.side)) {
            std::string_view item = parts_[cell.row * grid_.side + cell.column];
            if (const int value = take_number(item); value != 0) set_values(grid_, cell, {value}, line_);
            for (const char letter : item) {
                const std::size_t way = std::string_view("URDL").find(letter);
                if (way == std::string_view::npos) fail(in_quotes(item) + " is not made of U, R, D and L");
                const Place other = cell + edge_steps[way];
                if (has_option('a')) dots.insert({std::min(cell, other), std::max(cell, other)});
                if (!has_option('a')) add("greater", {cell, other});
            }
        }
        for (const Places& pair : dots) add("white-dot", pair);
        if (has_option('a')) add("negative-difference");
        return std::move(grid_);
    }

    RawGrid towers() && {
        start_latin();
        const int side = grid_.side;
        const std::vector<std::string_view> clues = parts_between(parts_[0], '/');
        if (std::ssize(clues) != 4 * side || parts_.size() > 2)
            fail(fmt::format("expected {} clues, and perhaps a grid", 4 * side));
        for (int i = 0; i < 4 * side; ++i) {
            const std::array places{Place{-1, i % side}, Place{side, i % side}, Place{i % side, -1},
                                    Place{i % side, side}};
            if (!clues[i].empty())
                add("skyscraper", line_beside(places[i / side], side, line_),
                    {whole_number(clues[i], line_)});
        }
        if (parts_.size() == 2) add_givens(parts_[1]);
        return std::move(grid_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw VariantError(line_, "in the game ID, " + cause);
    }

    [[nodiscard]] int take_number(std::string_view& text) const {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        const int number = whole_number(digits.empty() ? text : digits, line_);
        text.remove_prefix(digits.size());
        return number;
    }

    /// A `d` and the letter after it are the difficulty.
    [[nodiscard]] bool has_option(char letter) const {
        for (std::size_t i = 0; i < parameters_.size(); i += parameters_[i] == 'd' ? 2 : 1) {
            if (parameters_[i] == letter) return true;
        }
        return false;
    }

    void start(int side) { grid_ = blank_grid(side, line_, GridFormat::tatham); }

    void start_latin() {
        start(take_number(parameters_));
        add("no-boxes");
    }

    void add(std::string_view rule, Places cells = {}, std::vector<int> numbers = {}) {
        grid_.rules.add(make_rule(rule, std::move(cells), std::move(numbers)), line_);
    }

    void expect_parts(int count) const {
        if (std::ssize(parts_) != count)
            fail(fmt::format("commas part {}, and {} were expected", counted(parts_.size(), "item"), count));
    }

    /// A number for each cell. A letter skips cells, which get 0.
    [[nodiscard]] std::vector<int> numbers_in(std::string_view text) const {
        std::vector<int> numbers;
        while (!text.empty() && numbers.size() <= grid_.cells.size()) {
            if (is_lower(text[0])) numbers.resize(numbers.size() + text[0] - 'a' + 1);
            if (is_lower(text[0]) || text[0] == '_') {
                text.remove_prefix(1);
            } else {
                numbers.push_back(take_number(text));
            }
        }
        if (numbers.size() != grid_.cells.size())
            fail(fmt::format("a grid does not have {} cells", grid_.cells.size()));
        return numbers;
    }

    void add_givens(std::string_view text) {
        const std::vector<int> values = numbers_in(text);
        for (int cell = 0; cell < std::ssize(values); ++cell) {
            if (values[cell] != 0)
                set_values(grid_, {cell / grid_.side, cell % grid_.side}, {values[cell]}, line_);
        }
    }

    /// For the edges within rows, then for those within columns, and for a last one: whether it is open.
    [[nodiscard]] std::vector<bool> open_edges(std::string_view text, Game game) const {
        const std::size_t count = 2 * grid_.side * (grid_.side - 1) + 1;
        std::vector<bool> is_open;
        while (!text.empty()) {
            const char mark = text[0];
            text.remove_prefix(1);
            if (mark != '_' && (!is_lower(mark) || (game == Game::keen && mark >= 'y')))
                fail(in_quotes({&mark, 1}) + " is no run of edges");
            int repeats = game == Game::keen && !text.empty() && is_digit(text[0]) ? take_number(text) : 1;
            for (; repeats > 0 && is_open.size() <= count; --repeats) {
                is_open.resize(is_open.size() + (mark == '_' ? 0 : std::min(mark - 'a' + 1, 25)), true);
                if (mark != 'z') is_open.push_back(false);
            }
        }
        if (is_open.size() != count) fail("the walls do not fit the grid");
        return is_open;
    }

    [[nodiscard]] std::vector<Places> walled_groups(std::string_view text, Game game) const {
        const int side = grid_.side;
        const std::vector<bool> is_open = open_edges(text, game);
        std::vector<int> leaders(side * side);
        std::iota(leaders.begin(), leaders.end(), 0);
        const auto leader = [&](int cell) {
            while (leaders[cell] != cell) cell = leaders[cell] = leaders[leaders[cell]];
            return cell;
        };
        for (int edge = 0; edge < side * (side - 1); ++edge) {
            const int line = edge / (side - 1);
            const int along = edge % (side - 1);
            if (is_open[edge]) leaders[leader(line * side + along)] = leader(line * side + along + 1);
            if (is_open[edge + side * (side - 1)])
                leaders[leader(along * side + line)] = leader((along + 1) * side + line);
        }
        for (int cell = 0; cell < side * side; ++cell) leaders[cell] = leader(cell);
        return cells_by_label(leaders, side);
    }

    void add_killer_cages(std::string_view walls, std::string_view totals) {
        const std::vector<int> numbers = numbers_in(totals);
        for (Places& cage : walled_groups(walls, Game::solo)) {
            std::vector<int> total;
            for (const auto [row, column] : cage) {
                if (numbers[row * grid_.side + column] != 0)
                    total.push_back(numbers[row * grid_.side + column]);
            }
            add("cage", std::move(cage), std::move(total));
        }
    }

    std::string_view parameters_;
    std::vector<std::string_view> parts_;
    std::size_t line_;
    RawGrid grid_;
};

/// `3x3#123456789`
bool is_seeded_id(std::string_view id) {
    const std::size_t mark = id.find('#');
    return mark != std::string_view::npos && is_digit(id[0]) && mark <= 8 &&
           std::ranges::all_of(id.substr(0, mark), is_alphanumeric) &&
           std::ranges::any_of(id.substr(0, mark), is_lower) &&
           parse_integer<std::uint64_t>(id.substr(mark + 1));
}

}  // namespace

bool is_tatham_id(std::string_view line) {
    const std::string id = game_id_in(line);
    return game_of(id) || is_seeded_id(id);
}

RawGrid read_tatham_id(std::string_view line, std::size_t number) {
    const std::string id = game_id_in(line);
    const std::optional<Game> game = game_of(id);
    if (!game)
        throw VariantError(
            number, "this game ID holds only a random seed; use the one with a colon, from Game > Specific");
    GameIdReader reader(id, number);
    if (game == Game::solo) return std::move(reader).solo();
    if (game == Game::keen) return std::move(reader).keen();
    return game == Game::unequal ? std::move(reader).unequal() : std::move(reader).towers();
}

}  // namespace puzzlesat::formats
