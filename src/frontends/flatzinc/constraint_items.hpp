#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "frontends/flatzinc/minizinc.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The `constraint` items of a MiniZinc model, and of the files that it includes from its own folder or
/// below.
class ConstraintItems {
public:
    explicit ConstraintItems(const std::string& model_path);

    /// Each is its file and line, and how it begins.
    [[nodiscard]] std::vector<std::string> names() const;

    /// The files with blanks in place of the other items. `kept` rises.
    [[nodiscard]] Rewritten with_only(std::span<const int> kept) const;

private:
    struct Item {
        std::string file;
        std::size_t start;
        std::size_t length;
    };

    void scan(const std::filesystem::path& file);

    std::filesystem::path folder_;
    Rewritten texts_;
    std::vector<Item> items_;
};

}  // namespace puzzlesat::frontends::flatzinc
