#pragma once

#include <functional>
#include <string>
#include <vector>

#include "frontends/flatzinc/parser.hpp"

namespace puzzlesat::frontends::flatzinc {

/// An annotation or one of its arguments. What is not understood in it is left empty.
struct Annotation {
    std::string name;               ///< Empty for a list.
    std::vector<Annotation> parts;  ///< Its arguments or items.
    Operands operands;              ///< If it is an array of integers or Booleans, or one of them.
};

/// Looks up what a name is declared as; null if nothing.
using NameLookup = std::function<const Argument*(const std::string&)>;

/// Any balanced text will do, since a solver need not heed an annotation.
Annotation read_annotation(Lexer& in, const NameLookup& look_up);

/// Adds what it says of the search and the warm start.
void note_search(const Annotation& annotation, Program& program);

}  // namespace puzzlesat::frontends::flatzinc
