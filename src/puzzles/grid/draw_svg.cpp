#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "puzzles/grid/draw.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr int cell_size = 40;
constexpr int margin = 4;

/// A font size at which the grid's longest symbol fits in a square of this size.
double font_size(const Grid& grid, double square) {
    const auto length = static_cast<double>(spell(grid.alphabet, grid.side()).size());
    return square * std::min(0.64, 1.15 / length);
}

/// Places the baseline by hand, since not every renderer knows `dominant-baseline`.
std::string centred(const std::string& symbol, double x, double y, double size) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", x, y + 0.36 * size, symbol);
}

std::string grid_lines(const Grid& grid) {
    const int length = grid.side() * cell_size;
    std::string thin;
    std::string thick;
    for (int i = 0; i <= grid.side(); ++i) {
        (i % grid.box.rows == 0 ? thick : thin) += fmt::format("M0 {}h{}", i * cell_size, length);
        (i % grid.box.columns == 0 ? thick : thin) += fmt::format("M{} 0v{}", i * cell_size, length);
    }
    return fmt::format(
        "<path d=\"{}\" stroke=\"#888\" stroke-width=\"0.8\"/>\n"
        "<path d=\"{}\" stroke=\"black\" stroke-width=\"2.6\" stroke-linecap=\"square\"/>\n",
        thin, thick);
}

}  // namespace

std::string draw_svg(const Grid& grid, const Picture& picture) {
    const int side = grid.side();
    const int marks_across = static_cast<int>(std::ceil(std::sqrt(side)));
    const double mark_size = 0.9 * cell_size / marks_across;
    const double large = font_size(grid, cell_size);
    const double small = 1.2 * font_size(grid, mark_size);

    std::string givens;
    std::string found;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const double x = (cell % side + 0.5) * cell_size;
        const double y = (row + 0.5) * cell_size;
        if (grid.givens[cell] != 0) {
            givens += centred(spell(grid.alphabet, grid.givens[cell]), x, y, large);
        } else if (picture.solution != nullptr) {
            found += centred(spell(grid.alphabet, (*picture.solution)[cell]), x, y, large);
        } else if (picture.candidates != nullptr) {
            picture.candidates->for_each(Var{cell}, [&](int value) {
                const auto shift = [&](int place) { return (place - (marks_across - 1) / 2.0) * mark_size; };
                found += centred(spell(grid.alphabet, value), x + shift((value - 1) % marks_across),
                                 y + shift((value - 1) / marks_across), small);
            });
        }
    }

    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"180mm\" height=\"180mm\" viewBox=\"{0} {0} {1} "
        "{1}\""
        " font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n"
        "<title>{2}</title>\n"
        "<rect x=\"{0}\" y=\"{0}\" width=\"{1}\" height=\"{1}\" fill=\"white\"/>\n"
        "{3}"
        "<g class=\"givens\" font-size=\"{4:.1f}\" font-weight=\"bold\">\n{5}</g>\n"
        "<g class=\"found\" font-size=\"{6:.1f}\" fill=\"#1f5fbf\">\n{7}</g>\n"
        "</svg>\n",
        -margin, side * cell_size + 2 * margin, escape_xml(picture.title), grid_lines(grid), large, givens,
        picture.solution != nullptr ? large : small, found);
}

}  // namespace puzzlesat
