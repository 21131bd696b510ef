#include <new>
#include <optional>
#include <string_view>
#include <utility>

#include <zlib.h>

#include "platform/byte_source.hpp"

namespace puzzlesat::platform {

namespace {

class Gunzip final : public ByteSource {
public:
    explicit Gunzip(std::unique_ptr<ByteSource> inner) : inner_(std::move(inner)) {}
    Gunzip(const Gunzip&) = delete;
    Gunzip& operator=(const Gunzip&) = delete;
    ~Gunzip() override { inflateEnd(&stream_); }

    bool append_to(std::string& buffer) override {
        if (!is_gzip_.has_value()) is_gzip_ = start();
        if (is_compressed()) return unpack(buffer);
        if (pending_.empty()) return inner_->append_to(buffer);
        buffer += std::exchange(pending_, {});
        return true;
    }

    [[nodiscard]] std::size_t stored_bytes_read() const override { return inner_->stored_bytes_read(); }
    [[nodiscard]] std::string packing() const override { return is_compressed() ? "gzip" : ""; }
    [[nodiscard]] bool is_compressed() const override { return is_gzip_.value_or(false); }

private:
    bool start() {
        constexpr std::string_view signature = "\x1f\x8b";
        constexpr int gzip_framing = 16;
        if (inner_->append_to(pending_) && pending_ == signature.substr(0, 1)) inner_->append_to(pending_);
        if (!pending_.starts_with(signature)) return false;
        if (inflateInit2(&stream_, gzip_framing + MAX_WBITS) != Z_OK) throw std::bad_alloc();
        return true;
    }

    /// Files that were joined end to end are several members, each with its checksum. Tapes and some
    /// transfers pad a member with zeros.
    bool unpack(std::string& buffer) {
        const std::size_t kept = buffer.size();
        while (buffer.size() == kept) {
            if (pending_.empty() && !output_waits_ && !inner_->append_to(pending_)) {
                if (inside_member_) throw BadBytes("the gzip data is cut short");
                return false;
            }
            if (!inside_member_ && pending_.erase(0, pending_.find_first_not_of('\0')).empty()) continue;
            buffer.resize(kept + block_size);
            stream_.next_in = reinterpret_cast<Bytef*>(pending_.data());
            stream_.avail_in = static_cast<uInt>(pending_.size());
            stream_.next_out = reinterpret_cast<Bytef*>(&buffer[kept]);
            stream_.avail_out = block_size;
            const int status = inflate(&stream_, Z_NO_FLUSH);
            pending_.erase(0, pending_.size() - stream_.avail_in);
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

    std::unique_ptr<ByteSource> inner_;
    std::string pending_;
    std::optional<bool> is_gzip_;
    z_stream stream_{};
    bool inside_member_ = false;
    bool output_waits_ = false;
};

}  // namespace

std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> stored) {
    return std::make_unique<Gunzip>(std::move(stored));
}

}  // namespace puzzlesat::platform
