#include "puzzlesat/sudoku.hpp"

#include <utility>

#include "api/bridge.hpp"
#include "formats/puzzle_source.hpp"
#include "kinds/kind.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "solve/run.hpp"

namespace puzzlesat::api {

namespace {

Entry only_entry(const Kind& kind, std::string_view text) {
    PuzzleSource source(kind.format, LineReader::from_text(std::string(text), {"<text>", 1}), {});
    std::optional<Entry> entry = source.next();
    if (!entry) throw UserError("the text holds no puzzle");
    if (!entry->puzzle) throw UserError(entry->error);
    if (const std::optional<Entry> further = source.next())
        throw InputError(further->where, "the text goes on after its puzzle");
    return std::move(*entry);
}

}  // namespace

SudokuResult solve_sudoku(std::string_view text, const Options& options) {
    return with_public_errors([&] {
        const Kind& kind = *find_kind("sudoku");
        Entry entry = only_entry(kind, text);
        const Puzzle& puzzle = *entry.puzzle;
        solve::Result found =
            run(make_plan(inner_options(options), kind, &puzzle), puzzle, resources_for(options));

        const Box box = dynamic_cast<const GridPuzzle&>(puzzle).grid().box;
        SudokuResult result{{}, box.rows, box.columns, {}, std::move(entry.warnings)};
        if (found.status == solve::Status::unknown) result.reason = std::move(found.message);
        if (found.solution) {
            result.line = kind.format.writer.draw(puzzle, {.form = Form::line, .solution = &*found.solution});
            result.line.pop_back();
            result.status = Status::solved;
            result.solution = {as_ints(*found.solution)};
            result.solution_count = 1;
        } else if (found.status == solve::Status::unsatisfiable) {
            result.status = Status::unsatisfiable;
            result.is_complete = true;
        }
        return result;
    });
}

}  // namespace puzzlesat::api
