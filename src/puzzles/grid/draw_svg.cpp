#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "puzzles/common/svg.hpp"
#include "puzzles/grid/draw.hpp"

namespace puzzlesat {

namespace {

/// A font size at which the grid's longest symbol fits in a square of this size.
double font_size(const Grid& grid, double square) {
    const auto length = static_cast<double>(spell(grid.alphabet, grid.largest_value).size());
    return square * std::min(0.64, 1.15 / length);
}

std::string grid_lines(const Grid& grid) {
    const int length = grid.side() * svg_cell;
    std::string thin;
    std::string thick;
    for (int i = 0; i <= grid.side(); ++i) {
        (i % grid.band() == 0 ? thick : thin) += fmt::format("M0 {}h{}", i * svg_cell, length);
        (i % grid.box.columns == 0 ? thick : thin) += fmt::format("M{} 0v{}", i * svg_cell, length);
    }
    return fmt::format(
        "<path d=\"{}\" stroke=\"#888\" stroke-width=\"0.8\"/>\n"
        "<path d=\"{}\" stroke=\"black\" stroke-width=\"2.6\" stroke-linecap=\"square\"/>\n",
        thin, thick);
}

}  // namespace

std::string draw_svg(const Grid& grid, const Picture& picture) {
    const int side = grid.side();
    const int marks_across = static_cast<int>(std::ceil(std::sqrt(grid.largest_value)));
    const double mark_size = 0.9 * svg_cell / marks_across;
    const double large = font_size(grid, svg_cell);
    const double small = 1.2 * font_size(grid, mark_size);

    const std::vector<bool> is_marked = marked_cells(grid, picture);
    std::string highlights;
    std::string givens;
    std::string found;
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const double x = svg_middle(cell % side);
        const double y = svg_middle(row);
        if (is_marked[cell]) highlights += svg_highlight(row, cell % side);
        if (grid.givens[cell] != 0) {
            givens += svg_text(spell(grid.alphabet, grid.givens[cell]), x, y, large);
        } else if (picture.solution != nullptr) {
            found += svg_text(spell(grid.alphabet, (*picture.solution)[cell]), x, y, large);
        } else if (picture.candidates != nullptr) {
            picture.candidates->for_each(Var{cell}, [&](int value) {
                const auto shift = [&](int place) { return (place - (marks_across - 1) / 2.0) * mark_size; };
                found += svg_text(spell(grid.alphabet, value), x + shift((value - 1) % marks_across),
                                  y + shift((value - 1) / marks_across), small);
            });
        }
    }

    const std::string drawing = fmt::format(
        "{}<g class=\"givens\" font-size=\"{:.1f}\" font-weight=\"bold\">\n{}</g>\n"
        "<g class=\"found\" font-size=\"{:.1f}\" fill=\"#1f5fbf\">\n{}</g>\n",
        highlights + grid_lines(grid), large, givens, picture.solution != nullptr ? large : small, found);
    return svg_page(side * svg_cell, side * svg_cell, picture.title, drawing);
}

}  // namespace puzzlesat
