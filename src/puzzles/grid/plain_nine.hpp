#pragma once

#include <cstddef>
#include <string_view>

namespace puzzlesat {

inline constexpr std::size_t plain_nine_length = 81;

/// Whether a line is a 9x9 grid in its commonest form, which below another such line leaves a reader nothing
/// to decide or to warn of: digits with at least one given, and blanks that are either all dots or all zeros.
/// With nine blanks or fewer it could be a map of regions.
inline bool is_plain_nine(std::string_view line) {
    if (line.size() != plain_nine_length) return false;
    unsigned char givens = 0;
    unsigned char dots = 0;
    unsigned char zeros = 0;
    for (std::size_t i = 0; i < plain_nine_length; ++i) {
        givens += static_cast<unsigned char>(static_cast<unsigned char>(line[i] - '1') < 9);
        dots += static_cast<unsigned char>(line[i] == '.');
        zeros += static_cast<unsigned char>(line[i] == '0');
    }
    const std::size_t empty = plain_nine_length - givens;
    return givens > 0 && empty > 9 && (dots == empty || zeros == empty);
}

}  // namespace puzzlesat
