#pragma once

#include "encoders/literal_store.hpp"

namespace puzzlesat::encoders {

/// Long multiplication of the variables' log views.
void encode_product(const Product& product, LiteralStore& store, ClauseWriter& out);

/// Without those views.
Forecast forecast_product(const Product& product, const Domains& domains);

}  // namespace puzzlesat::encoders
