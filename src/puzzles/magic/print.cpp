#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/reading.hpp"
#include "puzzles/magic/magic_square.hpp"

namespace puzzlesat {

std::string MagicSquare::draw(const Picture& picture) const {
    if (picture.form == Form::svg) return draw_svg(grid_, picture);
    if (picture.form == Form::text) return draw_boxed(grid_, picture);
    const std::vector<int>& values = picture.solution != nullptr ? *picture.solution : grid_.givens;
    if (picture.form == Form::line && picture.solution == nullptr)
        return fold_lines(order() == 1 ? "1" : draw_rows(grid_, values));
    if (picture.form == Form::line) return fmt::format("{}\n", fmt::join(values, " "));
    if (picture.solution != nullptr) return draw_rows(grid_, values);
    return fmt::format("{}\n{}\n", order(), draw_rows(grid_, values));
}

void MagicSquare::describe(Json& object) const {
    object["n"] = order();
    object["cells"] = grid_.givens;
}

}  // namespace puzzlesat
