#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::base {

/// The fields of one line of CSV, trimmed outside their quotes, and as they were before `csv_row`.
std::vector<std::string> split_csv(std::string_view line, char delimiter);

/// One line of CSV. A field that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_row(std::span<const std::string> fields);

// Quoted fields, as CSV and lists of names have them: a quote opens or closes one, and two stand for one.

/// Where `part` first stands outside quotes.
std::size_t find_unquoted(std::string_view text, std::string_view part);
/// The first of these characters outside quotes. `from` must lie outside them.
inline std::size_t find_any_unquoted(std::string_view text, std::string_view characters,
                                     std::size_t from = 0) {
    bool is_quoted = false;
    for (std::size_t i = from; i < text.size(); ++i) {
        if (text[i] == '"') is_quoted = !is_quoted;
        if (!is_quoted && std::ranges::count(characters, text[i]) > 0) return i;
    }
    return std::string_view::npos;
}

/// The field without its quotes, and the opposite.
std::string unquoted(std::string_view field);
std::string quoted_field(std::string_view text);

}  // namespace puzzlesat::base
