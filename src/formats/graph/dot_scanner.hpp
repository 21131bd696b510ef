#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "platform/line_reader.hpp"

namespace puzzlesat::formats {

struct DotToken {
    enum class Type : std::uint8_t { word, quoted, html, sign, end };
    Type type = Type::end;
    std::string text = {};
    std::size_t line = 0;

    [[nodiscard]] bool is_sign(std::string_view sign) const { return type == Type::sign && text == sign; }
    [[nodiscard]] bool is_keyword(std::string_view word) const;
    [[nodiscard]] bool is_id() const;
};

/// The tokens of Graphviz's DOT. `->` comes as `--`. It throws InputError.
class DotScanner {
public:
    explicit DotScanner(LineReader& input) : input_(input) { take(); }

    [[nodiscard]] const DotToken& peek() const { return next_; }
    DotToken take() { return std::exchange(next_, scan()); }

    bool take_sign(std::string_view sign);
    bool take_keyword(std::string_view word);

    /// With the strings that `+` joins to it.
    DotToken take_id();

    /// Throws, and names the next token.
    [[noreturn]] void expected(std::string_view what) const;

private:
    DotToken scan();
    bool next_line();
    bool skip_space();
    std::string scan_quoted();
    std::string scan_html();
    [[nodiscard]] std::size_t length_of_word() const;

    LineReader& input_;
    std::string line_;
    std::string_view rest_;
    DotToken next_;
};

}  // namespace puzzlesat::formats
