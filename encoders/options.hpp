#pragma once

#include "encoders/all_different.hpp"
#include "encoders/cardinality/cardinality.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

struct EncodingOptions {
    AllDiffEncoding alldiff = AllDiffEncoding::dual;
    AmoEncoding amo = AmoEncoding::automatic;
    CardEncoding card = CardEncoding::automatic;
    PbEncoding pb = PbEncoding::automatic;
    /// Whether the encoding of a sum may rely on the model's other constraints.
    bool uses_context = true;
};

}  // namespace puzzlesat::encoders
