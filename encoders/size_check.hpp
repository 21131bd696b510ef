#pragma once

#include <functional>
#include <string_view>

#include "encoders/model_encoder.hpp"

namespace puzzlesat::encoders {

/// The size of the model's formula, in a time that depends on the model alone.
Forecast forecast_size(const Model& model, const Domains& domains, EncodingOptions options);

/// What a formula has to fit in.
struct FormulaRoom {
    std::function<bool(Forecast)> fits;
    std::string_view name;       ///< For "too large for ...".
    std::string_view other_way;  ///< What to try besides another encoding; may be empty.
};

/// Throws Refusal if the forecast does not fit, and names an encoding that would.
void refuse_oversized_formula(const Model& model, const Domains& domains, EncodingOptions options,
                              const FormulaRoom& room);

/// The same for the limits of a DIMACS file.
void refuse_oversized_file(const Model& model, const Domains& domains, EncodingOptions options);

}  // namespace puzzlesat::encoders
