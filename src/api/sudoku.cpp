#include "puzzlesat/sudoku.hpp"

#include <utility>

#include "api/bridge.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/opening.hpp"
#include "puzzles/sudoku/kind.hpp"
#include "workflows/answers.hpp"

namespace puzzlesat::api {

namespace {

Entry only_entry(const Kind& kind, std::string_view text) {
    const auto reader = open_puzzles(kind, LineReader::from_text(std::string(text), {"<text>", 1}), {});
    std::optional<Entry> entry = reader->next();
    if (!entry) throw UserError("the text holds no puzzle");
    if (!entry->puzzle) throw UserError(entry->error);
    if (const std::optional<Entry> further = reader->next())
        throw InputError(further->where, "the text goes on after its puzzle");
    return std::move(*entry);
}

Record answer_to(const Puzzle& puzzle, const Config& config, const Resources& resources) {
    if (puzzle.contradiction({})) return Record::with_status(puzzlesat::Status::unsatisfiable);
    try {
        if (std::optional<Record> record = ask_kernel(puzzle, {}, config, resources))
            return std::move(*record);
    } catch (const Stopped& stop) {
        return Record::with_status(puzzlesat::Status::unknown, stop.what());
    }
    return find_solution(puzzle, puzzle.model(Use::solve), config, resources);
}

}  // namespace

SudokuResult solve_sudoku(std::string_view text, const Options& options) {
    return with_public_errors([&] {
        const Kind kind = sudoku_kind();
        Entry entry = only_entry(kind, text);
        Record record = answer_to(*entry.puzzle, config_for(options, kind.solve_defaults),
                                  {{options.time_limit, options.cancel}});
        const Box box = dynamic_cast<const LatinGrid&>(*entry.puzzle).grid().box;
        SudokuResult result{
            {.reason = std::move(record.message)}, box.rows, box.columns, {}, std::move(entry.warnings)};
        if (record.solution) {
            result.line = entry.puzzle->draw({.form = Form::line, .solution = &*record.solution});
            result.line.pop_back();
            result.status = Status::solved;
            result.solution = {std::move(*record.solution)};
            result.solution_count = 1;
        } else if (record.status == puzzlesat::Status::unsatisfiable) {
            result.status = Status::unsatisfiable;
            result.is_complete = true;
        }
        return result;
    });
}

}  // namespace puzzlesat::api
