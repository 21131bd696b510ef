#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/deadline.hpp"

namespace puzzlesat {

/// A private temporary folder in which another program runs. It goes when the object does. Failures throw
/// UserError.
class Workshop {
public:
    static constexpr int not_found = 127;

    struct Outcome {
        int code;              ///< As a shell gives it.
        std::string messages;  ///< Its standard output and error.
    };

    Workshop();
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop();

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

    void write(const std::string& name, std::string_view content) const;

    /// Empty if there is no such file. An absolute path names one outside the folder.
    [[nodiscard]] std::string read(const std::string& name) const;

    /// The program is looked up on the PATH. No shell reads the words. At the deadline it is killed, and this
    /// throws Stopped.
    [[nodiscard]] Outcome run(const std::vector<std::string>& command, const Deadline& deadline = {}) const;

private:
    std::filesystem::path folder_;
};

}  // namespace puzzlesat
