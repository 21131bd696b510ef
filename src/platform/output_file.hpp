#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"
#include "platform/descriptors.hpp"

namespace puzzlesat::platform {

/// Buffered output to a file or to standard output. A regular file is written under a temporary name and
/// takes its place at `commit`, so a failed run leaves the old file as it was. One that an inherited
/// descriptor writes to is written through that. Failures throw UserError.
class OutputFile final : public TextSink {
public:
    /// An empty path or "-" is standard output.
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile() override;

    void write(std::string_view text) override;

    /// In place of `write`, for a library that writes to a C stream. `commit` finds out whether that failed.
    std::FILE* stream();

    void flush();
    void commit();

    /// In place of `commit` where that `replaces_file`: leaves the old file and any earlier `.partial`, and
    /// returns the path of the new one.
    std::string commit_beside();

    [[nodiscard]] bool is_terminal() const;
    [[nodiscard]] bool has_text() const { return has_text_; }

    /// Whether `commit` would replace a file that holds something.
    [[nodiscard]] bool replaces_file() const { return replaces_file_; }

private:
    void write_through(std::string_view text);
    [[noreturn]] void fail() const;

    std::string name_;
    std::string target_;     ///< The path with symbolic links followed.
    std::string temporary_;  ///< Empty when writing in place, and after `commit`.
    bool replaces_file_ = false;
    bool has_text_ = false;
    int descriptor_ = -1;
    std::string buffer_;
    CFile stream_;
};

void write_whole_file(const std::string& path, std::string_view text);

}  // namespace puzzlesat::platform
