// The picture of a variant.

#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/grid/paint.hpp"
#include "formats/variant/writers.hpp"

namespace puzzlesat::formats {

namespace {

using FigureShape = Figure::Shape;

Spot middle_of(Place place) {
    return middle_of_square(place.row, place.column);
}

Spot middle_of(const Places& places) {
    Spot sum;
    for (const Place place : places) sum += middle_of(place);
    return sum / static_cast<double>(places.size());
}

Spot corner_of(Place place) {
    return Spot(place.column, place.row) * double{square_side};
}

/// One cell long.
Spot direction(Spot from, Spot to) {
    return from == to ? Spot(square_side) : (to - from) * (square_side / std::abs(to - from));
}

Drawing::Shape stroke(Drawing::Path path, std::string_view colour, double width,
                      Drawing::Stroke style = Drawing::Stroke::round) {
    return {std::move(path), {"", std::string(colour), width, style}};
}

Drawing::Lettering lettering(std::string_view text, Spot at, double size, std::string_view colour) {
    const std::vector<std::string_view> rows = split_words(text, "\n");
    Drawing::Lettering drawn{{}, size, std::string(colour)};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const double half_rows = static_cast<double>(2 * row + 1) - static_cast<double>(rows.size());
        drawn.words.push_back({std::string(rows[row]), at + Spot(0, half_rows * size / 2)});
    }
    return drawn;
}

/// Adds the edges round some cells, moved inward by so many cells.
Drawing::Path outline_of(const Places& places, double inset, Drawing::Path path = {}) {
    const std::set<Place> cells(places.begin(), places.end());
    for (const Place cell : cells) {
        for (const Place out : edge_steps) {
            if (cells.contains(cell + out)) continue;
            std::vector<Spot> ends;
            for (const Place along : {Place{out.column, -out.row}, Place{-out.column, out.row}}) {
                const double reach = 0.5 + (!cells.contains(cell + along)        ? -inset
                                            : cells.contains(cell + along + out) ? inset
                                                                                 : 0);
                ends.push_back(middle_of(cell) + corner_of(out) * (0.5 - inset) + corner_of(along) * reach);
            }
            path.through(ends);
        }
    }
    return path;
}

/// Puts figures into layers, so that lines lie below the grid and marks above it.
class FigurePainter {
public:
    Drawing::Items shades;
    Drawing::Items thick_lines;
    Drawing::Items thin_lines;
    Drawing::Items bulbs;
    Drawing::Items outlines;
    Drawing::Items marks;

    [[nodiscard]] bool has_totals() const { return !labels_at_.empty(); }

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
        Drawing::Path path;
        for (const Place cell : figure.places) path.rectangle(corner_of(cell), corner_of({1, 1}));
        shades.emplace_back(
            Drawing::Shape{std::move(path), {.fill = std::string(figure.colour), .opacity = 0.7}});
    }

    void paint_line(const Figure& figure) {
        std::vector<Spot> points;
        for (const Place place : figure.places) points.push_back(middle_of(place));
        if (points.size() == 1) points.push_back(points[0]);
        const Spot way = direction(points.rbegin()[1], points.back());
        if (figure.shape == FigureShape::diagonal) {
            points.front() -= way * std::sqrt(0.5);
            points.back() += way * std::sqrt(0.5);
        }
        if (figure.shape == FigureShape::arrow) points.back() += way * 0.15;
        Drawing::Path path;
        path.through(points);
        if (figure.shape == FigureShape::arrow) path.through(arrowhead(points.back(), way * 0.18));
        (figure.size > 0.1 ? thick_lines : thin_lines)
            .emplace_back(stroke(std::move(path), figure.colour, figure.size * square_side));
    }

    void paint_pill(const Figure& figure) {
        std::vector<Spot> points{middle_of(figure.places[0])};
        for (const Place place : figure.places) points.push_back(middle_of(place) + 0.1);
        const double width = figure.size * square_side;
        bulbs.emplace_back(stroke(Drawing::Path().through(points), figure.outline, width + 2));
        bulbs.emplace_back(stroke(Drawing::Path().through(points), figure.colour, width - 2));
    }

    void paint_outline(const Figure& figure) {
        const Place first = std::ranges::min(figure.places);
        int depth = 0;  // Of the cages that it overlaps.
        if (figure.shape == FigureShape::cage) {
            for (const Place cell : figure.places) depth = std::max(depth, cages_at_[cell]);
            for (const Place cell : figure.places) cages_at_[cell] = depth + 1;
            outlines.emplace_back(stroke(outline_of(figure.places, 0.09 + 0.05 * (depth % 4)), figure.colour,
                                         0.9, Drawing::Stroke::dashed));
        } else {
            outlines.emplace_back(
                stroke(outline_of(figure.places, 0), figure.colour, 2.6, Drawing::Stroke::square));
        }
        if (figure.text.empty()) return;
        constexpr double size = 10;
        const double width = 0.6 * size * static_cast<double>(split_letters(figure.text, {}).size());
        const Spot corner =
            middle_of(first) +
            Spot(-17.5 + std::exchange(labels_at_[first], labels_at_[first] + width + 3), -17.5);
        if (figure.shape == FigureShape::cage)
            marks.emplace_back(Drawing::Shape{Drawing::Rectangle{corner, {width + 1, size}}, {"#ffffff"}});
        marks.emplace_back(lettering(figure.text, corner + Spot(width + 1, size) / 2.0, size, figure.colour));
    }

    void paint_mark(const Figure& figure) {
        const Spot at = middle_of(figure.places);
        const double radius = figure.size * square_side / 2;
        const Drawing::Paint paint{std::string(figure.colour), std::string(figure.outline),
                                   figure.size > 0.75 ? 2.0 : 1.0};
        const bool is_on_an_edge =
            figure.places.size() > 1 && (!figure.outline.empty() || !figure.text.empty());
        Drawing::Items& layer = is_on_an_edge ? marks : bulbs;
        if (figure.shape == FigureShape::disc) {
            layer.emplace_back(Drawing::Shape{Drawing::Circle{at, radius}, paint});
        } else if (figure.shape != FigureShape::label) {
            const Spot spoke =
                figure.shape == FigureShape::square ? Spot(radius, radius) : Spot(1.1 * radius);
            const Spot turn(0, 1);
            layer.emplace_back(Drawing::Shape{
                Drawing::Path().round({at + spoke, at + spoke * turn, at - spoke, at - spoke * turn}),
                paint});
        }
        const bool is_dark = figure.colour == "#000000" && figure.shape != FigureShape::label;
        const double size = figure.places.size() == 4 ? 9.5 : figure.places.size() == 2 ? 1.6 * radius : 19;
        layer.emplace_back(lettering(figure.text, at, size, is_dark ? "#ffffff" : "#000000"));
    }

    void paint_sign(const Figure& figure) {
        const Spot way =
            direction(middle_of(figure.places[0]), middle_of(figure.places[1])) * (figure.size * 0.7);
        const Drawing::Path head =
            Drawing::Path().through(arrowhead(middle_of(figure.places) + way / 2.0, way));
        marks.emplace_back(stroke(head, "#ffffff", 4.5));
        marks.emplace_back(stroke(head, figure.colour, 1.6));
    }

    void paint_pointer(const Figure& figure) {
        const Spot at = middle_of(figure.places[0]);
        const Spot way = direction(at, middle_of(figure.places[1]));
        marks.emplace_back(lettering(figure.text, at - way * 0.05, 16, figure.colour));
        marks.emplace_back(stroke(Drawing::Path()
                                      .through({at + way * 0.33, at + way * 0.6})
                                      .through(arrowhead(at + way * 0.6, way * 0.1)),
                                  figure.colour, 1.3));
    }

    std::map<Place, int> cages_at_;
    std::map<Place, double> labels_at_;  ///< The room that they take.
};

Drawing::Items board_lines(const Board& board) {
    Drawing::Path thin;
    Drawing::Path thick;
    for (const Place corner : board.corners()) {
        for (int i = 1; i < board.side(); ++i) {
            thin.through({corner_of(corner + Place{i, 0}), corner_of(corner + Place{i, board.side()})});
            thin.through({corner_of(corner + Place{0, i}), corner_of(corner + Place{board.side(), i})});
        }
        thick.rectangle(corner_of(corner), corner_of({board.side(), board.side()}));
    }
    for (const Places& box : board.grid().boxes == Boxes::present ? board.regions() : std::vector<Places>())
        thick = outline_of(box, 0, std::move(thick));
    return {stroke(std::move(thin), "#888888", 0.8),
            stroke(std::move(thick), "#000000", 2.6, Drawing::Stroke::square)};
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

Drawing paint_board(const Board& board, const Picture& picture) {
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
    Drawing drawing{corner_of(least), corner_of(most - least + Place{1, 1}), std::move(painter.shades)};
    drawing.add_all(paint_highlights(board.grid(), picture));
    for (Drawing::Items* layer : {&painter.thick_lines, &painter.thin_lines, &painter.bulbs})
        drawing.add_all(std::move(*layer));
    drawing.add_all(board_lines(board));
    for (Drawing::Items* layer : {&painter.outlines, &painter.marks}) drawing.add_all(std::move(*layer));
    drawing.add_all(paint_digits(board.grid(), picture, painter.has_totals()));

    const std::string caption = caption_of(board);
    if (caption.empty()) return drawing;
    const double width = drawing.size.real();
    drawing.add(lettering(caption, drawing.corner + Spot(width / 2, drawing.size.imag() + 14),
                          std::min(13.0, 1.9 * width / static_cast<double>(caption.size() + 1)), "#000000"));
    drawing.size += Spot(0, 22);
    return drawing;
}

}  // namespace puzzlesat::formats
