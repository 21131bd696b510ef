#include <algorithm>
#include <string>

#include "app/lessons/lesson.hpp"

namespace puzzlesat::app {

namespace {

constexpr double row_height = 22;
constexpr double letter_width = 8;
constexpr double table_font = 13;
constexpr int most_columns_of_values = 16;

bool is_spelled_out(const Domains& first, Var x) {
    return !first.is_wide(x) && first.size(x) <= most_columns_of_values;
}

struct TableShape {
    double name_width = 0;
    double value_width = 0;
    double width = 0;  ///< Of a row.
};

TableShape measure_table(const Wording& wording, const Domains& first) {
    const auto width_of = [](const std::string& text) {
        return letter_width * static_cast<double>(text.size() + 2);
    };
    TableShape shape;
    int columns = 1;
    double widest_range = 0;
    for (int i = 0; i < first.variable_count(); ++i) {
        const Var x{i};
        shape.name_width = std::max(shape.name_width, width_of(wording.of(x)));
        const double digits =
            std::max(width_of(std::to_string(first.min(x))), width_of(std::to_string(first.max(x))));
        if (is_spelled_out(first, x)) {
            shape.value_width = std::max(shape.value_width, digits);
            columns = std::max(columns, first.size(x));
        } else {
            widest_range = std::max(widest_range, 4 * digits);
        }
    }
    shape.width = shape.name_width + std::max(columns * shape.value_width, widest_range);
    return shape;
}

/// The ranges, or only the bounds if there are many.
std::string brief_values(const IntegerSet& values) {
    if (values.ranges().size() <= 2) return Wording::of(values);
    return "some of " + Wording::of(IntegerSet(values.min(), values.max()));
}

}  // namespace

Drawing paint_domain_table(const Wording& wording, const Domains& first, const Domains& domains,
                           std::span<const Var> assigned, const SolvingStep& marks) {
    const TableShape shape = measure_table(wording, first);
    const int count = first.variable_count();
    const int rows =
        std::min(count, std::max(16, static_cast<int>(std::sqrt(count * shape.width / row_height))));
    const auto corner_of = [&](Var x) {
        const int column = x.index / rows;
        return Spot(column * shape.width, x.index % rows * row_height);
    };
    const auto spot_of = [&](Var x, Value value) {
        return corner_of(x) +
               Spot(shape.name_width + (first.rank(x, value) + 0.5) * shape.value_width, row_height / 2);
    };

    Drawing drawing{
        {},
        count == 0 ? Spot(1, 1) : Spot(corner_of(Var{count - 1}).real() + shape.width, rows * row_height)};
    for (const Var x : marks.cells)
        drawing.add(Drawing::Shape{
            Drawing::Rectangle{corner_of(x), {shape.width, row_height}}, {"#fff3c4"}, "pattern"});
    for (const Condition& gone : marks.removed) {
        if (!is_spelled_out(first, gone.var)) continue;
        const Spot size(shape.value_width - 2, row_height - 2);
        drawing.add(Drawing::Shape{
            Drawing::Rectangle{spot_of(gone.var, gone.value) - size / 2.0, size}, {"#ffa8a0"}, "removed"});
    }

    Drawing::Lettering names{{}, table_font, "#000000", true};
    Drawing::Lettering open{{}, table_font, "#555555"};
    Drawing::Lettering placed{{}, table_font, answer_colour, true};
    for (int i = 0; i < count; ++i) {
        const Var x{i};
        names.words.push_back({wording.of(x), corner_of(x) + Spot(shape.name_width, row_height) / 2.0});
        Drawing::Lettering& values = std::ranges::count(assigned, x) > 0 ? placed : open;
        if (is_spelled_out(first, x)) {
            domains.for_each(x, [&](Value value) {
                values.words.push_back({std::to_string(value), spot_of(x, value)});
            });
        } else {
            values.words.push_back({brief_values(domains.as_set(x)),
                                    corner_of(x) + Spot(shape.name_width + shape.width, row_height) / 2.0});
        }
    }
    drawing.add_all({std::move(names), std::move(open), std::move(placed)});
    return drawing;
}

}  // namespace puzzlesat::app
