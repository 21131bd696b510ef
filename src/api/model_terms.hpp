#pragma once

#include "api/bridge.hpp"

namespace puzzlesat::api {

// What the members of Model share. All of these throw Error.

inline model::Term inner_term(Term x) {
    return {{x.variable.index}, x.offset};
}

inline std::vector<model::Term> inner_terms(const std::vector<Term>& terms) {
    std::vector<model::Term> inner(terms.size());
    std::ranges::transform(terms, inner.begin(), inner_term);
    return inner;
}

inline void check_value(Int128 value) {
    if (magnitude(value) > largest_value) throw Error("a variable's values must lie between -2^62 and 2^62");
}

inline Variable new_integer(ModelData& data, Int128 low, Int128 high) {
    check_value(low);
    check_value(high);
    return {data.plain.add_variable(IntegerSet(static_cast<Value>(low), static_cast<Value>(high))).index};
}

inline void call(ModelData& data, std::string_view builtin,
                 const std::vector<StatedModel::Argument>& arguments) {
    with_public_errors([&] { data.call(builtin, arguments); });
}

}  // namespace puzzlesat::api
