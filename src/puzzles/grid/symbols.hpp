#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/choices.hpp"

namespace puzzlesat::puzzles {

/// What is written in one cell, before an alphabet gives it a value: in upper case, without leading zeros,
/// and with a blank such as `___`, `-1` or an empty field reduced to one character.
class Symbol {
public:
    static constexpr char empty_field = ' ';

    explicit Symbol(char c);

    /// Nothing if the text is too long for any symbol.
    static std::optional<Symbol> from_text(std::string_view text);

    [[nodiscard]] std::string_view text() const { return {chars_.data(), length_}; }
    [[nodiscard]] bool is(char c) const { return length_ == 1 && chars_[0] == c; }

    /// A blank in every alphabet.
    [[nodiscard]] bool is_blank() const { return is('.') || is('_') || is('-') || is(empty_field); }

    /// A blank in a grid that marks blanks in no other way; elsewhere more likely a slip.
    [[nodiscard]] bool may_be_blank() const { return is('X') || is('*') || is('+') || is('?'); }

    friend bool operator==(const Symbol&, const Symbol&) = default;

private:
    std::array<char, 4> chars_{};
    std::uint8_t length_ = 1;
};

/// In order of preference where several fit.
enum class Alphabet : std::uint8_t {
    decimal,    ///< 1 .. 9 10 11 ..
    odometer,   ///< 1 .. 9 A .. Z 11 .. 1Z 21 ..: bijective base 35, which never uses 0.
    base36,     ///< 1 .. 9 A .. Z 10 11 ..
    letters,    ///< A .. Z
    hex,        ///< 0 .. 9 A .. F, where 0 is the first value.
    from_zero,  ///< 0 .. 9 10 11 .., where 0 is the first value. Used only where it is stated.
};

inline constexpr std::array<Choice<Alphabet>, 6> alphabets{{
    {Alphabet::decimal, "decimal"},
    {Alphabet::odometer, "odometer"},
    {Alphabet::base36, "base36"},
    {Alphabet::letters, "letters"},
    {Alphabet::hex, "hex"},
    {Alphabet::from_zero, "from-zero"},
}};

inline constexpr int hex_side = 16;

/// Whether the alphabet has this many symbols.
bool can_spell(Alphabet alphabet, int side);

/// The symbol for a value from 1 on.
std::string spell(Alphabet alphabet, int value);

/// The value from 1 on, or 0 if the alphabet has no such symbol.
int value_of(Symbol symbol, Alphabet alphabet);

/// Whether the symbol is a blank in the usual alphabets of this side.
bool looks_blank(Symbol symbol, int side);

/// Whether some alphabet can hold the symbol in a grid of this side, as a value or as a blank.
bool is_plausible(Symbol symbol, int side);

}  // namespace puzzlesat::puzzles
