#pragma once

#include <string_view>
#include <vector>

namespace puzzlesat {

/// Numbers and ranges `FIRST:LAST:STEP` between commas, sorted and each once. A number that ends in `%` is
/// that share of `whole`. Throws UserError, which names the option.
std::vector<double> parse_value_list(std::string_view option, std::string_view text, double whole);

}  // namespace puzzlesat
