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
    all_different,  ///< The global constraints begin here. Their arguments are as in MiniZinc.
    all_different_except,
    table,
    inverse,  ///< With the first index of each array, as have the next four.
    circuit,
    subcircuit,
    bin_capacities,
    bin_loads,
    count,
    global_cardinality,
    cumulative,  ///< Those on tasks.
    disjunctive,
    disjunctive_strict,
    diffn,
    lex_less,  ///< Those on sequences.
    lex_at_most,
    value_precede_chain,
    regular,
    mdd,  ///< With each edge as its level, its source, one value and its target.
};

struct Builtin {
    std::string_view name;
    Meaning meaning;

    /// A letter for each argument: `i` an integer, `c` a constant one, `b` a Boolean, `s` a constant set; `I`
    /// and `B` arrays, and `C` one of constant integers. After those, `r` is the call's truth, which may be
    /// left out.
    std::string_view signature;
    bool has_result_first = false;

    /// Such ones also have a name that ends in `_reif`, and one in `_imp`.
    [[nodiscard]] constexpr bool can_be_reified() const { return meaning <= Meaning::odd; }
    [[nodiscard]] constexpr bool is_global() const { return meaning >= Meaning::all_different; }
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
    {"fzn_alldifferent_except", Meaning::all_different_except, "Is"},
    {"fzn_count_eq", Meaning::count, "Iii"},
    {"fzn_cumulative", Meaning::cumulative, "IIIi"},
    {"fzn_diffn", Meaning::diffn, "IIII"},
    {"fzn_disjunctive", Meaning::disjunctive, "II"},
    {"fzn_disjunctive_strict", Meaning::disjunctive_strict, "II"},
    {"fzn_global_cardinality", Meaning::global_cardinality, "ICI"},
    {"fzn_lex_less_int", Meaning::lex_less, "II"},
    {"fzn_lex_lesseq_int", Meaning::lex_at_most, "II"},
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
    {"puzzlesat_bin_capacities", Meaning::bin_capacities, "ICCc"},
    {"puzzlesat_bin_loads", Meaning::bin_loads, "ICIc"},
    {"puzzlesat_circuit", Meaning::circuit, "Ic"},
    {"puzzlesat_inverse", Meaning::inverse, "IIcc"},
    {"puzzlesat_mdd", Meaning::mdd, "IC"},
    {"puzzlesat_regular", Meaning::regular, "IcCcs"},
    {"puzzlesat_subcircuit", Meaning::subcircuit, "Ic"},
    {"puzzlesat_value_precede_chain", Meaning::value_precede_chain, "IC"},
    {"set_in", Meaning::member, "is"},
    {"table_int", Meaning::table, "IC"},
});

}  // namespace puzzlesat::frontends::flatzinc
