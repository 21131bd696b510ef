#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "base/deadline.hpp"
#include "base/errors.hpp"

namespace puzzlesat::platform {

/// A stream of bytes, a block at a time.
class ByteSource {
public:
    static constexpr std::size_t block_size = std::size_t{1} << 16U;

    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// Appends at least one byte, waiting for no more than that; false at the end. Throws BadBytes.
    virtual bool append_to(std::string& buffer) = 0;

    /// How much of the file has been read, before any unpacking.
    [[nodiscard]] virtual std::size_t stored_bytes_read() const = 0;

    /// What was undone to get these bytes, such as "gzip, UTF-16LE"; known after the first read.
    [[nodiscard]] virtual std::string packing() const { return {}; }

    /// Whether there may be far more to read than is stored; known after the first read.
    [[nodiscard]] virtual bool is_compressed() const { return false; }
};

/// Why a stream cannot be read on. Its reader adds the place.
class BadBytes : public UserError {
public:
    using UserError::UserError;
};

/// A file, or standard input for "-". Reading throws Stopped once the deadline, which must outlive it, has
/// expired.
std::unique_ptr<ByteSource> open_bytes(const std::string& path, const Deadline& deadline);

/// The same stream, unpacked if it is gzip, xz or bzip2.
std::unique_ptr<ByteSource> unpacked(std::unique_ptr<ByteSource> stored);

/// The same stream in UTF-8.
std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> text);

}  // namespace puzzlesat::platform
