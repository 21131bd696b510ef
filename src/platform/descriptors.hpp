#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::platform {

/// What makes a file the same under any name.
struct FileIdentity {
    std::uint64_t device;
    std::uint64_t inode;

    friend auto operator<=>(const FileIdentity&, const FileIdentity&) = default;
};

/// Nothing unless it is a regular file.
std::optional<FileIdentity> identity_of(const std::string& path);
std::optional<FileIdentity> identity_of(int descriptor);

/// A descriptor that this process inherited, and that writes to the file.
std::optional<int> inherited_writer_of(const std::string& path);

/// Writes it all, also to a descriptor that does not block. False, with `errno` set, if that fails.
[[nodiscard]] bool write_all(int descriptor, std::string_view text);

struct CFileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};

/// For libraries that want one. Whoever writes to it must flush and check it.
using CFile = std::unique_ptr<std::FILE, CFileCloser>;

}  // namespace puzzlesat::platform
