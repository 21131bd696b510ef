#include "puzzles/puzzle.hpp"

#include <nlohmann/json.hpp>

namespace puzzlesat {

void Puzzle::describe_solution(Json& object, const Assignment& solution) const {
    object["solution"] = solution;
}

Domains Puzzle::candidates() const {
    throw Refusal("--candidates is for grids of numbers");
}

std::vector<Var> Puzzle::own_variables() const {
    std::vector<Var> own(variable_count());
    for (int i = 0; i < std::ssize(own); ++i) own[i] = Var{i};
    return own;
}

}  // namespace puzzlesat
