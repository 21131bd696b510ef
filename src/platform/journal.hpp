#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/errors.hpp"
#include "platform/descriptors.hpp"

namespace puzzlesat::platform {

/// A file that grows by whole lines, each handed to the system at once, so that a kill can tear only the
/// last. One process at a time has it. Failures throw UserError.
class Journal {
public:
    /// An empty path is standard output. That, a pipe or a device has no earlier lines.
    explicit Journal(const std::string& path);

    /// Gives `take` each line that is there, and then cuts off the last one if it has no end and `is_torn`.
    /// If `take` throws, the file stays as it was. Returns whether it cut.
    bool replay(const std::function<void(std::string_view, const Location&)>& take,
                bool (*is_torn)(std::string_view));

    /// With its line end.
    void append(std::string_view line);

    [[nodiscard]] bool is_file() const { return is_file_; }

private:
    [[noreturn]] void fail(std::string_view action) const;

    std::string name_;
    CFile owned_;
    int descriptor_ = -1;
    bool is_file_ = false;
};

}  // namespace puzzlesat::platform
