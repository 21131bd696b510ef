// Whatever `show` writes reads back as the same puzzles.

#include <nlohmann/json.hpp>

#include "formats/saved_puzzles.hpp"
#include "harness/catch.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "kinds/kind.hpp"
#include "operations/record.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::test {

namespace {

/// Without the symbols, since a sparse grid is the same puzzle in several.
std::string stated_as_json(const Kind& kind, const Puzzle& puzzle) {
    Json object;
    kind.format.writer.describe(puzzle, object);
    object.erase("symbols");
    return object.dump();
}

std::string shown_as(const Job& job, const std::vector<Entry>& entries) {
    static constexpr std::array<std::string_view, 4> columns{"name", "status", "puzzle", "message"};
    Record record;
    record.shows_puzzle = true;
    std::string text = job.format == OutputFormat::csv ? csv_header(columns) : "";
    for (const Entry& entry : entries) {
        if (job.format == OutputFormat::text && entries.size() > 1) {
            text += (text.empty() ? "" : "\n") + batch_title(job.kind->format, entry.where);
        }
        if (job.format == OutputFormat::json) {
            text += json_line(record_fields(job, entry, record));
        } else if (job.format == OutputFormat::csv) {
            text += csv_line(job, entry, record, columns);
        } else {
            text += plain_form(*job.kind, job.format, false, entry, record);
        }
    }
    return text;
}

void check_every_form(const Kind& kind, const std::vector<Entry>& entries) {
    for (const auto& [format, name] : output_formats) {
        Job job;
        job.kind = &kind;
        job.format = format;
        if (!job.can_write(format) || format == OutputFormat::pdf || format == OutputFormat::html) continue;
        if (format == OutputFormat::fpuzzles || format == OutputFormat::link)
            continue;  // They have no alphabets.
        if (entries.size() > 1 && (format == OutputFormat::svg || format == OutputFormat::dot)) continue;
        const std::string text = shown_as(job, entries);
        INFO(kind.name << " as " << name << '\n' << text.substr(0, 1200));
        const std::vector<Entry> again = read_entries(kind, text);
        for (const Entry& entry : again) {
            INFO(entry.error);
            REQUIRE(entry.error.empty());
        }
        REQUIRE(again.size() == entries.size());
        for (std::size_t i = 0; i < entries.size(); ++i) {
            REQUIRE((stated_as_json(kind, *again[i].puzzle) == stated_as_json(kind, *entries[i].puzzle)));
        }
    }
}

Entry random_board(Box box, Boxes boxes, Random& random) {
    constexpr std::array shares{0, 1, 10, 50, 100};
    Grid grid = random_grid(box, shares[random.next() % shares.size()], random);
    do {
        grid.alphabet = alphabets[random.next() % alphabets.size()].value;
    } while (!can_spell(grid.alphabet, box.side()));
    if (box.side() > 2 && box.side() <= 40 && random.percent(25)) {
        grid.givens.front() = 0;
        grid.marks.resize(grid.givens.size());
        for (std::size_t cell = 0; cell < grid.givens.size(); ++cell) {
            const int low = random.between(1, box.side() - 1);
            if (cell == 0 || (grid.givens[cell] == 0 && random.percent(70)))
                grid.marks[cell] = {low, random.between(low + 1, box.side())};
        }
    }
    if (boxes == Boxes::none) grid.box = {1, box.side()};
    grid.boxes = boxes;
    return {{"in", 1}, std::make_unique<LatinGrid>(grid), {}, {}};
}

Box random_box(int side, Random& random) {
    int rows = random.between(1, side);
    while (side % rows != 0) --rows;
    return {rows, side / rows};
}

}  // namespace

TEST_CASE("grids of every side read back from every form") {
    Random random(5);
    std::vector<int> sides{81, 100, 144, largest_side};
    for (int side = 1; side <= rounds(70); ++side) sides.push_back(side);
    for (const int side : sides) {
        for (int round = 0; round < (side <= 16 ? 12 : 1); ++round) {
            for (const Boxes boxes : {Boxes::present, Boxes::none}) {
                std::vector<Entry> entries;
                entries.push_back(random_board(random_box(side, random), boxes, random));
                CAPTURE(side, round);
                check_every_form(*find_kind(boxes == Boxes::present ? "sudoku" : "latin"), entries);
            }
        }
    }
}

TEST_CASE("batches of grids read back from every form") {
    for (int seed = 0; seed < rounds(400); ++seed) {
        Random random(seed);
        const Boxes boxes = random.percent(50) ? Boxes::present : Boxes::none;
        const int usual_side = random.between(4, 16);
        std::vector<Entry> entries;
        for (int left = random.between(2, 17); left > 0; --left) {
            entries.push_back(random_board(
                random_box(random.percent(80) ? usual_side : random.between(4, 16), random), boxes, random));
        }
        CAPTURE(seed);
        check_every_form(*find_kind(boxes == Boxes::present ? "sudoku" : "latin"), entries);
    }
}

TEST_CASE("puzzles of the other kinds read back from every form, alone and in batches") {
    for (const Kind& kind : all_kinds().subspan(2)) {
        for (int seed = 0; seed < rounds(200); ++seed) {
            Random random(seed);
            std::vector<Entry> entries;
            for (int left = random.between(1, 3); left > 0; --left) {
                const Sample sample = random_sample(kind.name, random);
                entries.push_back(std::move(read_entries(kind, sample.text, sample.settings).at(0)));
            }
            CAPTURE(seed);
            check_every_form(kind, entries);
        }
    }
}

}  // namespace puzzlesat::test
