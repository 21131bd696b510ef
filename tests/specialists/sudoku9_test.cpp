#include <algorithm>
#include <set>

#include "engines/search.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "specialists/sudoku9/search.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::uint64_t nine_limit = 20;

/// With any number of solutions. Some have a wrong given, and some have pencil marks.
Grid varied_nine(Random& random) {
    Grid grid = random_grid(classic_box, random.between(22, 50), random);
    for (int changes = random.between(-2, 2); changes > 0; --changes)
        grid.givens[random.between(0, 80)] = random.between(1, 9);
    if (random.percent(80)) return grid;
    grid.marks.resize(81);
    for (int cell = 0; cell < 81; ++cell) {
        for (int value = 1; value <= 9 && grid.givens[cell] == 0 && cell % 4 == 0; ++value) {
            if (random.percent(85)) grid.marks[cell].push_back(value);
        }
    }
    return grid;
}

std::uint64_t count_by_sat(const LatinGrid& puzzle) {
    std::uint64_t count = 0;
    search(puzzle.model({Use::count}), own_variables(puzzle), config_of("--engine sat --presolve singles"),
           {}, [&](const Assignment& /*solution*/) { return ++count < nine_limit; });
    return count;
}

}  // namespace

TEST_CASE("the 9x9 kernel solves and counts as SAT does with each instruction set") {
    Random random(1);
    std::vector<Grid> grids(rounds(1000));
    std::ranges::generate(grids, [&] { return varied_nine(random); });
    std::vector<PackedGrid> puzzles(grids.size());
    std::ranges::transform(grids, puzzles.begin(), packed);
    const auto search_all = [&](std::uint64_t limit, InstructionSet instructions) {
        return search_sudoku9(puzzles, {.limit = limit, .instructions = instructions});
    };
    const InstructionSet middle = std::min(InstructionSet::avx2, best_instruction_set());
    const std::array counts{search_all(nine_limit, InstructionSet::portable), search_all(nine_limit, middle),
                            search_all(nine_limit, best_instruction_set())};
    const std::array firsts{search_all(1, InstructionSet::portable), search_all(1, middle),
                            search_all(1, best_instruction_set())};

    std::set<std::uint64_t> counts_seen;
    for (std::size_t i = 0; i < grids.size(); ++i) {
        CAPTURE(i);
        const LatinGrid puzzle(grids[i]);
        const std::uint64_t count = count_by_sat(puzzle);
        counts_seen.insert(count);
        const Sudoku9Result alone = search_sudoku9({&puzzles[i], 1}, {}).front();
        const ClassicCells values = alone.solution.values();
        if (count > 0) REQUIRE_FALSE(puzzle.broken_rule({values.begin(), values.end()}).has_value());
        for (const std::size_t set : {0, 1, 2}) {
            REQUIRE(counts[set][i].is_settled);
            REQUIRE(counts[set][i].count == count);
            REQUIRE(firsts[set][i].count == std::min<std::uint64_t>(count, 1));
            if (count > 0) REQUIRE(firsts[set][i].solution.values() == alone.solution.values());
        }
    }
    for (const std::uint64_t count : {std::uint64_t{0}, std::uint64_t{1}, std::uint64_t{2}, nine_limit})
        CHECK(counts_seen.contains(count));
}

TEST_CASE("a limit on rounds stops the 9x9 kernel at the same point with each instruction set") {
    Random random(3);
    for (const std::size_t size : {1, 40, 700}) {
        std::vector<PackedGrid> puzzles(size);
        std::ranges::generate(puzzles, [&] { return packed(random_grid(classic_box, 20, random)); });
        const auto counts = [&](InstructionSet widest) {
            const Sudoku9Query query{std::nullopt, 60, std::min(widest, best_instruction_set())};
            std::vector<std::uint64_t> each;
            for (const Sudoku9Result& result : search_sudoku9(puzzles, query)) each.push_back(result.count);
            return each;
        };
        const std::vector<std::uint64_t> portable = counts(InstructionSet::portable);
        CHECK(std::ranges::max(portable) > 0);
        CHECK(counts(InstructionSet::avx2) == portable);
        CHECK(counts(InstructionSet::avx512) == portable);
    }
}

TEST_CASE("the quick check of a 9x9 solution agrees with the puzzle's own") {
    Random random(2);
    int accepted = 0;
    for (int round = 0; round < 2000; ++round) {
        std::vector<int> solution = as_ints(random_solution(classic_box, random));
        Grid grid{classic_box, Alphabet::decimal, solution};
        for (int& given : grid.givens) given = random.percent(30) ? given : 0;
        const int cell = random.between(0, 79);
        if (round % 4 == 0) std::swap(solution[cell], solution[random.between(cell, std::min(80, cell + 9))]);
        if (round % 4 == 1) solution[cell] = random.between(0, 10);
        if (round % 4 == 2) grid.givens[cell] = random.between(0, 9);
        if (round % 4 == 3) {
            std::swap_ranges(solution.begin(), solution.begin() + 9,
                             &solution[std::size_t{9} * random.between(1, 8)]);
            grid.givens.assign(81, 0);
        }
        const bool is_valid = !LatinGrid(grid).broken_rule(as_assignment(solution));
        REQUIRE(is_classic_solution(classic_cells(solution), classic_cells(grid.givens)) == is_valid);
        accepted += is_valid ? 1 : 0;
    }
    CHECK(accepted > 200);
    CHECK(accepted < 1000);
}

}  // namespace puzzlesat::test
