#include "support/unicode.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include "support/text.hpp"

namespace puzzlesat {

namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::vector<std::string> split_letters(std::string_view text, const Location& where) {
    std::vector<std::string> letters;
    utf8proc_int32_t previous = 0;
    utf8proc_int32_t state = 0;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
        if (length <= 0) throw InputError(where, "the text is not UTF-8 at " + in_quotes(text));
        const std::string_view character = text.substr(0, length);
        if (printable(character) != character)
            throw InputError(where, in_quotes(character) + " is a control character");
        if (utf8proc_grapheme_break_stateful(previous, code, &state) || letters.empty())
            letters.emplace_back();
        letters.back() += character;
        text.remove_prefix(length);
        previous = code;
    }
    return letters;
}

std::string letter_key(std::string_view letter, LetterCase letter_case) {
    const int options =
        UTF8PROC_STABLE | UTF8PROC_DECOMPOSE | (letter_case == LetterCase::ignored ? UTF8PROC_CASEFOLD : 0);
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(bytes_of(letter), std::ssize(letter), &mapped, static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    if (length < 0) throw std::bad_alloc();
    return {mapped, mapped + length};
}

int letter_width(std::string_view letter) {
    utf8proc_int32_t code = 0;
    utf8proc_iterate(bytes_of(letter), std::ssize(letter), &code);
    return std::max(utf8proc_charwidth(code), 1);
}

}  // namespace puzzlesat
