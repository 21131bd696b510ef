#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "propagation/consistency.hpp"
#include "propagation/techniques.hpp"

namespace puzzlesat::engines {

enum class VarOrder : std::uint8_t { as_declared, mrv, degree, mrv_degree, wdeg };

inline constexpr std::array<Choice<VarOrder>, 5> var_orders{{
    {VarOrder::as_declared, "static"},
    {VarOrder::mrv, "mrv"},
    {VarOrder::degree, "degree"},
    {VarOrder::mrv_degree, "mrv-degree"},
    {VarOrder::wdeg, "wdeg"},
}};

enum class ValueOrder : std::uint8_t { rising, lcv, random, guided };

inline constexpr std::array<Choice<ValueOrder>, 4> value_orders{{
    {ValueOrder::rising, "static"},
    {ValueOrder::lcv, "lcv"},
    {ValueOrder::random, "random"},
    {ValueOrder::guided, "guided"},
}};

struct BacktrackOptions {
    Consistency consistency = Consistency::node;
    Techniques techniques{.inference = Inference::gac};
    VarOrder var_order = VarOrder::wdeg;
    ValueOrder value_order = ValueOrder::guided;
    bool restarts = true;
    std::uint64_t restart_unit = 25;  ///< Dead ends, times each term of the Luby sequence.
    std::optional<std::uint64_t> node_limit = std::nullopt;
};

}  // namespace puzzlesat::engines
