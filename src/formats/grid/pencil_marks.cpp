#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/layouts.hpp"

namespace puzzlesat::formats {

namespace {

using Groups = std::vector<std::string_view>;

Groups groups_of(const Line& line) {
    return split_words(std::string_view(line.text).substr(0, line.text.find('#')), " \t|:,;\"[]{}()");
}

/// How one grid writes its groups.
struct Notation {
    int side = 0;
    bool has_slashes = false;
    bool allows_blanks = false;
    bool zero_is_value = false;

    /// Nothing if the text is no group. SudoCue puts `u` before what the player entered.
    [[nodiscard]] std::optional<std::vector<Symbol>> symbols_in(std::string_view group) const {
        if (side <= 9 && group.size() == 2 && to_upper(group[0]) == 'U') group.remove_prefix(1);
        std::vector<Symbol> symbols;
        if (has_slashes || side > largest_run_together_side) {
            for (const std::string_view word : split_words(group, "/"))
                symbols.push_back(Symbol::from_text(word).value_or(Symbol('/')));
        } else {
            for (const char c : group) symbols.emplace_back(c);
            const auto by_text = [](const Symbol& symbol) { return symbol.text().front(); };
            if (!allows_blanks &&
                std::ranges::adjacent_find(symbols, std::greater_equal(), by_text) != symbols.end())
                return std::nullopt;
        }
        const auto is_value = [&](Symbol symbol) {
            const bool is_blank = symbol.is('0') ? !zero_is_value : looks_blank(symbol, side);
            return is_blank ? allows_blanks && symbols.size() == 1 : is_plausible(symbol, side);
        };
        if (symbols.empty() || !std::ranges::all_of(symbols, is_value)) return std::nullopt;
        return symbols;
    }

    [[nodiscard]] bool reads(const Groups& groups) const {
        return std::ranges::all_of(groups,
                                   [&](std::string_view group) { return symbols_in(group).has_value(); });
    }
};

bool has_slash(const Groups& groups) {
    return std::ranges::any_of(
        groups, [](std::string_view group) { return group.find('/') != std::string_view::npos; });
}

/// Whether some group can be nothing but several candidates: from a side of 10 on, `12` is a number.
bool shows_marks(const Groups& groups, int side, const Stated& stated) {
    if (has_slash(groups)) return true;
    const Alphabet alphabet = stated.alphabet.value_or(Alphabet::decimal);
    const bool has_numbers = can_spell(alphabet, side) && spell(alphabet, side).size() > 1;
    return side <= largest_run_together_side && std::ranges::any_of(groups, [&](std::string_view group) {
               const bool is_number = has_numbers && group.size() == 2 && parse_integer(group);
               return group.size() > 1 && !is_number;
           });
}

/// `lines` has the line of each row, or of all.
RawGrid marked_grid(const Groups& groups, const Notation& notation, std::vector<std::size_t> lines) {
    RawGrid grid;
    grid.format = GridFormat::candidates;
    grid.line = lines.front();
    grid.side = notation.side;
    grid.run_together = !notation.has_slashes;
    if (lines.size() > 1) grid.row_lines = std::move(lines);
    for (int cell = 0; cell < std::ssize(groups); ++cell) {
        const auto symbols = notation.symbols_in(groups[cell]);
        if (!symbols) {
            return RawGrid::faulty(grid.line_of(cell),
                                   fmt::format("{} at {} is no rising group of candidates",
                                               in_quotes(groups[cell]), cell_name(cell, grid.side)));
        }
        grid.cells.push_back(symbols->size() == 1 ? symbols->front() : Symbol('.'));
        for (std::size_t i = 0; i < symbols->size() && symbols->size() > 1; ++i)
            grid.marks.push_back({cell, (*symbols)[i]});
    }
    return grid;
}

/// A run of nine places for each cell of a 9x9, each holding its own digit or a blank.
std::optional<RawGrid> read_places(const Line& line) {
    constexpr int side = 9;
    if (line.tokens.size() != 1 || line.tokens.front().size() != std::size_t{side} * side * side)
        return std::nullopt;
    const std::string& text = line.tokens.front();
    std::vector<std::string> runs(std::size_t{side} * side);
    for (int at = 0; at < std::ssize(text); ++at) {
        if (text[at] == '1' + at % side) {
            runs[at / side] += text[at];
        } else if (text[at] != '.' && text[at] != '0') {
            return std::nullopt;
        }
    }
    if (std::ranges::count(runs, "") > 0) return std::nullopt;
    return marked_grid({runs.begin(), runs.end()}, {side}, {line.number});
}

class MarkFinder {
public:
    MarkFinder(LineWindow& window, const GridRequest& request, const Stated& stated)
        : window_(window),
          stated_(stated),
          is_named_(request.format == GridFormat::candidates),
          least_side_(request.boxes == Boxes::none || stated.side ? 2 : smallest_boxed_side) {}

    std::optional<FoundGrid> find() {
        const Groups first = groups_of(*window_.peek());
        const int count = static_cast<int>(first.size());
        const std::optional<int> root = side_of(count);
        if (root >= least_side_ && stated_.side.value_or(*root) == root &&
            notation(*root, first).reads(first)) {
            if (!shows_marks(first, *root, stated_)) return std::nullopt;
            RawGrid grid = marked_grid(first, notation(*root, first), {window_.peek()->number});
            return FoundGrid{std::move(grid), 1};
        }
        if (count < least_side_ || count > largest_side || stated_.side.value_or(count) != count)
            return std::nullopt;
        return reads_as_row(first, count) ? find_rows(count) : std::nullopt;
    }

private:
    [[nodiscard]] Notation notation(int side, const Groups& groups) const {
        const bool zero_is_value = stated_.alphabet ? spell(*stated_.alphabet, 1) == "0"
                                                    : side == hex_side && !stated_.zero_is_blank;
        return {side, has_slash(groups), is_named_, zero_is_value};
    }

    /// A row without a slash may still be of a grid that has them.
    [[nodiscard]] bool reads_as_row(const Groups& row, int side) const {
        Notation with_slashes = notation(side, row);
        with_slashes.has_slashes = true;
        return (is_named_ || std::ranges::count(row, "0") <= 1) &&
               (notation(side, row).reads(row) || with_slashes.reads(row));
    }

    std::optional<FoundGrid> find_rows(int side) {
        Groups all;
        std::vector<std::size_t> rows;
        std::vector<std::size_t> lines;
        std::optional<RawGrid> fault;
        int strange_rows = 0;
        for (std::size_t at = 0; std::ssize(rows) < side; ++at) {
            if (!rows.empty()) at = next_row(at);
            const Line* line = window_.peek(at);
            if (line == nullptr) break;
            const Groups row = groups_of(*line);
            strange_rows += reads_as_row(row, side) ? 0 : 1;
            if (strange_rows > 1) return std::nullopt;
            if (std::ssize(row) != side && !fault) {
                fault =
                    RawGrid::faulty(line->number, fmt::format("row {} has {}, expected {}", rows.size() + 1,
                                                              counted(row.size(), "cell"), side));
            }
            all.insert(all.end(), row.begin(), row.end());
            rows.push_back(at);
            lines.push_back(line->number);
        }
        // One odd group in an odd row is rather a slip in an ordinary grid.
        const auto is_long = [](std::string_view group) { return group.size() > 1; };
        if (!shows_marks(all, side, stated_) ||
            ((strange_rows > 0 || fault) && std::ranges::count_if(all, is_long) < side))
            return std::nullopt;
        if (!fault && std::ssize(rows) < side) {
            fault = RawGrid::faulty(
                lines.back(), fmt::format("the grid has {}, expected {}", counted(rows.size(), "row"), side));
        }
        FoundGrid found{fault ? *fault : marked_grid(all, notation(side, all), lines), rows.back() + 1};
        if (found.grid.fault.empty()) found.grid.stated.box = drawn_box(window_, rows);
        return found;
    }

    std::size_t next_row(std::size_t from) {
        std::size_t at = window_.next_content(from);
        while (window_.peek(at) != nullptr && window_.peek(at)->kind == Line::Kind::filler)
            at = window_.next_content(at + 1);
        return at;
    }

    LineWindow& window_;
    const Stated& stated_;
    bool is_named_;
    int least_side_;
};

}  // namespace

std::optional<FoundGrid> read_pencil_marks(LineWindow& window, const GridRequest& request,
                                           const Stated& stated) {
    const Line& line = *window.peek();
    if (request.wanted == Wanted::solutions || line.kind == Line::Kind::filler) return std::nullopt;
    if (auto grid = stated.side.value_or(9) == 9 ? read_places(line) : std::nullopt)
        return FoundGrid{std::move(*grid), 1};
    if (line.tokens.size() == 1 && line.tokens.front().size() == line.text.size()) return std::nullopt;
    return MarkFinder(window, request, stated).find();
}

}  // namespace puzzlesat::formats
