#include <algorithm>
#include <array>
#include <functional>
#include <string_view>
#include <utility>

#include <boost/iostreams/filter/bzip2.hpp>
#include <boost/iostreams/filter/lzma.hpp>
#include <boost/iostreams/filter/zlib.hpp>
#include <fmt/format.h>

#include "platform/byte_source.hpp"

namespace puzzlesat::platform {

namespace {

namespace io = boost::iostreams;

/// Moves both starts on, and returns false at the end of a member. Throws std::ios_base::failure.
using Decompressor =
    std::function<bool(const char*& in, const char* in_end, char*& out, char* out_end, bool is_last)>;

template <class Filter>
Decompressor decompressor_of(Filter filter) {
    return [filter](const char*& in, const char* in_end, char*& out, char* out_end, bool is_last) mutable {
        const bool goes_on = filter.filter().filter(in, in_end, out, out_end, is_last);
        if (!goes_on) filter.filter().close();
        return goes_on;
    };
}

struct Compression {
    std::string_view name;
    std::string_view signature;
    Decompressor (*make)();
};

constexpr int gzip_window_bits = 16 + 15;

/// Boost gives liblzma 100 MiB, and has no name for LZMA_MEMLIMIT_ERROR.
constexpr int lzma_memory_limit_error = 6;

constexpr std::array compressions{
    Compression{"gzip", "\x1f\x8b", [] { return decompressor_of(io::zlib_decompressor(gzip_window_bits)); }},
    Compression{"xz", "\xfd\x37zXZ", [] { return decompressor_of(io::lzma_decompressor()); }},
    Compression{"bzip2", "BZh?1AY&SY", [] { return decompressor_of(io::bzip2_decompressor()); }},
};

class Unpacker final : public ByteSource {
public:
    explicit Unpacker(std::unique_ptr<ByteSource> inner) : inner_(std::move(inner)) {}

    bool append_to(std::string& buffer) override {
        if (!std::exchange(has_started_, true)) start();
        if (is_compressed()) return unpack(buffer);
        if (pending_.empty()) return inner_->append_to(buffer);
        buffer += std::exchange(pending_, {});
        return true;
    }

    [[nodiscard]] std::size_t stored_bytes_read() const override { return inner_->stored_bytes_read(); }
    [[nodiscard]] std::string packing() const override { return std::string(name_); }
    [[nodiscard]] bool is_compressed() const override { return !name_.empty(); }

private:
    void start() {
        for (const auto& [name, signature, make] : compressions) {
            const auto fits = [&, &wanted = signature] {
                const std::size_t length = std::min(wanted.size(), pending_.size());
                return std::ranges::equal(wanted.substr(0, length), pending_.substr(0, length),
                                          [](char a, char b) { return a == b || a == '?'; });
            };
            while (fits() && pending_.size() < signature.size() && !is_at_end_)
                is_at_end_ = !inner_->append_to(pending_);
            if (!fits() || pending_.size() < signature.size()) continue;
            name_ = name;
            decompress_ = make();
        }
    }

    /// Files that were joined end to end are several members, each with its checksum. Tapes and some
    /// transfers pad a member with zeros.
    bool unpack(std::string& buffer) {
        while (true) {
            if (pending_.empty() && !is_at_end_) is_at_end_ = !inner_->append_to(pending_);
            if (!is_inside_member_ && pending_.erase(0, pending_.find_first_not_of('\0')).empty()) {
                if (is_at_end_) return false;
                continue;
            }
            block_.resize(block_size);
            const char* in = pending_.data();
            char* out = block_.data();
            try {
                is_inside_member_ = decompress_(in, in + pending_.size(), out, out + block_size, is_at_end_);
            } catch (const io::lzma_error& error) {
                if (error.error() != lzma_memory_limit_error) fail();
                throw BadBytes("the xz data has a dictionary of more than 96 MiB; unpack it first");
            } catch (const std::ios_base::failure&) {
                fail();
            }
            pending_.erase(0, in - pending_.data());
            buffer.append(block_.data(), out);
            if (out != block_.data()) return true;
            if (is_at_end_ && is_inside_member_) fail();
        }
    }

    [[noreturn]] void fail() const {
        throw BadBytes(fmt::format("the {} data is {}", name_, is_at_end_ ? "cut short" : "damaged"));
    }

    std::unique_ptr<ByteSource> inner_;
    std::string pending_;
    std::string block_;
    std::string_view name_;
    Decompressor decompress_;
    bool has_started_ = false;
    bool is_inside_member_ = false;
    bool is_at_end_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> unpacked(std::unique_ptr<ByteSource> stored) {
    return std::make_unique<Unpacker>(std::move(stored));
}

}  // namespace puzzlesat::platform
