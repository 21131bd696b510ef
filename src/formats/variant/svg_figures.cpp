// The picture of a variant.

#include <cmath>
#include <complex>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/grid/draw.hpp"
#include "formats/svg.hpp"
#include "formats/variant/writers.hpp"

namespace puzzlesat::formats {

namespace {

using FigureShape = Figure::Shape;

/// In the picture's units, with `real` to the right and `imag` downward.
using Point = std::complex<double>;

Point middle_of(Place place) {
    return {svg_middle(place.column), svg_middle(place.row)};
}

Point middle_of(const Places& places) {
    Point sum;
    for (const Place place : places) sum += middle_of(place);
    return sum / static_cast<double>(places.size());
}

/// One cell long.
Point direction(Point from, Point to) {
    return from == to ? Point(svg_cell) : (to - from) * (svg_cell / std::abs(to - from));
}

std::string path_through(const std::vector<Point>& points) {
    std::string path;
    for (const Point point : points)
        path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', point.real(), point.imag());
    return path;
}

std::string stroke(std::string_view path, std::string_view colour, double width,
                   std::string_view style = R"(stroke-linecap="round")") {
    return fmt::format(
        "<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.1f}\" stroke-linejoin=\"round\" {}/>\n",
        path, colour, width, style);
}

/// Two strokes that meet at the tip. `way` is as long as each is deep.
std::string arrowhead(Point tip, Point way) {
    return path_through({tip - way * Point(1, 0.8), tip, tip - way * Point(1, -0.8)});
}

std::string lettering(std::string_view text, Point at, double size, std::string_view colour) {
    const std::vector<std::string_view> rows = split_words(text, "\n");
    std::string drawn;
    for (std::size_t row = 0; row < rows.size(); ++row)
        drawn += svg_text(
            rows[row], at.real(),
            at.imag() + (static_cast<double>(2 * row + 1) - static_cast<double>(rows.size())) * size / 2,
            size);
    return drawn.empty() ? drawn
                         : fmt::format("<g font-size=\"{:.1f}\" fill=\"{}\">\n{}</g>\n", size, colour, drawn);
}

/// The edges round some cells, moved inward by so many cells.
std::string outline_of(const Places& places, double inset) {
    const std::set<Place> cells(places.begin(), places.end());
    std::string path;
    for (const Place cell : cells) {
        for (const Place out : edge_steps) {
            if (cells.contains(cell + out)) continue;
            std::vector<Point> ends;
            for (const Place along : {Place{out.column, -out.row}, Place{-out.column, out.row}}) {
                const double reach = 0.5 + (!cells.contains(cell + along)        ? -inset
                                            : cells.contains(cell + along + out) ? inset
                                                                                 : 0);
                ends.push_back(middle_of(cell) + (middle_of(out) - middle_of(Place())) * (0.5 - inset) +
                               (middle_of(along) - middle_of(Place())) * reach);
            }
            path += path_through(ends);
        }
    }
    return path;
}

/// Puts figures into layers, so that lines lie below the grid and marks above it.
class FigurePainter {
public:
    std::string shades;
    std::string lines;
    std::string bulbs;
    std::string marks;

    void paint(const Figure& figure) {
        using enum Figure::Shape;
        switch (figure.shape) {
            case shade:
                return paint_shade(figure);
            case line:
            case diagonal:
            case arrow:
                return paint_line(figure);
            case pill:
                return paint_pill(figure);
            case cage:
            case walls:
                return paint_outline(figure);
            case disc:
            case square:
            case diamond:
            case label:
                return paint_mark(figure);
            case sign:
                return paint_sign(figure);
            case pointer:
                return paint_pointer(figure);
        }
    }

private:
    void paint_shade(const Figure& figure) {
        std::string path;
        for (const auto [row, column] : figure.places)
            path += fmt::format("M{0} {1}h{2}v{2}h-{2}z", column * svg_cell, row * svg_cell, svg_cell);
        shades += fmt::format("<path d=\"{}\" fill=\"{}\" fill-opacity=\"0.7\"/>\n", path, figure.colour);
    }

    void paint_line(const Figure& figure) {
        std::vector<Point> points;
        for (const Place place : figure.places) points.push_back(middle_of(place));
        if (points.size() == 1) points.push_back(points[0]);
        const Point way = direction(points.rbegin()[1], points.back());
        if (figure.shape == FigureShape::diagonal) {
            points.front() -= way * std::sqrt(0.5);
            points.back() += way * std::sqrt(0.5);
        }
        if (figure.shape == FigureShape::arrow) points.back() += way * 0.15;
        const std::string head =
            figure.shape == FigureShape::arrow ? arrowhead(points.back(), way * 0.18) : "";
        // Thick lines lie below thin ones.
        lines.insert(figure.size > 0.1 ? 0 : lines.size(),
                     stroke(path_through(points) + head, figure.colour, figure.size * svg_cell));
    }

    void paint_pill(const Figure& figure) {
        std::vector<Point> points{middle_of(figure.places[0])};
        for (const Place place : figure.places) points.push_back(middle_of(place) + 0.1);
        const double width = figure.size * svg_cell;
        bulbs += stroke(path_through(points), figure.outline, width + 2) +
                 stroke(path_through(points), figure.colour, width - 2);
    }

    void paint_outline(const Figure& figure) {
        const Place first = std::ranges::min(figure.places);
        int depth = 0;  // Of the cages that it overlaps.
        if (figure.shape == FigureShape::cage) {
            for (const Place cell : figure.places) depth = std::max(depth, cages_at_[cell]);
            for (const Place cell : figure.places) cages_at_[cell] = depth + 1;
            marks.insert(0, stroke(outline_of(figure.places, 0.09 + 0.05 * (depth % 4)), figure.colour, 0.9,
                                   R"(stroke-dasharray="3 2")"));
        } else {
            marks.insert(
                0, stroke(outline_of(figure.places, 0), figure.colour, 2.6, R"(stroke-linecap="square")"));
        }
        if (figure.text.empty()) return;
        constexpr double size = 10;
        const double width = 0.6 * size * static_cast<double>(split_letters(figure.text, {}).size());
        const Point corner =
            middle_of(first) +
            Point(-17.5 + std::exchange(labels_at_[first], labels_at_[first] + width + 3), -17.5);
        marks +=
            fmt::format(
                "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{}\" fill=\"white\" "
                "fill-opacity=\"{}\"/>\n",
                corner.real(), corner.imag(), width + 1, size, figure.shape == FigureShape::cage ? 1 : 0) +
            lettering(figure.text, corner + Point(width + 1, size) / 2.0, size, figure.colour);
    }

    void paint_mark(const Figure& figure) {
        const Point at = middle_of(figure.places);
        const double radius = figure.size * svg_cell / 2;
        const std::string paint =
            fmt::format(R"(fill="{}" stroke="{}" stroke-width="{}")", figure.colour,
                        figure.outline.empty() ? "none" : figure.outline, figure.size > 0.75 ? 2 : 1);
        const bool is_on_an_edge =
            figure.places.size() > 1 && (!figure.outline.empty() || !figure.text.empty());
        std::string& layer = is_on_an_edge ? marks : bulbs;
        if (figure.shape == FigureShape::disc) {
            layer += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" {}/>\n", at.real(),
                                 at.imag(), radius, paint);
        } else if (figure.shape != FigureShape::label) {
            const Point spoke =
                figure.shape == FigureShape::square ? Point(radius, radius) : Point(1.1 * radius);
            const Point turn(0, 1);
            layer += fmt::format("<path d=\"{}z\" {}/>\n",
                                 path_through({at + spoke, at + spoke * turn, at - spoke, at - spoke * turn}),
                                 paint);
        }
        const bool is_dark = figure.colour == "#000000" && figure.shape != FigureShape::label;
        const double size = figure.places.size() == 4 ? 9.5 : figure.places.size() == 2 ? 1.6 * radius : 19;
        layer += lettering(figure.text, at, size, is_dark ? "white" : "black");
    }

    void paint_sign(const Figure& figure) {
        const Point way =
            direction(middle_of(figure.places[0]), middle_of(figure.places[1])) * (figure.size * 0.7);
        const std::string head = arrowhead(middle_of(figure.places) + way / 2.0, way);
        marks += stroke(head, "white", 4.5) + stroke(head, figure.colour, 1.6);
    }

    void paint_pointer(const Figure& figure) {
        const Point at = middle_of(figure.places[0]);
        const Point way = direction(at, middle_of(figure.places[1]));
        marks +=
            lettering(figure.text, at - way * 0.05, 16, figure.colour) +
            stroke(path_through({at + way * 0.33, at + way * 0.6}) + arrowhead(at + way * 0.6, way * 0.1),
                   figure.colour, 1.3);
    }

    std::map<Place, int> cages_at_;
    std::map<Place, double> labels_at_;  ///< The room that they take.
};

std::string board_lines(const Board& board) {
    std::string thin;
    std::string thick;
    for (const Place corner : board.corners()) {
        const int length = board.side() * svg_cell;
        for (int i = 1; i < board.side(); ++i) {
            thin +=
                fmt::format("M{0} {1}h{4}M{2} {3}v{4}", corner.column * svg_cell, (corner.row + i) * svg_cell,
                            (corner.column + i) * svg_cell, corner.row * svg_cell, length);
        }
        thick +=
            fmt::format("M{0} {1}h{2}v{2}h-{2}z", corner.column * svg_cell, corner.row * svg_cell, length);
    }
    for (const Places& box : board.grid().boxes == Boxes::present ? board.regions() : std::vector<Places>())
        thick += outline_of(box, 0);
    return stroke(thin, "#888", 0.8) + stroke(thick, "black", 2.6, R"(stroke-linecap="square")");
}

/// Those of the rules that have no figure, which the picture would otherwise not tell.
std::string caption_of(const Board& board) {
    std::vector<std::string> names;
    for (const Rule& rule : board.rules()) {
        if (rule.is_clue() && rule.type->draw == nullptr) names.push_back(rule.heading());
    }
    return fmt::to_string(fmt::join(names, ", "));
}

}  // namespace

std::string draw_variant_svg(const Board& board, const Picture& picture) {
    FigurePainter painter;
    Place least;
    Place most = board.cells().back();
    for (const Place corner : board.corners())
        most.column = std::max(most.column, corner.column + board.side() - 1);
    for (const Rule& rule : board.rules()) {
        for (const Figure& figure : rule.type->draw != nullptr ? rule.type->draw(rule, board) : Figures()) {
            painter.paint(figure);
            const auto [row, column] = figure.places[0];
            least = {std::min(least.row, row), std::min(least.column, column)};
            most = {std::max(most.row, row), std::max(most.column, column)};
        }
    }
    const Grid& grid = board.grid();
    Domains marks;
    for (const std::vector<int>& values : grid.marks) marks.add(values);
    Picture digits = picture;
    if (digits.candidates == nullptr && !grid.marks.empty()) digits.candidates = &marks;

    const int width = (most.column - least.column + 1) * svg_cell;
    const int height = (most.row - least.row + 1) * svg_cell;
    const std::string caption = caption_of(board);
    const double caption_size = std::min(13.0, 1.9 * width / static_cast<double>(caption.size() + 1));
    const std::string drawing = fmt::format(
        "<g transform=\"translate({} {})\">\n{}</g>\n{}", -least.column * svg_cell, -least.row * svg_cell,
        painter.shades + svg_highlights(grid, picture) + painter.lines + painter.bulbs + board_lines(board) +
            painter.marks + svg_digits(grid, digits),
        lettering(caption, {width / 2.0, height + 14.0}, caption_size, "black"));
    return svg_page(width, height + (caption.empty() ? 0 : 22), picture.title, drawing);
}

}  // namespace puzzlesat::formats
