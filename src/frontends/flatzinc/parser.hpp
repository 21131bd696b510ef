#pragma once

#include <optional>

#include "frontends/flatzinc/lexer.hpp"
#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Reads up to the end of the `solve` item. Throws InputError, also for floats and set variables.
Program parse_program(Lexer& lexer);

/// From the name and the arguments as they are written. Throws InputError if they fit no builtin.
Call make_call(std::string_view name, std::vector<Argument> arguments, const Location& where);

}  // namespace puzzlesat::frontends::flatzinc
