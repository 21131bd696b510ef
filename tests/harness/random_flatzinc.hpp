#pragma once

#include <functional>
#include <string>

#include "base/random.hpp"
#include "frontends/flatzinc/builtins.hpp"

namespace puzzlesat::test {

/// A model of three integers within -3 to 3 and two Booleans, all printed. Its first constraint is this
/// builtin, perhaps reified, and others may follow. Arguments may be constants, and may repeat.
std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random);

/// The same, with the text of each integer's domain from the function.
std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random,
                            const std::function<std::string()>& domain);

}  // namespace puzzlesat::test
