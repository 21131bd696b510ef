#pragma once

#include <string>
#include <string_view>

#include "app/batch/puzzle_stream.hpp"

namespace puzzlesat::app {

/// Where documents go of which each puzzle has its own: into one file, or into a folder.
class Destination {
public:
    Destination() = default;

    /// `path` is what `option` was given. Makes the folder if one is meant. Throws UserError if that fails,
    /// or if several puzzles are to share a file.
    Destination(const Job& job, std::string path, std::string_view extension, std::string_view option,
                bool several);

    [[nodiscard]] bool is_set() const { return !extension_.empty(); }

    /// Empty for standard output. Throws UserError if that would be an input.
    [[nodiscard]] std::string path_for(const Item& item) const;

private:
    const Job* job_ = nullptr;
    std::string path_;
    std::string extension_;
    std::string_view option_;
    bool is_folder_ = false;
};

}  // namespace puzzlesat::app
