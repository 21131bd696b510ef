#include "support/plain_characters.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <utf8proc.h>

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

bool is_in_category(char32_t code, utf8proc_category_t category) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code)) == category;
}

Replacement plain_space(char32_t code) {
    if (is_in_category(code, UTF8PROC_CATEGORY_ZS)) return " ";
    // Joiners are left, since they are part of some words and emoji.
    constexpr std::u32string_view invisible = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
    return invisible.find(code) != std::u32string_view::npos ? Replacement("") : std::nullopt;
}

Replacement plain_character(char32_t code) {
    if (Replacement space = plain_space(code)) return space;
    if (is_in_category(code, UTF8PROC_CATEGORY_CF)) return "";
    if (is_in_category(code, UTF8PROC_CATEGORY_PD)) return "-";
    if (is_in_category(code, UTF8PROC_CATEGORY_ND)) {
        // Unicode keeps each script's digits together, from 0 to 9.
        char32_t zero = code;
        while (is_in_category(zero - 1, UTF8PROC_CATEGORY_ND)) --zero;
        return std::to_string((code - zero) % 10);
    }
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
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
        const std::string_view character = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
        const Replacement plain = length > 1 ? replace(static_cast<char32_t>(code)) : std::nullopt;
        result += plain ? *plain : character;
        text.remove_prefix(character.size());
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
