#include "engines/bit_sets/bit_search.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::specialists {

std::optional<Assignment> second_by_bit_sets(const Puzzle& puzzle, const Assignment& first,
                                             const Deadline& deadline) {
    constexpr std::uint64_t work = 15'000'000;
    const Model model = puzzle.model({Use::count, deadline});
    if (!has_bit_filters(model)) return std::nullopt;
    BitSearch search(model, model.domains(), deadline);
    const std::vector<Var> vars = own_variables(puzzle);
    for (const Var x : vars) search.hint(x, first[x.index]);  // Another is most often near.
    search.start({}, vars);
    while (search.next(deadline, work) == Verdict::solved) {
        Assignment other(search.solution().begin(), search.solution().begin() + std::ssize(vars));
        if (other != first) return other;
    }
    return std::nullopt;
}

}  // namespace puzzlesat::specialists
