#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "formats/puzzle_source.hpp"
#include "formats/saved_puzzles.hpp"
#include "formats/variant/lz_string.hpp"
#include "harness/catch.hpp"
#include "harness/repeated.hpp"
#include "harness/sudokus.hpp"
#include "harness/variants.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

std::string empty_4x4() {
    return "....\n....\n....\n....\n";
}

Entry only_variant(const std::string& text, const Settings& settings = {}) {
    std::vector<Entry> entries = read_all(text, settings);
    CAPTURE(text);
    REQUIRE(entries.size() == 1);
    return std::move(entries[0]);
}

/// Its rules in words, between semicolons; or the error.
std::string rules_read(const std::string& text, const Settings& settings = {}) {
    const Entry entry = only_variant(text, settings);
    if (!entry.puzzle) return entry.error;
    std::vector<std::string> rules;
    if (const auto* variant = entry.puzzle->as<VariantGrid>()) {
        for (const Rule& rule : variant->board().rules()) rules.push_back(rule.text());
    }
    return fmt::to_string(fmt::join(rules, "; "));
}

std::string fpuzzles_with(std::string_view fields, std::string_view first_cell = "{}") {
    return fmt::format(
        R"({{"size": 4, "grid": [[{},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}],[{{}},{{}},{{}},{{}}]], {}}})",
        first_cell, fields);
}

std::string beside_a_grid(std::string_view fields) {
    return fmt::format(R"({{"grid": [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], {}}})", fields);
}

std::string link_to(const std::string& json) {
    return "https://sudokupad.app/fpuzzles" + lz_pack(json);
}

using Readings = std::vector<std::pair<std::string, std::string>>;

}  // namespace

TEST_CASE("each rule means what the manual says") {
    const std::string solution = "123456 456123 231564 564231 312645 645312";
    const Readings holds_and_not{
        {"cage 7: r1c1 r1c2 r2c1", "cage 6: r1c2 r2c5 r3c1"},
        {"sum 6: r1c2 r2c5 r3c1", "sum 7: r1c2 r2c5 r3c1"},
        {"multiply 24: r1c2-r1c4", "multiply 12: r1c2-r1c4"},
        {"subtract 3: r1c1 r2c1", "divide 3: r1c1 r2c1"},
        {"arrow: r1c3 r1c2 r1c1", "arrow: r1c1 r1c2 r1c3"},
        {"pill-arrow 2: r1c1 r1c2 r2c2 r2c3 r3c3", "pill-arrow 2: r1c2 r1c1 r2c2 r2c3 r3c3"},
        {"double-arrow: r1c1-r1c4", "double-arrow: r1c1-r1c3"},
        {"region-sum: r1c2 r1c3 r2c4 r1c4", "region-sum: r1c2-r1c4"},
        {"zipper: r1c1 r1c3 r1c2", "zipper: r1c1-r1c3"},
        {"little-killer 6: r1c2 r2c1", "little-killer 7: r1c2 r2c1"},
        {"sandwich 0: r2c1-r2c6", "sandwich 0: r1c1-r1c6"},
        {"x-sum 16: r2c1-r2c6", "x-sum 16: r2c6-r2c1"},
        {"skyscraper 3: r2c1-r2c6", "skyscraper 3: r2c6-r2c1"},
        {"slow-thermo: r2c5 r3c1 r3c2", "thermo: r2c5 r3c1 r3c2"},
        {"palindrome: r1c2 r2c2 r3c1", "palindrome: r1c2 r2c2 r3c2"},
        {"renban: r3c1-r3c3", "renban: r2c2-r2c4"},
        {"nabner: r1c1 r1c3 r1c5", "nabner: r1c1 r1c3 r1c2"},
        {"whisper: r1c1 r2c1", "whisper 4: r1c1 r2c1"},
        {"between: r1c3-r1c1", "between: r1c3 r1c1 r1c2"},
        {"lockout 2: r1c1 r2c1 r1c3", "lockout 2: r1c1-r1c3"},
        {"entropic: r1c1 r1c3 r1c5", "entropic: r1c1 r1c2"},
        {"modular: r1c1-r1c6", "modular: r1c1 r2c1"},
        {"black-dot: r1c1 r1c2", "black-dot: r1c2 r1c3"},
        {"v: r1c2 r1c3", "x: r1c2 r1c3"},
        {"r1c1 < r1c2 < r2c2", "r1c1 > r1c2"},
        {"maximum: r2c2 r2c3", "maximum: r2c2"},
        {"quadruple 1 5: r1c1 r1c2 r2c1 r2c2", "quadruple 1 1: r1c1 r1c2 r2c1 r2c2"},
        {"same-values: r1c1-r1c3 r3c1-r3c3", "clone: r1c1-r1c3 r3c1-r3c3"},
        {"column-index: r2c1", "column-index: r3c1"},
        {"row-index: r1c1", "row-index: r3c1"},
    };
    std::string cells = solution;
    std::erase(cells, ' ');
    for (const auto& [kept, broken] : holds_and_not) {
        for (const std::string& rule : {kept, broken}) {
            const Entry entry = only_variant(fmt::format("{}\n{}\n", std::string(36, '.'), rule));
            CAPTURE(rule, entry.error);
            REQUIRE(entry.puzzle);
            CHECK(entry.puzzle->broken_rule(as_assignment(values_of(cells))).has_value() == (rule == broken));
        }
    }
}

TEST_CASE("every rule reads back from every form that show writes") {
    const Format& format = find_kind("sudoku")->format;
    for (const RuleType* type : all_rule_types()) {
        if (type->post == nullptr) continue;
        Random random(hash_of(type->name));
        const Box box = type->name == "entropic" ? Box{2, 3} : Box{2, 2};
        const std::vector<int> solution = as_ints(random_solution(box, random));
        Grid grid{box, Alphabet::decimal, solution};
        std::fill_n(grid.givens.begin(), box.side() * box.side() * 4 / 5, 0);
        grid.about = std::make_shared<About>(About{"<b>\"A\" / \u00e9", "", "two\nlines"});
        const Board bare(grid, {});
        const VariantGrid puzzle(Board(
            grid, {random_rule(*type, {bare, solution}, random), make_rule("white-dot", {{0, 0}, {0, 1}})}));
        Json record;
        format.writer.describe(puzzle, record);
        std::vector<std::string> files{record.dump(), svg_with_puzzle(format, puzzle, {})};
        for (const Form form :
             {Form::text, Form::line, Form::grid, Form::archive, Form::fpuzzles, Form::link})
            files.push_back(format.writer.draw(puzzle, {.form = form}));
        for (const std::string& file : files) {
            const std::optional<Entry> entry =
                PuzzleSource(format, LineReader::from_text(file, {"in", 1}), {}).next();
            CAPTURE(file, entry.value().error);
            REQUIRE(entry->puzzle);
            const auto& again = dynamic_cast<const GridPuzzle&>(*entry->puzzle);
            REQUIRE(checked_completions(again) == checked_completions(puzzle));
            REQUIRE(again.grid().about->title == grid.about->title);
        }
    }
}

TEST_CASE("other programs' variants are read as their rules") {
    const Readings readings{
        {fpuzzles_with(
             R"("arrow": [{"cells": ["R1C1"], "lines": [["R1C1","R1C2","R1C3"], ["R1C1","R2C1"]]}])"),
         "arrow: r1c1 r1c2 r1c3; arrow: r1c1 r2c1"},
        {fpuzzles_with(
             R"("diagonal+": true, "diagonal-": false, "killercage": [{"cells": ["R1C1","R1C2"], "value": ""}])"),
         "rising-diagonal; cage: r1c1 r1c2"},
        {fpuzzles_with(R"("sandwichsum": [{"cell": "R5C1", "value": "0"}, {"cell": "R0C2"}])"),
         "sandwich 0: r4c1-r1c1"},
        {fpuzzles_with(
             R"("nonconsecutive": true, "negative": ["ratio"], "ratio": [{"cells": ["R1C1","R1C2"], "value": "3"}])"),
         "black-dot 3: r1c1 r1c2; negative-difference 1; negative-ratio 3"},
        {fpuzzles_with(R"("renban": [{"lines": [["R1C1","R1C2"]]}], "line": [{"lines": [["R1C2","R1C1"]]}])",
                       R"({"value": 9, "parity": "Odd"})"),
         "odd: r1c1; renban: r1c1 r1c2"},
        {".Shape~4x4.LittleKiller~5~R1C2\n# a comment\n.XSum~C2~~6.GreaterThan~R1C1~R2C2~R1C2",
         "little-killer 5: r1c2-r2c1; x-sum 6: r4c2-r1c2; greater: r1c1 r1c2; greater: r2c2 r1c2"},
        {"1...............\n\n.PillArrow~2~R1C2~R1C1~R2C1.Whisper~R3C1~R3C2",
         "pill-arrow 2: r1c1 r1c2 r2c1; whisper 5: r3c1 r3c2"},
        {"2x2x:1o", "diagonal"},
        {beside_a_grid(R"("cages": [{"sum": 3.0, "cells": [[0,0],[0,1]]}])"), "cage 3: r1c1 r1c2"},
        {"3:_aba_3a,s1m3a7m3",
         "no-boxes; subtract 1: r1c1 r2c1; multiply 3: r1c2 r1c3; add 7: r2c2 r2c3 r3c3; multiply 3: r3c1 "
         "r3c2"},
        {"3:a_30,a3", "in:1: in the game ID, the walls do not fit the grid"},
        {"3:0R,0,0,0,0,0,0,0,2U,", "no-boxes; greater: r1c1 r1c2; greater: r3c3 r2c3"},
        {"3a:0R,0L,0,0,0,0,0,0,0,", "no-boxes; white-dot 1: r1c1 r1c2; negative-difference 1"},
        {"3:2///////////3", "no-boxes; skyscraper 2: r1c1-r3c1; skyscraper 3: r3c3-r3c1"},
        {beside_a_grid(
             R"("cages": [{"sum": 3, "cells": [[0,0],[0,1]]}], "antiKnight": true, "title": "Killer")"),
         "cage 3: r1c1 r1c2; anti-knight"},
        {beside_a_grid(R"("cages": [{"target": 2, "op": "/", "cells": [[4,3],[4,4]]}])"),
         "divide 2: r4c3 r4c4; no-boxes"},
        {beside_a_grid(
             R"("kind": ["http://ipuz.org/sudoku/killersudoku#1"], "cages": [{"value": 3, "rect": [3,1,4,1]}])"),
         "cage 3: r1c3 r1c4"},
        {"ipuz(" +
             beside_a_grid(
                 R"("kind": ["http://ipuz.org/sudoku/hypersudoku#1"], "zones": [{"rect": [1,1,2,2]}])") +
             ")",
         "distinct: r2c2 r2c3 r3c2 r3c3"},
        {R"({"n": 4, "rules": ["Anti-King", {"rule": "thermo", "cells": ["r1c1-r1c3"]}]})",
         "anti-king; thermo: r1c1 r1c2 r1c3"},
        {"puzzle;type\n1...............;Windoku\n", "windoku"},
        {"<opensudoku><game data='1000000000000000' diagonal='true'/></opensudoku>", "diagonal"},
        {"Sudoku X\n" + empty_4x4() + "\nKiller Cage,3,R1C1,R1C2\n", "diagonal; cage 3: r1c1 r1c2"},
        {"# rules: anti-knight, anti-king\n" + empty_4x4(), "anti-knight; anti-king"},
    };
    for (const auto& [text, rules] : readings) CHECK(rules_read(text) == rules);

    const std::string jigsaw =
        "region: r1c1 r1c2 r1c3 r2c1; region: r1c4 r2c2 r2c3 r2c4; region: r3c1 r3c2 r3c3 r4c1; region: r3c4 "
        "r4c2 r4c3 r4c4; no-boxes";
    for (const std::string& text :
         {std::string("1............... AAABABBBCCCDCDDD"), empty_4x4() + "\n1112\n1222\n3334\n3444\n",
          std::string("puzzle,regions\n1...............,1112122233343444\n"),
          "[Puzzle]\n" + empty_4x4() + "[Regions]\n1112\n1222\n3334\n3444\n",
          beside_a_grid(R"("regions": [[0,0,0,1],[0,1,1,1],[2,2,2,3],[2,3,3,3]])")})
        CHECK(rules_read(text) == jigsaw);
}

TEST_CASE("a variant that is in doubt is refused with its line and the cause") {
    const Readings causes{
        {empty_4x4() + "diagonal\nsnake: r1c1 r1c2\n", "in:6: there is no rule called 'snake'"},
        {empty_4x4() + "cage 3: r1c1 r1c5\n", "in:5: 'cage 3: r1c1 r1c5': r1c5 is not in the grid"},
        {empty_4x4() + "white-dot: r1c1 r2c2\n", "share an edge"},
        {"diagonal\n" + empty_4x4() + "\n" + empty_4x4(), "no telling which grid"},
        {"puzzlesat-variant 2\n" + empty_4x4(), "puzzlesat-variant 1 only"},
        {fpuzzles_with(R"("snake": [{"cells": ["R1C1"]}])"), "no rule called 'snake'"},
        {fpuzzles_with(R"("line": [{"lines": [["R1C1","R1C2"]]}])"), "--ignore-drawings"},
        {fpuzzles_with(R"("killercage": [{"cells": ["R1C1"], "value": "<3"}])"), "'<3'"},
        {fpuzzles_with(R"("title": "")", R"({"c": "#FF0000"})"), "the colour of r1c1"},
        {"https://sudokupad.app/abc123", "only names a puzzle"},
        {"https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA", "cut short"},
        {".Cage~3~R1C1~R1C2.Regex~x~R1C1", "'Regex'"},
        {"3x3#123456789", "random seed"},
        {std::string(81, '<'), "lead to no total"},
        {beside_a_grid(R"("cages": [{"sum": 3, "cells": [[1,1],[1,2]]}])"), "from 0 or from 1"},
        {beside_a_grid(R"("inequalities": [[[0,0],[0,1]]])"), "does not say what it is"},
        {beside_a_grid(R"("type": "killer")"), "no cells are given"},
    };
    for (const auto& [text, cause] : causes) CHECK_CONTAINS(rules_read(text), cause);
    CHECK(rules_read(fpuzzles_with(R"("line": [{"lines": [["R1C1","R1C2"]]}])"), {{"ignore-drawings", "on"}})
              .empty());
}

TEST_CASE("rules are read as people type them and as scripts write them") {
    const std::string header = "puzzlesat-variant 1\n";
    const Readings readings{
        {empty_4x4() + "thermo: r1c1-r1c3-r2c3\n", "thermo: r1c1 r1c2 r1c3 r2c3"},
        {empty_4x4() + "thermo: r1c1 -> r1c2->r2c3\n", "thermo: r1c1 r1c2 r2c3"},
        {empty_4x4() + "odd: r1c1; even: r2c1\n", "odd: r1c1; even: r2c1"},
        {empty_4x4() + "anti-knight, diagonal\nSource: The Times\nwindoku: off\n", "anti-knight; diagonal"},
        {"Sudoku X\nMonday's\n" + empty_4x4(), "diagonal"},
        {"Grid: A1\n" + empty_4x4() + "# cage 3: r1c1 r1c2\n", ""},
        {header + empty_4x4() + "# thermo: r1c1 r1c2\n# anti-knight\nodd: r1c1 # not r1c2\n", "odd: r1c1"},
        {R"({"n": 4, "rules": "anti-knight"})", "anti-knight"},
        {beside_a_grid(R"("rules": [{"type": "inequality", "operator": "<", "cells": ["r1c1", "r1c2"]}])"),
         "greater: r1c2 r1c1"},
        {beside_a_grid(R"("inequalities": [{"op": "<", "cells": ["r1c1", [0, 1]]}])"), "greater: r1c2 r1c1"},
        {fpuzzles_with(R"("antiknight": 0, "antiking": "No", "nonconsecutive": "False", "diagonal+": 1)"),
         "rising-diagonal"},
        {fpuzzles_with(R"("killercage": [{"cells": ["R1C1","R1C2"], "values": [3]}])"), "cage 3: r1c1 r1c2"},
        {fpuzzles_with(R"("quadruple": [{"cells": ["R1C1","R1C2","R2C1","R2C2"], "value": "1"}])"),
         "quadruple 1: r1c1 r1c2 r2c1 r2c2"},
        {"title,link\nMonday," + link_to(fpuzzles_with(R"("antiking": true)")), "anti-king"},
        {"Source: https://sudokupad.app/abc123\n" + empty_4x4(), ""},
        {".AntiKing # a "
         "remark\n\nhttps://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape%7E4x4.AntiKnight",
         "anti-king; anti-knight"},
    };
    for (const auto& [text, rules] : readings) CHECK(rules_read(text) == rules);
    CHECK(read_all(repeated("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKing\n", 2)).size() ==
          2);

    const Readings givens{
        {fpuzzles_with(R"("title": "")", R"({"value": 1, "given": 0})"), "................"},
        {R"({"kind": ["http://ipuz.org/sudoku#1"], "charset": "BEST", "puzzle": [["B","T",0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]})",
         "14.............."},
        {R"({"kind": ["http://ipuz.org/sudoku#1"], "charset": "0123", "empty": ".", "puzzle": "03.............."})",
         "14.............."},
    };
    for (const auto& [text, cells] : givens) CHECK(read_grid(text).givens == values_of(cells));

    const Grid titled = read_grid(beside_a_grid(R"("title": "Monday", "author": "Ann")"));
    CHECK((titled.about && *titled.about == About{"Monday", "Ann", ""}));
}

TEST_CASE("what may be a rule or a further puzzle is not passed over as a title") {
    const std::string with_cage = empty_4x4() + "cage 3: r1c1 r1c2\n";
    const std::string header = "puzzlesat-variant 1\n";
    const std::string link = link_to(fpuzzles_with(R"("antiking": true)"));
    const Readings causes{
        {empty_4x4() + '#' + std::string(20'000, '=') + "\neven: r1c2\n",
         "in:6: the rule 'even: r1c2' belongs to no puzzle"},
        {header + with_cage + "end\neven: r2c1\n", "in:8: the rule 'even: r2c1' belongs to no puzzle"},
        {empty_4x4() + "white-dot: A1 A2\n", "in:5: in 'white-dot: A1 A2', only numbers and cells"},
        {empty_4x4() + "odd: r1 c1\n", "in:5: in 'odd: r1 c1', only"},
        {empty_4x4() + "cage 3: r1c1 -> r1c3\n", "in:5: an arrow must join cells that touch"},
        {with_cage + "antinight\n", "in:6: there is no rule called 'antinight'"},
        {"antinight\n" + with_cage, "in:1: 'antinight' may be the rule anti-knight, misspelt"},
        {"Anti-Knigth Sudoku\n" + empty_4x4(), "in:1: 'Anti-Knigth Sudoku' may be the rule anti-knight"},
        {"# Monday (diagnal)\n" + empty_4x4(), "may be the rule diagonal"},
        {"non-consecutuve\n" + empty_4x4(), "may be the rule non-consecutive"},
        {"Windokou\n" + empty_4x4(), "may be the rule windoku"},
        {with_cage + "cage #2: 7 r2c1 r2c2\n", "in:6: in 'cage #2"},
        {with_cage + "# anti-knight\n", "in:6: '# anti-knight' may state a rule or switch it off"},
        {header + with_cage + "ANTIKNIGTH\n", "in:7: there is no rule called 'ANTIKNIGTH'"},
        {header + with_cage + "x: 11 12\n", "in:7: in 'x: 11 12', only"},
        {beside_a_grid(R"("rules": [{"type": "inequality", "cells": ["r1c1", "r1c2"]}])"), "needs an \"op\""},
        {beside_a_grid(R"("rules": [{"rule": "sum", "op": "*", "value": 4, "cells": ["r1c1"]}])"),
         "cannot have the operator '*'"},
        {fpuzzles_with(R"("antiknight": "maybe")"), "'antiknight' must be true or false"},
        {fpuzzles_with(R"("description": "Anti-knight applies")"), "--metadata description"},
        {"My puzzle: " + link + '\n' + link, "in:1: the line holds a link or a puzzle beside other text"},
        {"Keen: 3:_aba_3a,s1m3a7m3\n3:_aba_3a,s1m3a7m3\n", "in:1: the line holds a link or a puzzle"},
        {repeated("F<<", 27) + " my killer\n", "in:1: the line holds a link or a puzzle"},
        {"puzzle,link\n1..............2," + link, "the column 'link' holds a puzzle of its own"},
        {".Shape~4x4\n.Shape~6x6\n", "in:2: this Shape differs"},
    };
    for (const auto& [text, cause] : causes) CHECK_CONTAINS(rules_read(text), cause);
    for (const std::string title : {"Windows\n", "Sudoku 1\n", "Midnight\n", "# Diagram 3\n"})
        CHECK(rules_read(title + with_cage) == rules_read(with_cage));
}

TEST_CASE("a variant past a limit is refused while it is read") {
    const std::string many_cells = "at most 100000 cells";
    std::string corners;
    for (int i = 0; i <= 1000; ++i) corners += fmt::format(" r{}c{}", 1 + i / 40, 1 + i % 40);
    const Readings causes{
        {empty_4x4() + "sum 1:" + repeated(" r1c1-r1c255", 400) + " oops", many_cells},
        {beside_a_grid(R"("rules": [{"cells": [)" + repeated(R"("r1c1-r1c255",)", 400) + "0]}]"), many_cells},
        {repeated(".X" + repeated("~R1C1~R1C2", 40), 40) + ".Oops~", many_cells},
        {empty_4x4() + "grid:" + corners, "at most 1000 grids"},
        {"puzzlesat-variant 1\n" + repeated('#' + std::string(1 << 20, '=') + '\n', 5) + "odd: r1c1",
         "at most 4 MiB"},
    };
    for (const auto& [text, cause] : causes) CHECK_CONTAINS(rules_read(text), cause);
}

TEST_CASE("lz-string unpacks what it packs and refuses what is cut short") {
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        std::string text(random.between(1, 400), ' ');
        const int letters = random.between(1, 6);
        for (char& c : text) c = static_cast<char>('a' + random.below(letters));
        const std::string packed = lz_pack(text);
        REQUIRE(lz_unpack_json(packed) == text);
        REQUIRE(!lz_unpack_json(packed.substr(0, packed.size() - std::min<std::size_t>(packed.size(), 5))));
    }
    CHECK(lz_pack(R"({"size":9,)").starts_with("N4IgzglgXgpiBcBO"));
}

}  // namespace puzzlesat::test
