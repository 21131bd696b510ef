#include "formats/format.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace puzzlesat::formats {

Wording wording_for(const Format& format, const Puzzle& puzzle) {
    return Wording([&](Var x) {
        return x.index < puzzle.variable_count() ? format.writer.label(puzzle, x)
                                                 : fmt::format("aux{}", x.index);
    });
}

void Format::describe_values(const Puzzle& /*puzzle*/, const Assignment& solution, Json& object) {
    object["solution"] = solution;
}

}  // namespace puzzlesat::formats
