#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/grid/forms/forms.hpp"

namespace puzzlesat::formats {

struct DznToken {
    std::string_view text;
    std::size_t line;
};

/// `name = value;`
struct DznAssignment {
    DznToken name;
    std::vector<DznToken> value;
};

struct DznFault {
    std::size_t line;
    std::string cause;
};

/// The assignments of a MiniZinc data file, which point into its text.
std::variant<std::vector<DznAssignment>, DznFault> parse_dzn(const Passage& passage);

}  // namespace puzzlesat::formats
