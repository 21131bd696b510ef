#include "frontends/flatzinc/option_types.hpp"

namespace puzzlesat::frontends::flatzinc {

std::optional<std::string> mended_option_types(std::string library) {
    for (const std::string_view definition :
         {": deopt_internal_int(var opt int : x, var bool", ": occurs_internal_bool(var opt bool"}) {
        const std::size_t place = library.find(definition);
        if (place == std::string::npos) return std::nullopt;
        library.insert(place + 2, "stock_");
    }
    // MiniZinc shares the result among calls with the same arguments, and a variable is no longer the same
    // once it is fixed.
    return library + R"(
function var int: puzzlesat_value(var opt int: x) ::promise_total = stock_deopt_internal_int(x, occurs_internal_int(x));
function var int: deopt_internal_int(var opt int: x, var bool: ignored) ::promise_total = puzzlesat_value(x);
predicate puzzlesat_keep(var bool: flag);
function var bool: occurs_internal_bool(var opt bool: x) ::promise_total =
    let { var bool: flag = stock_occurs_internal_bool(x); constraint puzzlesat_keep(flag) } in flag;
)";
}

}  // namespace puzzlesat::frontends::flatzinc
