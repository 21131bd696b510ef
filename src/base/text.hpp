#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::base {

// These tests know ASCII alone, whatever the locale.
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool is_alphanumeric(char c) {
    return is_digit(c) || is_upper(c) || is_lower(c);
}
constexpr char to_upper(char c) {
    return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text, std::string_view padding = " \t");

/// The non-empty runs of text between any of the `separators`.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators = " \t");

/// Whether a word is among those of a list, which has spaces between them.
bool is_one_of(std::string_view word, std::string_view list);

/// The whole of `text` as a decimal integer, or nothing if it is not one or does not fit.
template <class Integer = int>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

/// The whole of `text` as a finite number, or nothing.
std::optional<double> parse_real(std::string_view text);

/// The same, where `45%` stands for that share of `whole`.
std::optional<double> parse_share(std::string_view text, double whole);

/// "1 row", "2 rows".
std::string counted(std::uint64_t count, std::string_view noun);

/// `text` as valid UTF-8 on one line: control characters and stray bytes become `\xNN`.
std::string printable(std::string_view text);

/// A user's text for a message: printable, shortened and in quotes.
std::string in_quotes(std::string_view text);

/// `text` as one word of a POSIX shell.
std::string shell_word(std::string_view text);

/// The words of a command, which may be in quotes, and in which a backslash keeps a quote or itself. Nothing
/// else has a meaning. Throws UserError.
std::vector<std::string> split_command(std::string_view text);

/// `text` as one of those words.
std::string command_word(std::string_view text);

/// For a quoted label in Graphviz, which reads both backslash escapes and HTML entities.
std::string escape_dot(std::string_view text);

std::string escape_xml(std::string_view text);

/// Somewhere to write text.
class TextSink {
public:
    TextSink() = default;
    TextSink(const TextSink&) = delete;
    TextSink& operator=(const TextSink&) = delete;
    virtual ~TextSink() = default;

    virtual void write(std::string_view text) = 0;
};

}  // namespace puzzlesat::base
