#pragma once

#include <array>
#include <vector>

#include "encoders/all_different.hpp"
#include "encoders/cardinality/cardinality.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

enum class IntEncoding : std::uint8_t { automatic, direct, order, log };

inline constexpr std::array<Choice<IntEncoding>, 4> int_encodings{{{IntEncoding::automatic, "auto"},
                                                                   {IntEncoding::direct, "direct"},
                                                                   {IntEncoding::order, "order"},
                                                                   {IntEncoding::log, "log"}}};

struct EncodingOptions {
    AllDiffEncoding alldiff = AllDiffEncoding::dual;
    AmoEncoding amo = AmoEncoding::automatic;
    CardEncoding card = CardEncoding::automatic;
    PbEncoding pb = PbEncoding::automatic;
    IntEncoding integers = IntEncoding::automatic;
    /// Whether the encoding of a sum may rely on the model's other constraints.
    bool uses_context = true;
};

/// For each variable, the view that stands for it. `domains` are the model's own or narrower.
std::vector<View> canonical_views(const Model& model, const Domains& domains, EncodingOptions options);

}  // namespace puzzlesat::encoders
