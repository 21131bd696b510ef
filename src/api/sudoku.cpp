#include "puzzlesat/sudoku.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "api/bridge.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::api {

namespace {

constexpr std::size_t classic_size = ClassicCells().size();

/// One puzzle of a block that has left it without a solution, or has not been run.
Status finish_member(const PlannedRequest& request, PuzzleBlock::Member member,
                     std::span<std::uint8_t> cells) {
    const Result result =
        public_result(member.answer ? accept_answer(request.plan, *member.puzzle, std::move(*member.answer))
                                    : request.run(*member.puzzle, request.fresh_resources()));
    std::ranges::transform(result.solution.values, cells.begin(),
                           [](int value) { return static_cast<std::uint8_t>(value); });
    return result.status;
}

void solve_block(const PlannedRequest& request, std::span<std::uint8_t> cells, std::span<Status> statuses) {
    ClassicGrids grids{"<batch>", std::vector<ClassicGrids::Member>(statuses.size())};
    for (std::size_t i = 0; i < statuses.size(); ++i)
        std::copy_n(&cells[i * classic_size], classic_size, grids.members[i].givens.begin());
    const std::unique_ptr<PuzzleBlock> block = make_sudoku9_block(std::move(grids));
    if (request.plan.allows_blocks) block->solve(request.plan.goal(), false);
    for (std::size_t i = 0; i < statuses.size() && !request.is_cancelled(); ++i) {
        const std::span<std::uint8_t> own = cells.subspan(i * classic_size, classic_size);
        statuses[i] =
            block->copy_solution(i, own) ? Status::solved : finish_member(request, block->member(i), own);
    }
}

}  // namespace

SudokuResult solve_sudoku(std::string_view text, const Options& options) {
    const Puzzle puzzle = parse(std::string(text), {.kind = "sudoku"});
    const Box box = dynamic_cast<const GridPuzzle&>(PuzzleData::of(puzzle).puzzle()).grid().box;
    SudokuResult result{solve(puzzle, options), box.rows, box.columns, {}, puzzle.warnings()};
    if (result.status == Status::solved) result.line = trim(draw(puzzle, result.solution, "line"), "\n");
    return result;
}

std::vector<Status> solve_sudoku_batch(std::span<std::uint8_t> cells, const Options& options) {
    constexpr std::size_t block_size = 4096;
    if (cells.size() % classic_size != 0) throw Error("each puzzle of a batch needs 81 cells");
    std::uint8_t highest = 0;
    for (const std::uint8_t value : cells) highest = std::max(highest, value);
    if (highest > 9) {
        const auto place = std::ranges::find(cells, highest) - cells.begin();
        throw Error(fmt::format("puzzle {} of the batch, counted from 0, has the value {}",
                                place / classic_size, highest));
    }
    return with_public_errors([&] {
        const PlannedRequest request(*find_kind("sudoku"), {}, options);
        std::vector<Status> statuses(cells.size() / classic_size, Status::unknown);
        request.executor.for_each((statuses.size() + block_size - 1) / block_size, [&](std::size_t index) {
            const std::size_t first = index * block_size;
            const std::size_t size = std::min(block_size, statuses.size() - first);
            solve_block(request, cells.subspan(first * classic_size, size * classic_size),
                        std::span(statuses).subspan(first, size));
            return !request.is_cancelled();
        });
        return statuses;
    });
}

}  // namespace puzzlesat::api
