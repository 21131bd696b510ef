#include "encoders/options.hpp"

#include <algorithm>

namespace puzzlesat::encoders {

namespace {

/// Such a model needs one Boolean for each variable, whatever the encoding of AllDifferent would use.
bool is_boolean(const Model& model) {
    for (int i = 0; i < model.variable_count(); ++i) {
        if (model.domains().size(Var{i}) > 2) return false;
    }
    return std::ranges::none_of(model.constraints(), [](const Constraint& constraint) {
        return std::holds_alternative<AllDifferent>(constraint.body);
    });
}

View canonical_view(Var x, const Domains& domains, EncodingOptions options) {
    constexpr int most_values_in_unary = 4096;
    const AllDiffRow& alldiff = row_of(alldiff_encodings, options.alldiff);
    switch (options.integers) {
        case IntEncoding::direct:
            return View::direct;
        case IntEncoding::order:
            return View::order;
        case IntEncoding::log:
            return domains.size(x) > 2 ? View::log : View::bits;
        case IntEncoding::automatic:
            break;
    }
    const bool may_be_log = alldiff.mixes_views || domains.is_wide(x);
    return may_be_log && domains.size(x) > most_values_in_unary ? View::log : alldiff.canonical_view;
}

}  // namespace

std::vector<View> canonical_views(const Model& model, const Domains& domains, EncodingOptions options) {
    std::vector<View> chosen(domains.variable_count(), View::bits);
    if (is_boolean(model)) return chosen;
    for (int i = 0; i < domains.variable_count(); ++i) chosen[i] = canonical_view(Var{i}, domains, options);
    return chosen;
}

}  // namespace puzzlesat::encoders
