#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <new>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <iconv.h>
#include <zlib.h>

#include "support/byte_source.hpp"

namespace puzzlesat {

namespace {

using namespace std::string_view_literals;

/// The first bytes of a kind of file.
struct Signature {
    std::string_view bytes;
    const char* name;
};

constexpr std::string_view gzip_signature = "\x1f\x8b";

constexpr std::array encoding_marks{
    Signature{"\xff\xfe\0\0"sv, "UTF-32LE"},
    Signature{"\0\0\xfe\xff"sv, "UTF-32BE"},
    Signature{"\xff\xfe", "UTF-16LE"},
    Signature{"\xfe\xff", "UTF-16BE"},
};

constexpr std::array unreadable_signatures{
    Signature{"\xfd\x37zXZ", "xz data; unpack it first"},
    Signature{"BZh91AY", "bzip2 data; unpack it first"},
    Signature{"\x28\xb5\x2f\xfd", "zstd data; unpack it first"},
    Signature{"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
    Signature{"%PDF-", "a PDF document, and not text"},
};

/// Turns one stream into another, which by itself it does by passing it on.
class Decoder : public ByteSource {
public:
    explicit Decoder(std::unique_ptr<ByteSource> inner) : inner_(std::move(inner)) {}

    bool append_to(std::string& buffer) final {
        if (!std::exchange(started_, true)) name_ = start();
        if (!name_.empty()) return decode(buffer);
        if (pending_.empty()) return inner_->append_to(buffer);
        buffer += std::exchange(pending_, {});
        return true;
    }

    [[nodiscard]] std::size_t stored_bytes_read() const final { return inner_->stored_bytes_read(); }

    [[nodiscard]] std::string packing() const final {
        const std::string outer = inner_->packing();
        return fmt::format("{}{}{}", outer, outer.empty() || name_.empty() ? "" : ", ", name_);
    }

protected:
    /// The name of what there is to decode; empty if nothing.
    virtual std::string_view start() = 0;
    virtual bool decode(std::string& buffer) = 0;

    /// Waits for more only while what has come could be the start of `bytes`.
    bool comes_next(std::string_view bytes) {
        while (pending_.size() < bytes.size() && bytes.starts_with(pending_)) {
            if (!read_more()) break;
        }
        return pending_.starts_with(bytes);
    }

    bool read_more() { return inner_->append_to(pending_); }
    std::string& pending() { return pending_; }
    [[nodiscard]] std::string_view name() const { return name_; }

private:
    std::unique_ptr<ByteSource> inner_;
    std::string pending_;
    std::string_view name_;
    bool started_ = false;
};

class Gunzip final : public Decoder {
public:
    using Decoder::Decoder;
    Gunzip(const Gunzip&) = delete;
    Gunzip& operator=(const Gunzip&) = delete;
    ~Gunzip() override { inflateEnd(&stream_); }

private:
    std::string_view start() override {
        constexpr int gzip_framing = 16;
        if (!comes_next(gzip_signature)) return {};
        if (inflateInit2(&stream_, gzip_framing + MAX_WBITS) != Z_OK) throw std::bad_alloc();
        return "gzip";
    }

    /// Files that were joined end to end are several members, each with its checksum.
    bool decode(std::string& buffer) override {
        const std::size_t kept = buffer.size();
        while (buffer.size() == kept) {
            if (pending().empty() && !output_waits_ && !read_more()) {
                if (inside_member_) throw BadBytes("the gzip data is cut short");
                return false;
            }
            buffer.resize(kept + block_size);
            stream_.next_in = reinterpret_cast<Bytef*>(pending().data());
            stream_.avail_in = static_cast<uInt>(pending().size());
            stream_.next_out = reinterpret_cast<Bytef*>(&buffer[kept]);
            stream_.avail_out = block_size;
            const int status = inflate(&stream_, Z_NO_FLUSH);
            pending().erase(0, pending().size() - stream_.avail_in);
            if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
                buffer.resize(kept);
                throw BadBytes("the gzip data is damaged");
            }
            buffer.resize(buffer.size() - stream_.avail_out);
            inside_member_ = status != Z_STREAM_END;
            output_waits_ = inside_member_ && stream_.avail_out == 0;
            if (!inside_member_) inflateReset(&stream_);
        }
        return true;
    }

    z_stream stream_{};
    bool inside_member_ = false;
    bool output_waits_ = false;
};

class Transcoder final : public Decoder {
public:
    using Decoder::Decoder;

private:
    std::string_view start() override {
        for (const auto& [bytes, what] : unreadable_signatures) {
            if (comes_next(bytes)) throw BadBytes(fmt::format("this is {}", what));
        }
        for (const auto& [bytes, encoding] : encoding_marks) {
            if (!comes_next(bytes)) continue;
            iconv_t converter = iconv_open("UTF-8", encoding);
            if (reinterpret_cast<std::intptr_t>(converter) == -1) {
                throw BadBytes(
                    fmt::format("this system cannot convert {}; save the file as UTF-8", encoding));
            }
            converter_.reset(converter);
            return encoding;
        }
        return {};
    }

    bool decode(std::string& buffer) override {
        const std::size_t kept = buffer.size();
        while (true) {
            std::size_t unread = pending().size();
            std::size_t room = 2 * unread;
            buffer.resize(kept + room);
            char* from = pending().data();
            char* to = buffer.data() + kept;
            const bool is_invalid =
                iconv(converter_.get(), &from, &unread, &to, &room) == SIZE_MAX && errno == EILSEQ;
            buffer.resize(buffer.size() - room);
            pending().erase(0, pending().size() - unread);
            if (buffer.size() > kept) return true;
            if (!is_invalid && read_more()) continue;
            if (pending().empty()) return false;
            throw BadBytes(fmt::format("the text is not valid {}", name()));
        }
    }

    std::unique_ptr<void, int (*)(iconv_t)> converter_{nullptr, iconv_close};
};

}  // namespace

std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> stored) {
    return std::make_unique<Transcoder>(std::make_unique<Gunzip>(std::move(stored)));
}

}  // namespace puzzlesat
