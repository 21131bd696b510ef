#include "puzzles/queens.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "generators/generating.hpp"
#include "specialists/queens/min_conflicts.hpp"

namespace puzzlesat::generators {

namespace {

constexpr std::array queens_generator_options{size_option, mode_option, givens_option};

constexpr int largest_generated_board = 1'000'000;

/// Each random row gets a queen on a random square that none attacks. Nothing at a dead end.
std::optional<std::vector<Place>> scattered_queens(int size, int count, Random& random,
                                                   DeadlinePacer& pacer) {
    std::vector<bool> rising(2 * size);
    std::vector<bool> falling(2 * size);
    std::vector<int> columns = random.permutation(size);
    std::vector<Place> placed;
    for (const int row : random.permutation(size)) {
        pacer.tick();
        if (std::ssize(placed) == count) break;
        for (std::size_t untried = columns.size(); untried > 0; --untried) {
            std::swap(columns[random.below(untried)], columns[untried - 1]);
            const int column = columns[untried - 1];
            if (rising[row + column] || falling[row + size - column]) continue;
            rising[row + column] = falling[row + size - column] = true;
            placed.push_back({row, column});
            columns[untried - 1] = columns.back();
            columns.pop_back();
            break;
        }
    }
    return std::ssize(placed) == count ? std::optional(std::move(placed)) : std::nullopt;
}

std::optional<GeneratedPuzzle> planted_queens(int size, int count, Random& random, const Deadline& deadline) {
    std::optional<Placement> whole = place_queens(size, {}, random.next(), deadline);
    if (!whole) return std::nullopt;
    std::vector<Place> placed;
    for (const std::uint64_t row : distinct_numbers(count, size, random, deadline))
        placed.push_back({static_cast<int>(row), whole->columns[row] - 1});
    return GeneratedPuzzle{std::make_unique<Queens>(size, std::move(placed), false),
                           as_assignment(whole->columns)};
}

std::unique_ptr<Generator> make_queens_generator(const Settings& settings,
                                                 std::unique_ptr<LineReader> input) {
    const int size = size_setting(settings, input.get(), 20, largest_generated_board);
    const int count = givens_setting(settings, size).value_or(size / 4);
    const bool is_planted = planted_setting(settings);
    if (is_planted && (size == 2 || size == 3))
        throw UserError(fmt::format("{} queens have no solution to plant", size));

    return make_plain_generator(is_planted, [=](Random& random, const Deadline& deadline) {
        DeadlinePacer pacer(deadline);
        for (int attempts = std::min(100'000, 2 * largest_generated_board / size); attempts > 0; --attempts) {
            if (is_planted) {
                if (auto generated = planted_queens(size, count, random, deadline))
                    return std::move(*generated);
            } else if (auto placed = scattered_queens(size, count, random, pacer)) {
                return GeneratedPuzzle{std::make_unique<Queens>(size, std::move(*placed), false)};
            }
        }
        return GeneratedPuzzle{
            nullptr, std::nullopt,
            fmt::format(
                "random queens keep reaching a dead end before {}; ask for fewer, or for --mode planted",
                count)};
    });
}

}  // namespace

const GeneratorSpec queens_generator{queens_generator_options,
                                     make_queens_generator,
                                     {"size=30 mode=random givens=0%:90%:10%",
                                      largest_generated_board,
                                      {"givens", [](int size) { return size; }}}};

}  // namespace puzzlesat::generators
