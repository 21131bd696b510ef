// The constraint strings of Interactive Sudoku Solver: `.Name~argument~argument`.

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/text.hpp"
#include "formats/grid/value_reader.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

struct IssName {
    std::string_view name;
    std::string_view rule;
    bool has_number = false;  ///< Before its cells.
};

/// Those that are one of our rules as they stand.
constexpr auto plain_iss_names = std::to_array<IssName>({
    {"NoBoxes", "no-boxes"},
    {"Windoku", "windoku"},
    {"DisjointSets", "disjoint-groups"},
    {"AntiKing", "anti-king"},
    {"AntiKnight", "anti-knight"},
    {"AntiConsecutive", "non-consecutive"},
    {"StrictXV", "negative-xv"},
    {"AllDifferent", "distinct"},
    {"Sum", "sum", true},
    {"Arrow", "arrow"},
    {"DoubleArrow", "double-arrow"},
    {"Thermo", "thermo"},
    {"Palindrome", "palindrome"},
    {"Renban", "renban"},
    {"RegionSumLine", "region-sum"},
    {"Between", "between"},
    {"Lockout", "lockout", true},
    {"Entropic", "entropic"},
    {"Modular", "modular", true},
    {"Zipper", "zipper"},
    {"SameValues", "same-values", true},
});

/// Those that hold for each two neighbours among their cells.
constexpr auto paired_iss_names = std::to_array<IssName>({{"WhiteDot", "white-dot"},
                                                          {"BlackDot", "black-dot"},
                                                          {"X", "x"},
                                                          {"V", "v"},
                                                          {"GreaterThan", "greater"}});

class IssReader {
public:
    using Arguments = std::span<const std::string_view>;

    IssReader(int side, std::size_t line) : grid_(blank_grid(side, line, GridFormat::iss)), line_(line) {}

    void start_from(RawGrid base) {
        const AlphabetSurvey survey(base);
        const bool has_letters = base.side > 9 && survey.explains(Alphabet::letters);
        const Alphabet alphabet =
            base.stated.alphabet.value_or(has_letters ? Alphabet::letters : survey.choose());
        const ValueGrid read = read_values(std::move(base), survey, alphabet);
        if (!read.raw.fault.empty()) throw VariantError(read.raw.fault_line, read.raw.fault);
        if (read.raw.side != grid_.side)
            fail(fmt::format("the Shape is not that of the {0}x{0} grid", read.raw.side));
        for (int cell = 0; cell < std::ssize(read.cells); ++cell) {
            const Place place{cell / grid_.side, cell % grid_.side};
            if (read.cells[cell] != 0) limit(place, {read.cells[cell]});
            if (!read.marks.empty() && !read.marks[cell].empty()) limit(place, read.marks[cell]);
        }
        grid_.rules = read.raw.rules;
        if (read.raw.stated.box) grid_.stated.set_box(*read.raw.stated.box);
    }

    void read(std::string_view name, Arguments arguments, std::size_t line) {
        line_ = line;
        name_ = name;
        if (name.empty() || name == "Given") return read_givens(arguments);
        if (name == "Shape") return;
        const auto* plain = std::ranges::find(plain_iss_names, name, &IssName::name);
        const auto* paired = std::ranges::find(paired_iss_names, name, &IssName::name);
        if (plain != plain_iss_names.end()) {
            if (plain->has_number)
                return add(plain->rule, cells(rest(arguments)), {number(first(arguments))});
            return add(plain->rule, cells(arguments));
        }
        if (paired != paired_iss_names.end()) return read_pairs(paired->rule, cells(arguments));
        if (!read_special(name, arguments) && !read_outside(name, arguments))
            throw VariantError(line,
                               fmt::format("this version does not read the constraint {}", in_quotes(name)));
    }

    RawGrid finish() && {
        for (const auto& [cell, values] : allowed_) {
            const auto has_parity = [&, &kept = values](int parity) {
                return kept.size() > 1 && std::ssize(kept) == (grid_.side + parity) / 2 &&
                       kept.back() <= grid_.side &&
                       std::ranges::all_of(kept, [&](int value) { return value > 0 && value % 2 == parity; });
            };
            if (has_parity(0) || has_parity(1)) {
                add(has_parity(0) ? "even" : "odd", {cell});
            } else {
                set_values(grid_, cell, values, line_);
            }
        }
        if (!grid_.stated.box && !grid_.rules.has("no-boxes")) add_usual_boxes(grid_);
        return std::move(grid_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw VariantError(line_, name_.empty() ? cause : fmt::format("{}: {}", printable(name_), cause));
    }

    [[nodiscard]] std::string_view first(Arguments arguments) const {
        if (arguments.empty()) fail("an argument is missing");
        return arguments.front();
    }

    static Arguments rest(Arguments arguments) { return arguments.subspan(arguments.empty() ? 0 : 1); }

    [[nodiscard]] int number(std::string_view text) const { return whole_number(text, line_); }

    /// One digit of base 17, from 0.
    [[nodiscard]] int position(char digit) const {
        const std::size_t found = std::string_view("123456789ABCDEFG").find(to_upper(digit));
        if (found == std::string_view::npos) fail(in_quotes({&digit, 1}) + " is no row or column");
        return static_cast<int>(found);
    }

    [[nodiscard]] Place cell(std::string_view text) const {
        if (text.size() != 4 || to_upper(text[0]) != 'R' || to_upper(text[2]) != 'C')
            fail("expected a cell such as R1C2; got " + in_quotes(text));
        return {position(text[1]), position(text[3])};
    }

    [[nodiscard]] Places cells(Arguments arguments) const {
        Places all;
        for (const std::string_view text : arguments) all.push_back(cell(text));
        return all;
    }

    void add(std::string_view rule, Places places = {}, std::vector<int> numbers = {}) {
        grid_.rules.append({{make_rule(rule, std::move(places), std::move(numbers))}, {line_}});
    }

    void limit(Place place, std::vector<int> values) {
        sort_distinct(values);
        std::vector<int>& kept = allowed_.try_emplace(place, values).first->second;
        std::erase_if(kept, [&](int value) { return !std::ranges::binary_search(values, value); });
        if (kept.empty()) fail(place.name() + " is left with no value; a file of constraints is one puzzle");
    }

    void read_givens(Arguments arguments) {
        for (const std::string_view given : arguments) {
            const std::vector<std::string_view> parts = parts_between(given, '_');
            std::vector<int> values;
            for (const std::string_view value : rest(parts)) values.push_back(number(value));
            limit(cell(parts[0]), std::move(values));
        }
    }

    void read_pairs(std::string_view rule, const Places& places) {
        const std::size_t before = grid_.rules.rules.size();
        if (std::ssize(places) > grid_.side * grid_.side) fail("it has more cells than the grid");
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (const Place later : std::span(places).subspan(i + 1)) {
                if (places[i].borders(later)) add(rule, {places[i], later});
            }
        }
        if (grid_.rules.rules.size() == before) fail("no two of its cells share an edge");
    }

    /// A cell that is listed twice counts twice.
    void read_cage(int total, const Places& listed) {
        Places each_once = listed;
        sort_distinct(each_once);
        const bool repeats = each_once.size() < listed.size();
        if (repeats && total != 0) add("sum", listed, {total});
        add("cage", repeats ? each_once : listed,
            total == 0 || repeats ? std::vector<int>() : std::vector{total});
    }

    bool read_special(std::string_view name, Arguments arguments) {
        if (name == "Cage") {
            const int total = number(first(arguments));
            read_cage(total, cells(rest(arguments)));
        } else if (name == "Diagonal") {
            if (arguments.size() != 1 || (arguments[0] != "1" && arguments[0] != "-1"))
                fail("expected 1 or -1");
            add(arguments[0] == "1" ? "rising-diagonal" : "falling-diagonal");
        } else if (name == "StrictKropki") {
            add("negative-difference", cells(arguments));
            add("negative-ratio");
        } else if (name == "Whisper") {
            const std::optional<int> difference = parse_integer(first(arguments));
            add("whisper", cells(difference ? rest(arguments) : arguments), {difference.value_or(5)});
        } else if (name == "PillArrow") {
            Places places = cells(rest(arguments));
            const int head = number(first(arguments));
            std::sort(places.begin(),
                      places.begin() + std::clamp<std::ptrdiff_t>(head, 0, std::ssize(places)));
            add("pill-arrow", std::move(places), {head});
        } else if (name == "Quad") {
            std::vector<int> values;
            for (const std::string_view value : rest(arguments)) values.push_back(number(value));
            add("quadruple", rectangle_at(cell(first(arguments)), 2, 2), std::move(values));
        } else if (name == "Indexing" && (first(arguments) == "R" || first(arguments) == "C")) {
            add(arguments[0] == "R" ? "row-index" : "column-index", cells(rest(arguments)));
        } else if (name == "Jigsaw") {
            read_jigsaw(arguments);
        } else {
            return false;
        }
        return true;
    }

    /// One label of another size marks the cells that lie in no region.
    void read_jigsaw(Arguments arguments) {
        if (arguments.size() != 1 || std::ssize(arguments[0]) != grid_.side * grid_.side)
            fail("expected a label for each cell");
        std::vector<Places> regions = cells_by_label(arguments[0], grid_.side);
        if (std::erase_if(regions, [&](const Places& region) { return std::ssize(region) != grid_.side; }) >
            1)
            fail(fmt::format("several regions do not have {} cells", grid_.side));
        for (Places& region : regions) add("region", std::move(region));
    }

    /// `R3` or `C5`, from the left or the top.
    [[nodiscard]] Places crossing(std::string_view text) const {
        if (text.size() != 2 || (text[0] != 'R' && text[0] != 'C'))
            fail("expected a row or column such as C2; got " + in_quotes(text));
        return line_beside(text[0] == 'R' ? Place{position(text[1]), -1} : Place{-1, position(text[1])},
                           grid_.side, line_);
    }

    bool read_outside(std::string_view name, Arguments arguments) {
        if (name != "Sandwich" && name != "LittleKiller" && name != "XSum" && name != "Skyscraper")
            return false;
        if (arguments.size() > (name == "XSum" || name == "Skyscraper" ? 3 : 2))
            fail("it has too many arguments");
        const std::string_view second = first(rest(arguments));
        if (name == "Sandwich") {
            add("sandwich", crossing(second), {number(arguments[0])});
        } else if (name == "LittleKiller") {
            add("little-killer", diagonal_from(cell(second)), {number(arguments[0])});
        } else {
            Places line = crossing(arguments[0]);
            for (const std::string_view clue : rest(arguments)) {
                if (!clue.empty()) add(name == "XSum" ? "x-sum" : "skyscraper", line, {number(clue)});
                std::ranges::reverse(line);
            }
        }
        return true;
    }

    [[nodiscard]] Places diagonal_from(Place start) const {
        const int last = grid_.side - 1;
        if (start.column == 0) return ray_from(start, {1, 1}, grid_.side);
        if (start.row == 0) return ray_from(start, {1, -1}, grid_.side);
        return ray_from(start, start.column == last ? Place{-1, -1} : Place{-1, 1}, grid_.side);
    }

    RawGrid grid_;
    std::size_t line_;
    std::string_view name_;
    std::map<Place, std::vector<int>> allowed_;
};

int side_of_shape(std::span<const std::string_view> parts, std::size_t line) {
    constexpr int largest = 16;
    const std::vector<std::string_view> sides = parts_between(parts.size() == 2 ? parts[1] : "", 'x');
    const int side = sides.size() == 2 && sides[0] == sides[1] ? parse_integer(sides[0]).value_or(0) : 0;
    if (side < 1 || side > largest)
        throw VariantError(
            line, "this version reads only a Shape that is square, up to 16x16, and has the usual values");
    return side;
}

/// With the constraints that a link holds in its place.
Passage unlinked(const Passage& constraints) {
    Passage passage{{}, constraints.first_line};
    int links = 0;
    for (const std::string_view line : parts_between(constraints.text, '\n')) {
        const std::size_t query = line.find("?q=");
        if (query != std::string_view::npos && ++links > 1)
            throw VariantError(passage.line_at(passage.text.size()),
                               "a file of constraints is one puzzle, and this is its second link");
        passage.text +=
            query == std::string_view::npos ? std::string(line) : percent_decoded(line.substr(query + 3));
        passage.text += '\n';
    }
    return passage;
}

}  // namespace

bool is_iss_link(std::string_view line) {
    return line.find("Interactive-Sudoku-Solver/?q=") != std::string_view::npos;
}

bool is_iss_line(std::string_view line) {
    if (line.starts_with("http")) return is_iss_link(line);
    if (line.size() < 4 || line[0] != '.') return false;
    const std::string_view name = line.substr(1, line.find_first_of("~. \t", 1) - 1);
    const bool is_word = name.empty() || (is_upper(name[0]) && std::ranges::all_of(name, is_alphanumeric));
    return (is_word && line.substr(name.size() + 1).starts_with('~')) || name == "StrictKropki" ||
           std::ranges::count(plain_iss_names, name, &IssName::name) > 0;
}

RawGrid read_iss(const Passage& constraints, std::optional<RawGrid> base) {
    const Passage passage = unlinked(constraints);
    std::vector<std::pair<std::string, std::size_t>> items;  // Each with its line.
    LineCounter lines(passage);
    std::optional<int> shape;
    for (const std::string_view item : split_words(passage.text, ".")) {
        std::string text(item);
        std::erase_if(text, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
        const std::size_t line = lines.line_at(item.data() - passage.text.data());
        if (text.starts_with("Shape~")) {
            const int side = side_of_shape(parts_between(text, '~'), line);
            if (shape.value_or(side) != side)
                throw VariantError(line, "this Shape differs from the one before it");
            shape = side;
        }
        if (!text.empty()) items.emplace_back(std::move(text), line);
    }
    IssReader reader(shape.value_or(base ? base->side : 9), base            ? base->line
                                                            : items.empty() ? passage.first_line
                                                                            : items.front().second);
    if (base) reader.start_from(std::move(*base));
    for (const auto& [text, line] : items) {
        const std::vector<std::string_view> parts = parts_between(text, '~');
        reader.read(parts[0], std::span(parts).subspan(1), line);
    }
    return std::move(reader).finish();
}

}  // namespace puzzlesat::formats
