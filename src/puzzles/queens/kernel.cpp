#include <cstdint>
#include <utility>

#include "platform/limits.hpp"
#include "puzzles/queens/census.hpp"
#include "puzzles/queens/placement.hpp"
#include "puzzles/queens/queens.hpp"

namespace puzzlesat {

std::optional<KernelAnswer> Queens::run_kernel(KernelGoal goal, const Config& config,
                                               const Resources& resources) const {
    const Deadline& deadline = resources.deadline;
    return goal.use == Use::solve ? place(config, deadline) : count(goal.limit, config, resources);
}

std::optional<KernelAnswer> Queens::place(const Config& config, const Deadline& deadline) const {
    constexpr int smallest_worth_it = 32;
    constexpr std::uint64_t bytes_of_a_queen = 24;  // With the copies on the way to the output.
    const bool is_wanted = config.engine == EngineChoice::local ||
                           (config.engine == EngineChoice::automatic && size_ >= smallest_worth_it);
    if (!is_wanted) return std::nullopt;
    MemoryClaim claim;
    if (!claim.grow(bytes_of_a_queen * size_)) throw Stopped("out of memory");

    std::optional<Placement> placement = place_queens(size_, placed_, config.seed, deadline);
    if (!placement) return std::nullopt;
    return KernelAnswer{
        .name = "min-conflicts", .solution = std::move(placement->columns), .steps = placement->steps};
}

std::optional<KernelAnswer> Queens::count(std::optional<std::uint64_t> limit, const Config& config,
                                          const Resources& resources) const {
    const Deadline& deadline = resources.deadline;
    // Row by row, the first solutions of a larger board come late. The general search finds them sooner.
    constexpr int most_open_rows_with_limit = 24;
    if (config.engine != EngineChoice::automatic || size_ < QueensCounter::smallest_size ||
        size_ > QueensCounter::largest_size || (distinct_ && !placed_.empty()) ||
        (limit && size_ - std::ssize(placed_) > most_open_rows_with_limit)) {
        return std::nullopt;
    }
    const QueensCounter counter{size_, placed_, limit, resources.executor};
    const auto [count, is_complete] =
        distinct_ ? counter.count_distinct(deadline) : counter.count_all(deadline);
    return KernelAnswer{
        .name = "bitmask", .count = BigCount(count), .stop_reason = is_complete ? "" : deadline.reason()};
}

}  // namespace puzzlesat
