#pragma once

#include <complex>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::formats {

/// In a drawing's own units, with `real` to the right and `imag` downward.
using Spot = std::complex<double>;

/// The side of a board's square, in those units.
inline constexpr int square_side = 40;

/// The colour of what a picture highlights, and that of what a solution adds to a puzzle.
inline constexpr const char* highlight_colour = "#ffb74d";
inline constexpr const char* answer_colour = "#1f5fbf";

inline Spot middle_of_square(int row, int column) {
    return {(column + 0.5) * square_side, (row + 0.5) * square_side};
}

/// A picture as plain shapes and words, from which SVG and PDF are written. Colours are `#rrggbb`.
struct Drawing {
    struct Path {
        /// As in SVG: `M` and `L` take one spot, `C` takes three, and `Z` none.
        std::string verbs;
        std::vector<Spot> spots;

        Path& through(const std::vector<Spot>& corners) {
            verbs += 'M';
            verbs.append(corners.size() - 1, 'L');
            spots.insert(spots.end(), corners.begin(), corners.end());
            return *this;
        }
        Path& round(const std::vector<Spot>& corners) {
            through(corners).verbs += 'Z';
            return *this;
        }
        Path& rectangle(Spot from, Spot extent) {
            return round({from, from + extent.real(), from + extent, from + Spot(0, extent.imag())});
        }
        Path& curve(Spot from, Spot pull, Spot other_pull, Spot to) {
            verbs += "MC";
            spots.insert(spots.end(), {from, pull, other_pull, to});
            return *this;
        }
    };
    struct Rectangle {
        Spot corner;
        Spot size;
    };
    struct Circle {
        Spot centre;
        double radius;
    };

    enum class Stroke : std::uint8_t { round, square, dashed };
    struct Paint {
        std::string fill = {};  ///< Empty for none, as is the next.
        std::string stroke = {};
        double width = 1;
        Stroke style = Stroke::round;
        double opacity = 1;
    };

    struct Shape {
        std::variant<Path, Rectangle, Circle> outline;
        Paint paint;
        std::string_view role = {};  ///< Its class in SVG.
    };

    struct Word {
        std::string text;
        Spot middle;
    };
    struct Lettering {
        std::vector<Word> words;
        double size;
        std::string colour = "#000000";
        bool is_bold = false;
        std::string_view role = {};

        /// Where a word's baseline has its middle.
        [[nodiscard]] Spot baseline(const Word& word) const { return word.middle + Spot(0, 0.36 * size); }
    };

    using Item = std::variant<Shape, Lettering>;
    using Items = std::vector<Item>;

    Spot corner;  ///< At the top left.
    Spot size;
    Items items = {};          ///< The later lie on top.
    std::string heading = {};  ///< The puzzle's own title, for a book.

    void add(Item item) { items.push_back(std::move(item)); }
    void add_all(Items more) {
        items.insert(items.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
    }
};

/// A coloured background for a board's square.
inline Drawing::Shape filled_square(int row, int column, std::string colour = highlight_colour,
                                    std::string_view role = "marked") {
    return {Drawing::Rectangle{Spot(column * square_side, row * square_side), Spot(square_side, square_side)},
            {std::move(colour)},
            role};
}

/// Two strokes that meet at the tip. `way` is as long as each is deep.
inline std::vector<Spot> arrowhead(Spot tip, Spot way) {
    return {tip - way * Spot(1, 0.8), tip, tip - way * Spot(1, -0.8)};
}

}  // namespace puzzlesat::formats
