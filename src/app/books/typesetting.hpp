#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/choices.hpp"
#include "formats/drawing.hpp"

namespace puzzlesat::app {

enum class Paper : std::uint8_t { a4, letter, trade };

inline constexpr std::array<Choice<Paper>, 3> papers{
    {{Paper::a4, "a4"}, {Paper::letter, "letter"}, {Paper::trade, "6x9"}}};

inline constexpr std::uint64_t most_on_a_page = 100;

struct BookOptions {
    std::optional<Paper> paper;
    std::optional<std::uint64_t> per_page;
    std::string title;
    bool no_grades = false;
    bool easiest_first = false;
};

/// A puzzle or an answer. Each list of them is numbered from 1.
struct Plate {
    Drawing drawing;
    std::string label = {};  ///< Opposite its number.
};

/// The bytes of a PDF file, with the answers at the back. Throws UserError.
std::string typeset(std::span<const Plate> puzzles, std::span<const Plate> answers,
                    const BookOptions& options);

}  // namespace puzzlesat::app
