#include "puzzles/grid/symbols.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace puzzlesat::puzzles {

namespace {

constexpr std::string_view digits_and_capitals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int no_digit = 99;
constexpr int letter_count = 26;

int digit_value(char c) {
    if (is_digit(c)) return c - '0';
    return is_upper(c) ? c - 'A' + 10 : no_digit;
}

/// A positional alphabet, whose digits run from `lowest` to `lowest + base - 1`.
struct Numbering {
    int base;
    int lowest;
};

Numbering numbering_of(Alphabet alphabet) {
    if (alphabet == Alphabet::odometer) return {35, 1};
    return {alphabet == Alphabet::decimal ? 10 : 36, 0};
}

}  // namespace

Symbol::Symbol(char c) : chars_{to_upper(c)} {}

std::optional<Symbol> Symbol::from_text(std::string_view text) {
    if (text.empty()) return Symbol(empty_field);
    Symbol symbol(text.front());
    if (text == "-1" ||
        (symbol.is_blank() && text.find_first_not_of(text.front()) == std::string_view::npos)) {
        return symbol;
    }
    if (text.size() > symbol.chars_.size()) return std::nullopt;

    while (text.size() > 1 && text.front() == '0' && is_digit(text[1])) text.remove_prefix(1);
    for (std::size_t i = 0; i < symbol.chars_.size(); ++i) {
        symbol.chars_[i] = i < text.size() ? to_upper(text[i]) : '\0';
    }
    symbol.length_ = static_cast<std::uint8_t>(text.size());
    return symbol;
}

bool can_spell(Alphabet alphabet, int side) {
    return (alphabet != Alphabet::hex || side <= hex_side) &&
           (alphabet != Alphabet::letters || side <= letter_count);
}

std::string spell(Alphabet alphabet, int value) {
    if (alphabet == Alphabet::from_zero) return std::to_string(value - 1);
    if (alphabet == Alphabet::hex) return {digits_and_capitals[value - 1]};
    if (alphabet == Alphabet::letters) return {digits_and_capitals[value + 9]};
    const auto [base, lowest] = numbering_of(alphabet);
    std::string symbol;
    for (; value > 0; value = (value - lowest) / base) {
        symbol.insert(symbol.begin(), digits_and_capitals[(value - lowest) % base + lowest]);
    }
    return symbol;
}

int value_of(Symbol symbol, Alphabet alphabet) {
    const std::string_view text = symbol.text();
    if (alphabet == Alphabet::from_zero) return std::max(parse_integer(text).value_or(-1), -1) + 1;
    if (alphabet == Alphabet::hex || alphabet == Alphabet::letters) {
        const int digit = text.size() == 1 ? digit_value(text.front()) : no_digit;
        if (alphabet == Alphabet::hex) return digit < hex_side ? digit + 1 : 0;
        return digit >= 10 && digit != no_digit ? digit - 9 : 0;
    }
    const auto [base, lowest] = numbering_of(alphabet);
    int value = 0;
    for (const char c : text) {
        const int digit = digit_value(c);
        if (digit < lowest || digit >= lowest + base) return 0;
        value = value * base + digit;
    }
    return value;
}

bool looks_blank(Symbol symbol, int side) {
    if (symbol.is('X')) return side < value_of(symbol, Alphabet::letters);
    return symbol.is_blank() || symbol.may_be_blank() || symbol.is('0');
}

bool is_plausible(Symbol symbol, int side) {
    if (symbol.is_blank() || symbol.may_be_blank() || symbol.is('0')) return true;
    return std::ranges::any_of(alphabets, [&](const auto& row) {
        const int value = value_of(symbol, row.value);
        return value >= 1 && value <= side;
    });
}

}  // namespace puzzlesat::puzzles
