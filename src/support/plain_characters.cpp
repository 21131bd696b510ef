#include "support/plain_characters.hpp"

#include <array>
#include <optional>

#include <unicode/uchar.h>

#include "support/unicode.hpp"

namespace puzzlesat {

namespace {

using Replacement = std::optional<std::string>;

struct LookAlikes {
    std::u32string_view characters;
    const char* plain;
};

constexpr std::array look_alikes{
    LookAlikes{U"·•∙⋅・･。□◻☐", "."}, LookAlikes{U"…", "..."},        LookAlikes{U"‥", ".."},
    LookAlikes{U"−ー─━═┄┅┈┉╌╍", "-"}, LookAlikes{U"¦│┃║┆┇┊┋╎╏", "|"}, LookAlikes{U"×", "x"},
    LookAlikes{U"、", ","},
};

bool is_in_category(char32_t code, UCharCategory category) {
    return u_charType(static_cast<UChar32>(code)) == category;
}

Replacement plain_space(char32_t code) {
    if (is_in_category(code, U_SPACE_SEPARATOR)) return " ";
    // Joiners are left, since they are part of some words and emoji.
    constexpr std::u32string_view invisible = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
    return invisible.find(code) != std::u32string_view::npos ? Replacement("") : std::nullopt;
}

Replacement plain_character(char32_t code) {
    if (Replacement space = plain_space(code)) return space;
    if (is_in_category(code, U_FORMAT_CHAR)) return "";
    if (is_in_category(code, U_DASH_PUNCTUATION)) return "-";
    if (const int digit = u_charDigitValue(static_cast<UChar32>(code)); digit >= 0)
        return std::to_string(digit);
    if (code >= U'！' && code <= U'～' &&
        std::u32string_view(U"＂＇＼＜＞＆").find(code) == std::u32string_view::npos) {
        return std::string(1, static_cast<char>(code - U'！' + U'!'));
    }
    for (const auto& [characters, plain] : look_alikes) {
        if (characters.find(code) != std::u32string_view::npos) return plain;
    }
    return code >= U'─' && code <= U'╿' ? Replacement("+") : std::nullopt;
}

std::string replaced(std::string_view text, Replacement (*replace)(char32_t)) {
    std::string result;
    while (!text.empty()) {
        const auto [code, bytes] = take_character(text);
        const Replacement plain = code >= 0x80 ? replace(static_cast<char32_t>(code)) : std::nullopt;
        result += plain ? *plain : bytes;
    }
    return result;
}

}  // namespace

bool is_ascii(std::string_view text) {
    unsigned char bits = 0;
    for (const char c : text) bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

std::string plain_characters(std::string_view text) {
    return is_ascii(text) ? std::string(text) : replaced(text, plain_character);
}

std::string with_plain_spaces(std::string_view text) {
    return is_ascii(text) ? std::string(text) : replaced(text, plain_space);
}

}  // namespace puzzlesat
