// The pages of a book. Lengths are in points, of which an inch has 72.

#include "app/books/typesetting.hpp"

#include <algorithm>

#include "app/books/pdf_canvas.hpp"

namespace puzzlesat::app {

namespace {

constexpr double points_in_a_millimetre = 72 / 25.4;
constexpr double outer_margin = 40;
constexpr double gutter = 20;  ///< What the margin at the spine has more.
constexpr double head_margin = 58;
constexpr double foot_margin = 50;

Spot size_of(Paper paper) {
    if (paper == Paper::a4) return Spot(210, 297) * points_in_a_millimetre;
    return paper == Paper::letter ? Spot(8.5 * 72, 11 * 72) : Spot(6 * 72, 9 * 72);
}

/// The type area, cut into a slot for each plate.
struct PageGrid {
    Spot area;
    int count;
    int columns;

    [[nodiscard]] int rows() const { return (count + columns - 1) / columns; }
    [[nodiscard]] double gap() const { return std::min(22.0, area.real() / columns / 10); }
    [[nodiscard]] double caption_size() const { return std::min(11.0, gap() * 0.62); }
    [[nodiscard]] double caption_height() const { return 1.7 * caption_size(); }
    [[nodiscard]] Spot slot() const {
        return {(area.real() + gap()) / columns - gap(), (area.imag() + gap()) / rows() - gap()};
    }
    [[nodiscard]] Spot corner_of(int place) const {
        const int row = place / columns;
        return {place % columns * (slot().real() + gap()), row * (slot().imag() + gap())};
    }
    [[nodiscard]] double scale_for(Spot size) const {
        return std::min(slot().real() / size.real(), (slot().imag() - caption_height()) / size.imag());
    }
};

/// A size that each of them fits in.
Spot largest_of(std::span<const Plate> plates) {
    Spot largest(1, 1);
    for (const Plate& plate : plates)
        largest = {std::max(largest.real(), plate.drawing.size.real()),
                   std::max(largest.imag(), plate.drawing.size.imag())};
    return largest;
}

PageGrid best_grid(Spot area, int count, Spot plate_size) {
    PageGrid best{area, count, 1};
    for (PageGrid other = best; other.columns <= count; ++other.columns) {
        if (other.scale_for(plate_size) > best.scale_for(plate_size)) best = other;
    }
    return best;
}

/// With as many to a page as leave a board's squares so many millimetres.
PageGrid fullest_grid(Spot area, std::span<const Plate> plates, int most, double millimetres) {
    for (const int count : {12, 9, 6, 4, 2}) {
        const PageGrid grid = best_grid(area, count, largest_of(plates));
        if (count <= most &&
            grid.scale_for(largest_of(plates)) * square_side >= millimetres * points_in_a_millimetre)
            return grid;
    }
    return {area, 1, 1};
}

class Typesetter {
public:
    explicit Typesetter(const BookOptions& options)
        : page_(size_of(options.paper.value_or(Paper::a4))), canvas_(page_, options.title) {}

    [[nodiscard]] Spot area() const {
        return page_ - Spot(2 * outer_margin + gutter, head_margin + foot_margin);
    }

    void add_pages(std::span<const Plate> plates, const PageGrid& grid, const std::string& heading) {
        for (std::size_t first = 0; first < plates.size(); first += grid.count) {
            // Odd pages lie on the right, with the spine to their left.
            const bool is_odd = ++page_number_ % 2 == 1;
            const Spot origin(outer_margin + (is_odd ? gutter : 0), head_margin);
            const double width = area().real();
            set_line(heading, {origin.real(), head_margin - 24}, width, 0.5, 14, true);
            set_line(std::to_string(page_number_), {origin.real(), page_.imag() - foot_margin + 20}, width,
                     is_odd ? 1 : 0, 9, false);
            for (int place = 0; place < grid.count && first + place < plates.size(); ++place)
                set_plate(plates[first + place], first + place + 1, origin + grid.corner_of(place), grid);
            canvas_.end_page();
        }
    }

    std::string finish() { return canvas_.finish(); }

private:
    /// `alignment` is 0 for the left of the room and 1 for its right. A text that is too long is set smaller.
    void set_line(const std::string& text, Spot left, double room, double alignment, double size,
                  bool is_bold) {
        if (text.empty()) return;
        const double natural = canvas_.width_of(text, size, is_bold);
        const double width = std::min(natural, room);
        const Spot middle = left + width / 2 + alignment * (room - width);
        canvas_.write({{{text, middle}}, natural > room ? size * room / natural : size, "#000000", is_bold});
    }

    void set_plate(const Plate& plate, std::size_t number, Spot slot_corner, const PageGrid& grid) {
        const double scale = grid.scale_for(plate.drawing.size);
        const Spot size = scale * plate.drawing.size;
        const Spot corner = slot_corner + (grid.slot() - size + Spot(0, grid.caption_height())) / 2.0;
        canvas_.paint(plate.drawing, corner, scale);

        const Spot caption = corner - Spot(0, 0.55 * grid.caption_height());
        const double label_room = plate.label.empty() ? 0 : 0.45 * size.real();
        std::string name = std::to_string(number);
        if (!plate.drawing.heading.empty()) name.append("  ").append(plate.drawing.heading);
        set_line(name, caption, size.real() - 1.1 * label_room, 0, grid.caption_size(), true);
        set_line(plate.label, caption + size.real() - label_room, label_room, 1, grid.caption_size(), false);
    }

    Spot page_;
    PdfCanvas canvas_;
    int page_number_ = 0;
};

}  // namespace

std::string typeset(std::span<const Plate> puzzles, std::span<const Plate> answers,
                    const BookOptions& options) {
    constexpr double room_to_write = 8.5;
    constexpr double room_to_read = 5;
    Typesetter typesetter(options);
    const Spot area = typesetter.area();
    const int count = static_cast<int>(puzzles.size());
    const PageGrid front =
        options.per_page
            ? best_grid(area, static_cast<int>(*options.per_page), largest_of(puzzles))
            : fullest_grid(area, puzzles, std::min(6, count == 1 ? 1 : count + count % 2), room_to_write);
    typesetter.add_pages(puzzles, front, options.title);

    PageGrid back = fullest_grid(area, answers,
                                 answers.size() == 1 ? 1 : std::max<int>(4, static_cast<int>(answers.size())),
                                 room_to_read);
    if (options.per_page && front.count > back.count)
        back = best_grid(area, front.count, largest_of(answers));
    typesetter.add_pages(answers, back, options.title.empty() ? "Answers" : options.title + ": answers");
    return typesetter.finish();
}

}  // namespace puzzlesat::app
