#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/deadline.hpp"
#include "platform/process.hpp"

namespace puzzlesat::frontends::flatzinc {

// Calls of the minizinc program. They throw InputError if it is missing or fails.

struct Flattened {
    std::string flatzinc;
    std::string output_model;
    std::string warnings;
};

struct Source {
    std::string model_path;
    std::vector<std::string> data_paths;
    std::string definitions;  ///< As after `minizinc -D`.
};

/// Other texts for the model's file and for files that it includes, by their paths from the model's folder.
using Rewritten = std::map<std::string, std::string>;

/// With the solver library, of which the program holds a copy, so that it need not be installed.
Flattened flatten(const Source& source, const Deadline& deadline, const Rewritten& rewritten = {});

/// One `minizinc --ozn-file`, which starts with the first solution and prints them all.
class OutputStep {
public:
    explicit OutputStep(std::string output_model) : output_model_(std::move(output_model)) {}

    /// The values of FlatZinc's outputs, as the model's own `output` item prints them. Threads may share
    /// this.
    [[nodiscard]] std::string format(std::string_view assignments);

private:
    std::string output_model_;
    std::mutex mutex_;
    std::optional<TemporaryDirectory> directory_;
    std::optional<Coprocess> minizinc_;
};

}  // namespace puzzlesat::frontends::flatzinc
