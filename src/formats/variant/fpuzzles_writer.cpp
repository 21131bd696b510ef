#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/format.hpp"
#include "formats/variant/fpuzzles.hpp"

namespace puzzlesat::formats {

namespace {

std::string fpuzzles_name(Place cell) {
    return fmt::format("R{}C{}", cell.row + 1, cell.column + 1);
}

Json fpuzzles_names(std::span<const Place> cells) {
    Json names = Json::array();
    for (const Place cell : cells) names.push_back(fpuzzles_name(cell));
    return names;
}

class FpuzzlesWriter {
public:
    explicit FpuzzlesWriter(const Board& board) : board_(board) {
        const About about = board.grid().about ? *board.grid().about : About();
        puzzle_["size"] = board.side();
        if (!about.title.empty()) puzzle_["title"] = about.title;
        if (!about.author.empty()) puzzle_["author"] = about.author;
        puzzle_["ruleset"] = "";
        write_cells();
        std::string prose = about.prose;
        if (prose.empty())
            prose = fmt::format("Put the digits 1 to {} once in each row{}.", board.side(),
                                board.grid().boxes == Boxes::present ? ", column and box" : " and column");
        for (const Rule& rule : board.rules()) {
            const bool has_key = write_rule(rule);
            if (!has_key) {
                puzzle_[own_fpuzzles_key].push_back(rule.text());
                draw(rule, own_fpuzzles_key);
            }
            const std::string meaning = fmt::format(fmt::runtime(rule.type->meaning), rule.number());
            const bool needs_saying =
                about.prose.empty() || !has_key || (rule.is_clue() && rule.cells.empty());
            if (needs_saying && prose.find(meaning) == std::string::npos) prose += '\n' + meaning;
        }
        puzzle_["ruleset"] = prose;
    }

    std::string text(const Assignment* solution) && {
        if (solution != nullptr) puzzle_["solution"] = *solution;
        return puzzle_.dump(-1, ' ', true, Json::error_handler_t::replace);
    }

private:
    void write_cells() {
        const Grid& grid = board_.grid();
        const bool has_usual_boxes = grid.boxes == Boxes::present && grid.box == squarest_box(grid.side());
        for (const Place place : board_.cells()) {
            const int index = board_.index(place);
            Json cell = Json::object();
            if (grid.givens[index] != 0) cell = {{"value", grid.givens[index]}, {"given", true}};
            // SudokuPad shows only the second list.
            if (!grid.marks.empty() && !grid.marks[index].empty()) {
                for (const char* key : {"givenPencilMarks", "centerPencilMarks"})
                    cell[key] = grid.marks[index];
            }
            if (!has_usual_boxes)
                cell["region"] = board_.region_of(place) < 0 ? Json() : Json(board_.region_of(place));
            puzzle_["grid"][place.row].push_back(std::move(cell));
        }
    }

    [[nodiscard]] std::set<int> numbers_of(std::string_view name) const {
        std::set<int> numbers;
        for (const Rule& rule : board_.rules()) {
            if (rule.is(name)) numbers.insert(rule.number());
        }
        return numbers;
    }

    /// False if the format has no way to say it.
    bool write_rule(const Rule& rule) {
        const auto* key = std::ranges::find(fpuzzles_keys, rule.type->name, &FpuzzlesKey::rule);
        if (key != fpuzzles_keys.end()) return write_keyed(rule, *key);
        if (rule.is("region") && board_.grid().boxes == Boxes::present)
            return write_rule(make_rule("distinct", rule.cells));
        if (rule.is("diagonal"))
            return write_rule(make_rule("rising-diagonal")) && write_rule(make_rule("falling-diagonal"));
        if (rule.is("greater")) return write_rule(make_rule("thermo", {rule.cells[1], rule.cells[0]}));
        if (rule.is("windoku")) {
            for (const Figure& window : rule.type->draw(rule, board_))
                write_rule(make_rule("distinct", window.places));
        } else if (rule.is("x") || rule.is("v")) {
            puzzle_["xv"].push_back(
                {{"cells", fpuzzles_names(rule.cells)}, {"value", rule.is("x") ? "X" : "V"}});
        } else if (rule.is("clone")) {
            const std::span cells(rule.cells);
            puzzle_["clone"].push_back({{"cells", fpuzzles_names(cells.first(cells.size() / 2))},
                                        {"cloneCells", fpuzzles_names(cells.last(cells.size() / 2))}});
        } else if (rule.is("arrow") || rule.is("pill-arrow")) {
            const Figures parts = rule.type->draw(rule, board_);
            puzzle_["arrow"].push_back({{"lines", Json::array({fpuzzles_names(parts[0].places)})},
                                        {"cells", fpuzzles_names(parts[1].places)}});
        } else {
            return !rule.is_clue() || write_negative(rule);
        }
        return true;
    }

    bool write_negative(const Rule& rule) {
        const std::set<int> ratios = numbers_of("black-dot");
        if (rule.is("negative-xv")) {
            puzzle_["negative"].push_back("xv");
        } else if (rule.is("negative-ratio") &&
                   numbers_of("negative-ratio") == (ratios.empty() ? std::set{2} : ratios)) {
            puzzle_["negative"].push_back("ratio");
        } else if ((rule.is("negative-difference") && rule.number() == 1) ||
                   (rule.is("non-consecutive") && ratios.empty() && numbers_of("white-dot").empty())) {
            puzzle_["nonconsecutive"] = true;
        } else {
            return false;
        }
        return true;
    }

    bool write_keyed(const Rule& rule, const FpuzzlesKey& key) {
        using enum FpuzzlesKey::Layout;
        const Numbers& numbers = rule.type->numbers;
        const bool has_usual_number =
            numbers.usual != nullptr && rule.number() == numbers.usual(board_.side());
        if (rule.is("modular") && !has_usual_number) return false;
        Json clue = Json::object();
        if (key.layout == cells) clue["cells"] = fpuzzles_names(rule.cells);
        if (key.layout == lines) clue["lines"].push_back(fpuzzles_names(rule.cells));
        if (key.layout == outside) clue["cell"] = fpuzzles_name(rule.type->draw(rule, board_)[0].places[0]);
        if (rule.is("little-killer")) {
            const Places ends = rule.type->draw(rule, board_)[0].places;
            clue["cell"] = fpuzzles_name(ends[0]);
            clue["direction"] = std::string{ends[1].row > ends[0].row ? 'D' : 'U',
                                            ends[1].column > ends[0].column ? 'R' : 'L'};
        }
        if (rule.is("quadruple")) {
            clue["values"] = rule.numbers;
        } else if (!rule.numbers.empty() && (!has_usual_number || rule.is("lockout"))) {
            clue["value"] = std::to_string(rule.number());
        }
        Json& field = puzzle_[key.key];
        if (key.layout == flag) {
            field = true;
        } else if (key.layout == cell) {
            for (const Place place : rule.cells) field.push_back({{"cell", fpuzzles_name(place)}});
        } else {
            field.push_back(std::move(clue));
        }
        if (!key.is_drawn) draw(rule, key.key);
        return true;
    }

    void draw(const Rule& rule, std::string_view origin) {
        for (const Figure& figure : rule.type->draw != nullptr ? rule.type->draw(rule, board_) : Figures()) {
            if (figure.shape != Figure::Shape::shade) draw(figure, origin);
            for (const Place cell : figure.shape == Figure::Shape::shade ? figure.places : Places())
                draw({Figure::Shape::square, {cell}, figure.colour, 1}, origin);
        }
    }

    void draw(const Figure& figure, std::string_view origin) {
        using enum Figure::Shape;
        const Json cells = fpuzzles_names(figure.places);
        Json drawing{{"cells", cells}, {"outlineC", figure.colour}, {"fontC", "#000000"}};
        std::string_view key = "cage";
        if (figure.shape == line) {
            key = "line";
            drawing = {{"lines", Json::array({cells})}, {"outlineC", figure.colour}, {"width", figure.size}};
        } else if (figure.shape != cage && figure.shape != walls) {
            key = figure.shape == disc ? "circle" : "rectangle";
            drawing["baseC"] = figure.colour;
            if (!figure.outline.empty()) drawing["outlineC"] = figure.outline;
            for (const char* measure : {"width", "height"})
                drawing[measure] = figure.shape == diamond ? 0.55 : figure.size;
            if (figure.shape == diamond) drawing["angle"] = 45;
        }
        if (!figure.text.empty()) drawing["value"] = figure.text;
        drawing["fromConstraint"] = origin;
        puzzle_[key].push_back(std::move(drawing));
    }

    const Board& board_;
    Json puzzle_;
};

}  // namespace

std::string as_fpuzzles(const Board& board, const Assignment* solution) {
    if (board.overlaps()) throw Refusal("the f-puzzles format has no grids that overlap");
    return FpuzzlesWriter(board).text(solution);
}

}  // namespace puzzlesat::formats
