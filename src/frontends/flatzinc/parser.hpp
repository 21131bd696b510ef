#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "frontends/flatzinc/program.hpp"
#include "model/integer_set.hpp"
#include "platform/line_reader.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The tokens of FlatZinc, one at a time. It reads no line before it needs that. All throw InputError.
class Lexer {
public:
    enum class Type : std::uint8_t { end, word, integer, real, text, sign };

    explicit Lexer(LineReader& input) : input_(input) {}

    /// Of the next token, which stays. Its spelling is valid until it is taken.
    Type type();
    std::string_view spelling();

    std::string_view take();

    /// Takes it if it is spelled so.
    bool accept(std::string_view expected);
    void expect(std::string_view expected);
    std::string take_word();
    Value take_integer();
    /// The same, but one that is too large for a value stands for "no bound".
    Value take_bound();

    [[noreturn]] void fail_expecting(std::string_view what);
    [[nodiscard]] Location here() const { return input_.here(); }

    /// The tokens taken since the last call, with a line for each item.
    std::string release_text();

private:
    Value peek_bound();
    void scan();
    [[nodiscard]] std::size_t number_length();

    LineReader& input_;
    std::string_view rest_;  ///< Of the line, from the next token on.
    bool is_scanned_ = false;
    bool follows_space_ = false;
    Type type_ = Type::end;
    std::size_t length_ = 0;
    std::string text_;
};

/// Reads up to the end of the `solve` item. Throws InputError, also for floats and set variables.
Program parse_program(Lexer& lexer);

/// From the name and the arguments as they are written. Throws InputError if they fit no builtin.
Call make_call(std::string_view name, std::vector<Argument> arguments, const Location& where);

}  // namespace puzzlesat::frontends::flatzinc
