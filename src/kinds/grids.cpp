#include "kinds/grids.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/puzzle_source.hpp"
#include "generators/grid/grid_generator.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::kinds {

namespace {

/// Throws UserError if there is no puzzle, or a bad one.
std::vector<Grid> grids_to_shuffle(std::string_view kind, const Settings& settings,
                                   std::unique_ptr<LineReader> input) {
    if (!input) throw UserError("--mode shuffle needs puzzles: give a file, '-' or a puzzle on one line");
    const Location whole = input->at(0);
    PuzzleSource source(find_kind(kind)->format, std::move(input), settings);
    std::vector<Grid> grids;
    while (const std::optional<Entry> entry = source.next()) {
        if (!entry->puzzle) throw UserError(entry->error);
        const auto* plain = entry->puzzle->as<LatinGrid>();
        if (plain == nullptr) throw InputError(entry->where, "a shuffle would break this puzzle's rules");
        grids.push_back(plain->grid());
    }
    if (grids.empty()) throw InputError(whole, "no puzzle was found");
    return grids;
}

std::unique_ptr<Generator> make_sudoku_generator(const Settings& settings,
                                                 std::unique_ptr<LineReader> input) {
    if (wants_shuffle(settings)) return make_shuffler(grids_to_shuffle("sudoku", settings, std::move(input)));
    Settings whole = settings;
    if (input && (input->is_numbered() || !parse_integer(input->at(1).file)))
        read_sudoku_parameters(*std::exchange(input, nullptr), whole);
    return make_grid_generator(box_to_generate(box_setting(whole), whole, input.get()), Boxes::present,
                               whole);
}

std::unique_ptr<Generator> make_latin_generator(const Settings& settings, std::unique_ptr<LineReader> input) {
    if (wants_shuffle(settings)) return make_shuffler(grids_to_shuffle("latin", settings, std::move(input)));
    return make_grid_generator({1, size_setting(settings, input.get(), 9, largest_side)}, Boxes::none,
                               settings);
}

int cells_of_side(int side) {
    return side * side;
}

int side_of_box(const std::string& box) {
    return box_setting({{"box", box}}).value().side();
}

}  // namespace

const GeneratorSpec sudoku_generator{
    sudoku_generator_options,
    make_sudoku_generator,
    {"size=9 mode=random givens=auto", largest_side, {"givens", cells_of_side}, {"box", side_of_box}}};
const GeneratorSpec latin_generator{
    latin_generator_options,
    make_latin_generator,
    {"size=15 mode=random givens=auto", largest_side, {"givens", cells_of_side}}};

std::optional<Assignment> another_grid_solution(const Puzzle& puzzle, const Assignment& first,
                                                const Deadline& deadline) {
    const auto* plain = puzzle.as<LatinGrid>();
    return plain != nullptr ? second_grid_solution(*plain, first, deadline) : std::nullopt;
}

std::optional<Grade> grid_steps(const Puzzle& puzzle, const Assignment& solution, const StepVisitor& visit,
                                const Deadline& deadline) {
    const auto* plain = puzzle.as<LatinGrid>();
    return plain != nullptr ? std::optional(human_steps(*plain, solution, visit, deadline)) : std::nullopt;
}

std::unique_ptr<PuzzleBlock> take_sudoku9_block(PuzzleReader& reader) {
    // Enough that the last few puzzles, which cannot fill the kernel's lanes, cost little.
    ClassicGrids grids = take_classic_grids(reader, 2048);
    return grids.members.empty() ? nullptr : make_sudoku9_block(std::move(grids));
}

}  // namespace puzzlesat::kinds
