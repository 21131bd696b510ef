#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "base/deadline.hpp"
#include "layers.hpp"

namespace puzzlesat::platform {

/// Another program, which answers one question after another and ends with this object. It ignores the
/// signals that stop a run, since a stopped run still prints what it has.
class Coprocess {
public:
    struct Reply {
        std::string text;  ///< Its standard output and error.
        bool is_whole;     ///< Else the program has ended.
    };

    /// The program is looked up on the PATH. Throws UserError.
    explicit Coprocess(const std::vector<std::string>& command);
    Coprocess(const Coprocess&) = delete;
    Coprocess& operator=(const Coprocess&) = delete;
    ~Coprocess();

    /// The reply is what comes before `terminator`.
    [[nodiscard]] Reply ask(std::string_view question, std::string_view terminator) const;

private:
    pid_t child_ = 0;
    int channel_ = -1;
};

/// A private temporary folder in which another program runs. It goes when the object does. Failures throw
/// UserError.
class TemporaryDirectory {
public:
    static constexpr int not_found = 127;

    struct Outcome {
        int code;              ///< As a shell gives it.
        std::string messages;  ///< Its standard output and error.
    };

    TemporaryDirectory();
    TemporaryDirectory(const TemporaryDirectory&) = delete;
    TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
    ~TemporaryDirectory();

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

}  // namespace puzzlesat::platform
