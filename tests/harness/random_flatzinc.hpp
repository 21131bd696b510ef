#pragma once

#include <functional>
#include <set>
#include <string>

#include "base/random.hpp"
#include "frontends/flatzinc/program.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

/// A model of three integers within -3 to 3 and two Booleans, all printed. Its first constraint is this
/// builtin, perhaps reified, and others may follow. Arguments may be constants, and may repeat.
std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random);

/// The same, with the text of each integer's domain from the function.
std::string random_flatzinc(const flatzinc::Builtin& builtin, Random& random,
                            const std::function<std::string()>& domain);

/// The same with a few values each, up to the limits.
std::string random_wide_flatzinc(const flatzinc::Builtin& builtin, Random& random);

flatzinc::Program parsed_program(const std::string& text);

/// By trying all values of its variables on the definitions of the builtins.
std::multiset<Assignment> accepted_values(const flatzinc::Program& program);

struct TranslatedProgram {
    explicit TranslatedProgram(const flatzinc::Program& program);

    Model model;
    std::vector<Var> own;     ///< Those of the model that are no helpers.
    std::vector<Term> views;  ///< For each of the program's variables.
};

inline Assignment values_of_views(std::span<const Term> views, const Assignment& solution) {
    Assignment values;
    values.reserve(views.size());
    for (const auto [x, offset] : views) values.push_back(solution[x.index] + offset);
    return values;
}

}  // namespace puzzlesat::test
