#include "support/unicode.hpp"

#include <algorithm>
#include <memory>
#include <new>

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "support/plain_characters.hpp"
#include "support/text.hpp"

namespace puzzlesat {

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

}  // namespace puzzlesat
