#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "frontends/flatzinc/parser.hpp"

namespace puzzlesat::frontends::flatzinc {

Lexer::Type Lexer::type() {
    if (!std::exchange(is_scanned_, true)) scan();
    return type_;
}

std::string_view Lexer::spelling() {
    return type() == Type::end ? "" : rest_.substr(0, length_);
}

void Lexer::scan() {
    for (std::size_t start = rest_.find_first_not_of(" \t\f"); start != 0 || rest_[0] == '%';
         start = rest_.find_first_not_of(" \t\f")) {
        follows_space_ = true;
        const std::optional<std::string_view> next =
            start == std::string_view::npos || start == 0 ? input_.next() : rest_.substr(start);
        type_ = Type::end;
        rest_ = next.value_or("");
        if (!next) return;
    }
    const auto is_in_word = [](char c) { return is_alphanumeric(c) || c == '_'; };
    if (is_digit(rest_[0]) || (rest_[0] == '-' && rest_.size() > 1 && is_digit(rest_[1]))) {
        length_ = number_length();
    } else if (is_in_word(rest_[0])) {
        type_ = Type::word;
        length_ = std::ranges::find_if_not(rest_, is_in_word) - rest_.begin();
    } else if (rest_[0] == '"') {
        type_ = Type::text;
        for (length_ = 1; length_ < rest_.size() && rest_[length_] != '"';)
            length_ += rest_[length_] == '\\' ? 2 : 1;
        if (++length_ > rest_.size()) throw InputError(here(), "a string has no end on its line");
    } else {
        type_ = Type::sign;
        length_ = rest_.starts_with("::") || rest_.starts_with("..") ? 2 : 1;
    }
}

std::size_t Lexer::number_length() {
    const bool is_hexadecimal = rest_.substr(0, 3).find('x') != std::string_view::npos;
    type_ = Type::integer;
    std::size_t length = 1;
    for (; length < rest_.size(); ++length) {
        const char c = rest_[length];
        const bool follows_e = !is_hexadecimal && to_upper(rest_[length - 1]) == 'E';
        if ((c == '.' && !rest_.substr(length).starts_with("..")) || follows_e) {
            type_ = Type::real;
        } else if (!is_alphanumeric(c)) {
            break;
        }
    }
    return length;
}

std::string_view Lexer::take() {
    const std::string_view token = spelling();
    if (std::exchange(follows_space_, false) && !text_.empty() && text_.back() != '\n') text_ += ' ';
    text_ += token;
    if (token == ";") text_ += '\n';
    rest_.remove_prefix(token.size());
    is_scanned_ = false;
    return token;
}

bool Lexer::accept(std::string_view expected) {
    if (spelling() != expected) return false;
    take();
    return true;
}

void Lexer::expect(std::string_view expected) {
    if (!accept(expected)) fail_expecting(in_quotes(expected));
}

std::string Lexer::take_word() {
    if (type() != Type::word) fail_expecting("a name");
    return std::string(take());
}

Value Lexer::take_integer() {
    const Value value = peek_bound();
    if (std::abs(value) > largest_value) fail_expecting("an integer strictly between -2^62 and 2^62");
    take();
    return value;
}

Value Lexer::take_bound() {
    const Value value = peek_bound();
    take();
    return value;
}

Value Lexer::peek_bound() {
    if (type() != Type::integer) fail_expecting("an integer");
    const bool is_negative = spelling().starts_with('-');
    std::string_view digits = spelling().substr(is_negative ? 1 : 0);
    const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : 10;
    if (base != 10) digits.remove_prefix(2);
    Value value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size())
        fail_expecting("an integer");
    if (error != std::errc() || value > largest_value) value = IntegerSet::endless;
    return is_negative ? -value : value;
}

void Lexer::fail_expecting(std::string_view what) {
    const std::string found = type() == Type::end ? "the end of the input" : in_quotes(spelling());
    throw InputError(here(), fmt::format("expected {}, found {}", what, found));
}

std::string Lexer::release_text() {
    return std::exchange(text_, {});
}

}  // namespace puzzlesat::frontends::flatzinc
