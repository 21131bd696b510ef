#include "formats/grid/paint.hpp"

#include <algorithm>
#include <cmath>

#include "formats/grid/draw.hpp"

namespace puzzlesat::formats {

namespace {

/// A font size at which the grid's longest symbol fits in a square of this size.
double font_size(const Grid& grid, double square) {
    const auto length = static_cast<double>(spell(grid.alphabet, grid.largest_value).size());
    return square * std::min(0.64, 1.15 / length);
}

Drawing::Items grid_lines(const Grid& grid) {
    const double length = grid.side() * square_side;
    Drawing::Path thin;
    Drawing::Path thick;
    for (int i = 0; i <= grid.side(); ++i) {
        const double at = i * square_side;
        (i % grid.band() == 0 ? thick : thin).through({{0, at}, {length, at}});
        (i % grid.box.columns == 0 ? thick : thin).through({{at, 0}, {at, length}});
    }
    return {Drawing::Shape{std::move(thin), {"", "#888888", 0.8}},
            Drawing::Shape{std::move(thick), {"", "#000000", 2.6, Drawing::Stroke::square}}};
}

/// Where the candidates of a cell stand.
class CandidateLayout {
public:
    CandidateLayout(const Grid& grid, bool spares_corner)
        : width_(grid.width),
          across_(static_cast<int>(std::ceil(std::sqrt(grid.largest_value)))),
          pitch_((spares_corner ? 0.62 : 0.9) * square_side / across_),
          shift_(spares_corner ? Spot(1.5, 3.5) : Spot()) {}

    [[nodiscard]] double pitch() const { return pitch_; }
    [[nodiscard]] Spot spot(Condition candidate) const {
        const int place = static_cast<int>(candidate.value) - 1;
        const auto offset = [&](int index) { return (index - (across_ - 1) / 2.0) * pitch_; };
        return middle_of_square(candidate.var.index / width_, candidate.var.index % width_) + shift_ +
               Spot(offset(place % across_), offset(place / across_));
    }

private:
    int width_;
    int across_;
    double pitch_;
    Spot shift_;
};

/// An arrow, bent so that it misses the candidates that lie between its ends.
Drawing::Items link_arrow(Spot from, Spot to, double clearance, bool is_strong) {
    const double length = std::abs(to - from);
    const Spot ahead = (to - from) / length;
    const Spot pull = (from + to) / 2.0 + ahead * Spot(0, std::clamp(length / 7, 1.3 * clearance, 22.0));
    const auto leave = [&](Spot end) { return end + (pull - end) * (clearance / std::abs(pull - end)); };
    const Spot tail = leave(from);
    const Spot tip = leave(to);
    const Drawing::Paint pen{"", is_strong ? "#c2185b" : "#546e7a", is_strong ? 1.3 : 1};
    Drawing::Paint shaft = pen;
    if (!is_strong) shaft.style = Drawing::Stroke::dashed;
    return {
        Drawing::Shape{Drawing::Path().curve(tail, (tail + 2.0 * pull) / 3.0, (tip + 2.0 * pull) / 3.0, tip),
                       shaft, is_strong ? "strong" : "weak"},
        Drawing::Shape{Drawing::Path().through(arrowhead(tip, (tip - pull) * (2.5 / std::abs(tip - pull)))),
                       pen}};
}

/// The links, and a disc behind each candidate that the step speaks of.
Drawing::Items step_marks(const SolvingStep& step, const CandidateLayout& layout) {
    const double radius = 0.5 * layout.pitch();
    Drawing marks;
    const auto add_disc = [&](Condition candidate, const char* colour, std::string_view role) {
        marks.add(Drawing::Shape{Drawing::Circle{layout.spot(candidate), radius}, {colour}, role});
    };
    for (const auto& [from, to, is_strong] : step.links) {
        marks.add_all(link_arrow(layout.spot(from), layout.spot(to), radius, is_strong));
        for (const Condition end : {from, to}) add_disc(end, "#dde3e8", "linked");
    }
    for (const Condition key : step.keys) add_disc(key, "#9fd3ff", "key");
    for (const Condition removed : step.removed) {
        add_disc(removed, "#ffa8a0", "removed");
        const Spot slash(0.7 * radius, -0.7 * radius);
        marks.add(Drawing::Shape{
            Drawing::Path().through({layout.spot(removed) - slash, layout.spot(removed) + slash}),
            {"", "#c62828", 0.7}});
    }
    if (step.placed)
        marks.add(Drawing::Shape{
            Drawing::Circle{layout.spot(*step.placed), radius}, {"#9be59b", "#1b7a1b", 0.8}, "placed"});
    return std::move(marks.items);
}

}  // namespace

Drawing::Items paint_highlights(const Grid& grid, const Picture& picture) {
    Drawing::Items items;
    if (picture.step != nullptr) {
        for (const auto [cell] : picture.step->region)
            items.emplace_back(filled_square(cell / grid.width, cell % grid.width, "#eef3f8", "region"));
        for (const auto [cell] : picture.step->cells)
            items.emplace_back(filled_square(cell / grid.width, cell % grid.width, "#fff3c4", "pattern"));
    }
    const std::vector<bool> is_marked = marked_cells(grid, picture);
    for (int cell = 0; cell < std::ssize(is_marked); ++cell) {
        if (is_marked[cell]) items.emplace_back(filled_square(cell / grid.width, cell % grid.width));
    }
    return items;
}

Drawing::Items paint_digits(const Grid& grid, const Picture& picture, bool spares_corner) {
    const bool shows_own_marks =
        picture.candidates == nullptr && picture.solution == nullptr && !grid.marks.empty();
    Domains own_marks;
    for (int cell = 0; shows_own_marks && cell < std::ssize(grid.marks); ++cell)
        own_marks.add(grid.marks[cell]);
    const Domains* candidates = shows_own_marks ? &own_marks : picture.candidates;

    const CandidateLayout layout(grid, spares_corner);
    Drawing::Lettering givens{{}, font_size(grid, square_side), "#000000", true, "givens"};
    Drawing::Lettering found{{}, givens.size, answer_colour, false, "found"};
    Drawing::Lettering marks{{}, 1.2 * font_size(grid, layout.pitch()), answer_colour, false, "found"};
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        const Spot middle = middle_of_square(cell / grid.width, cell % grid.width);
        if (grid.givens[cell] != 0) {
            givens.words.push_back({spell(grid.alphabet, grid.givens[cell]), middle});
        } else if (picture.solution != nullptr && (*picture.solution)[cell] != 0) {
            found.words.push_back(
                {spell(grid.alphabet, static_cast<int>((*picture.solution)[cell])), middle});
        } else if (candidates != nullptr) {
            candidates->for_each_narrow(Var{cell}, [&](int value) {
                if (value == 0) return;  // A gap between grids.
                marks.words.push_back(
                    {spell(grid.alphabet, value), layout.spot({Var{cell}, Relation::equal, value})});
            });
        }
    }
    Drawing::Items items = picture.step != nullptr ? step_marks(*picture.step, layout) : Drawing::Items();
    for (Drawing::Lettering* lettering : {&givens, &found, &marks}) items.emplace_back(std::move(*lettering));
    return items;
}

Drawing paint_grid(const Grid& grid, const Picture& picture) {
    Drawing drawing{
        {}, Spot(grid.side() * square_side, grid.side() * square_side), paint_highlights(grid, picture)};
    drawing.add_all(grid_lines(grid));
    drawing.add_all(paint_digits(grid, picture));
    return drawing;
}

}  // namespace puzzlesat::formats
