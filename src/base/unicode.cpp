#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <optional>

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "base/text.hpp"

namespace puzzlesat::base {

namespace {

/// With its data linked in, ICU fails only for lack of memory.
void check_icu(UErrorCode status) {
    if (U_FAILURE(status) != 0) throw std::bad_alloc();
}

icu::UnicodeString in_utf16(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

std::string in_utf8(const icu::UnicodeString& text) {
    std::string bytes;
    text.toUTF8String(bytes);
    return bytes;
}

icu::UnicodeString normalised(const icu::UnicodeString& text, const icu::Normalizer2* (*form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* const normaliser = form(status);
    check_icu(status);
    icu::UnicodeString result = normaliser->normalize(text, status);
    check_icu(status);
    return result;
}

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

bool Character::is_printable() const {
    return code >= 0 && u_charType(code) != U_CONTROL_CHAR && code != 0xfffe && code != 0xffff;
}

Character take_character(std::string_view& text) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    const auto available = static_cast<int32_t>(std::min<std::size_t>(text.size(), U8_MAX_LENGTH));
    int32_t length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, available, code);  // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro.
    const Character character{code, text.substr(0, length)};
    text.remove_prefix(length);
    return character;
}

std::vector<std::string> split_letters(std::string_view text, const Location& where) {
    std::vector<std::string> letters;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view from_here = rest;
        const Character character = take_character(rest);
        if (character.code < 0) throw InputError(where, "the text is not UTF-8 at " + in_quotes(from_here));
        if (!character.is_printable())
            throw InputError(where, in_quotes(character.bytes) + " is a control character");
    }
    if (is_ascii(text)) {
        for (const char c : text) letters.emplace_back(1, c);
        return letters;
    }
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaks(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
    check_icu(status);
    const icu::UnicodeString whole = in_utf16(text);
    breaks->setText(whole);
    for (int32_t start = 0, end = breaks->next(); end != icu::BreakIterator::DONE;
         start = end, end = breaks->next())
        letters.push_back(in_utf8(whole.tempSubStringBetween(start, end)));
    return letters;
}

std::string composed(std::string_view text) {
    return is_ascii(text) ? std::string(text)
                          : in_utf8(normalised(in_utf16(text), icu::Normalizer2::getNFCInstance));
}

std::string case_folded(std::string_view text) {
    if (is_ascii(text)) return lower_case(text);
    return in_utf8(normalised(normalised(in_utf16(text), icu::Normalizer2::getNFDInstance).foldCase(),
                              icu::Normalizer2::getNFCInstance));
}

int letter_width(std::string_view letter) {
    const int32_t width = u_getIntPropertyValue(take_character(letter).code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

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

}  // namespace puzzlesat::base
