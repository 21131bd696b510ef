#pragma once

#include <span>
#include <string>
#include <string_view>

#include "support/deadline.hpp"

namespace puzzlesat::flatzinc {

// Calls of the minizinc program. They throw InputError if it is missing or fails.

struct Flattened {
    std::string flatzinc;
    std::string output_model;
    std::string warnings;
};

/// With the solver library, of which the program holds a copy, so that it need not be installed.
Flattened flatten(const std::string& model_path, std::span<const std::string_view> data_paths,
                  const Deadline& deadline);

/// A solution in FlatZinc's form, as the model's own `output` item prints it.
std::string format_by_minizinc(const std::string& output_model, const std::string& solution);

}  // namespace puzzlesat::flatzinc
