#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

const HasUnboundedVariables* with_unbounded_variable(const Puzzle& puzzle) {
    const auto* unbounded = puzzle.as<HasUnboundedVariables>();
    return unbounded != nullptr && unbounded->unbounded_variable() ? unbounded : nullptr;
}

std::vector<Var> own_variables(const Puzzle& puzzle) {
    std::vector<Var> own(puzzle.variable_count());
    for (int i = 0; i < std::ssize(own); ++i) own[i] = Var{i};
    return own;
}

std::vector<Var> counted_variables(const Puzzle& puzzle) {
    const auto* projected = puzzle.as<HasProjection>();
    return projected != nullptr ? projected->projection() : own_variables(puzzle);
}

std::optional<std::string> contradiction(const Puzzle& puzzle, const Deadline& deadline) {
    if (std::optional<std::string> clash = puzzle.clash()) return clash;
    const auto* shortcuts = puzzle.as<HasShortcuts>();
    return shortcuts != nullptr ? shortcuts->refutation(deadline) : std::nullopt;
}

}  // namespace puzzlesat::puzzles
