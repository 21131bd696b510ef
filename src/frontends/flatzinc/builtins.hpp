#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::frontends::flatzinc {

/// What a builtin says of its arguments a, b and c.
enum class Meaning : std::uint8_t {
    equal,
    not_equal,
    at_most,
    less,
    sum_equal,  ///< The sum of a[i] * b[i] against c, as are the next two.
    sum_not_equal,
    sum_at_most,
    member,
    all,     ///< All of its arguments or their items are true.
    any,     ///< Some is.
    clause,  ///< Some of a is true, or some of b is false.
    odd,
    plus,  ///< The last argument is the result, from here to `element`.
    times,
    divide,
    modulo,
    power,
    absolute,
    least,
    greatest,
    element,
    all_different,
    table,
};

struct Builtin {
    std::string_view name;
    Meaning meaning;

    /// A letter for each argument: `i` an integer, `b` a Boolean, `s` a constant set; `I` and `B` arrays, and
    /// `C` one of constant integers. After those, `r` is the call's truth, which may be left out.
    std::string_view signature;
    bool has_result_first = false;

    /// Such ones also have a name that ends in `_reif`, and one in `_imp`.
    [[nodiscard]] constexpr bool can_be_reified() const { return meaning <= Meaning::odd; }
};

inline constexpr auto builtins = std::to_array<Builtin>({
    {"all_different_int", Meaning::all_different, "I"},
    {"array_bool_and", Meaning::all, "Br"},
    {"array_bool_element", Meaning::element, "iBb"},
    {"array_bool_or", Meaning::any, "Br"},
    {"array_bool_xor", Meaning::odd, "Br"},
    {"array_int_element", Meaning::element, "iCi"},
    {"array_int_maximum", Meaning::greatest, "Ii", true},
    {"array_int_minimum", Meaning::least, "Ii", true},
    {"array_var_bool_element", Meaning::element, "iBb"},
    {"array_var_int_element", Meaning::element, "iIi"},
    {"bool2int", Meaning::equal, "bi"},
    {"bool_and", Meaning::all, "bbr"},
    {"bool_clause", Meaning::clause, "BB"},
    {"bool_eq", Meaning::equal, "bb"},
    {"bool_le", Meaning::at_most, "bb"},
    {"bool_lin_eq", Meaning::sum_equal, "CBi"},
    {"bool_lin_le", Meaning::sum_at_most, "CBi"},
    {"bool_lt", Meaning::less, "bb"},
    {"bool_ne", Meaning::not_equal, "bb"},
    {"bool_not", Meaning::not_equal, "bb"},
    {"bool_or", Meaning::any, "bbr"},
    {"bool_xor", Meaning::not_equal, "bbr"},
    {"fzn_all_different_int", Meaning::all_different, "I"},
    {"fzn_table_int", Meaning::table, "IC"},
    {"int_abs", Meaning::absolute, "ii"},
    {"int_div", Meaning::divide, "iii"},
    {"int_eq", Meaning::equal, "ii"},
    {"int_le", Meaning::at_most, "ii"},
    {"int_lin_eq", Meaning::sum_equal, "CIi"},
    {"int_lin_le", Meaning::sum_at_most, "CIi"},
    {"int_lin_ne", Meaning::sum_not_equal, "CIi"},
    {"int_lt", Meaning::less, "ii"},
    {"int_max", Meaning::greatest, "iii"},
    {"int_min", Meaning::least, "iii"},
    {"int_mod", Meaning::modulo, "iii"},
    {"int_ne", Meaning::not_equal, "ii"},
    {"int_plus", Meaning::plus, "iii"},
    {"int_pow", Meaning::power, "iii"},
    {"int_pow_fixed", Meaning::power, "iii"},
    {"int_times", Meaning::times, "iii"},
    {"set_in", Meaning::member, "is"},
    {"table_int", Meaning::table, "IC"},
});

}  // namespace puzzlesat::frontends::flatzinc
