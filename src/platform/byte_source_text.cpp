// Bytes to UTF-8, by ICU.

#include <array>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include "base/unicode.hpp"
#include "platform/byte_source.hpp"

namespace puzzlesat::platform {

namespace {

struct BinaryFile {
    std::string_view signature;
    std::string_view what;
    std::size_t offset = 0;
};

/// Files that people take for text.
constexpr auto binary_files = std::to_array<BinaryFile>({
    {{"ustar\0", 6}, "a tar archive; unpack it first", 257},
    {{"ustar  \0", 8}, "a tar archive; unpack it first", 257},
    {"7z\xbc\xaf", "a 7z archive; unpack it first"},
    {"Rar!\x1a", "a RAR archive; unpack it first"},
    {{"]\0\0", 3}, "lzma data; unpack it first"},
    {"\x1f\x8b", "compressed twice; unpack it first"},
    {"\xfd\x37zX", "compressed twice; unpack it first"},
    {"\x28\xb5\x2f\xfd", "zstd data; unpack it first"},
    {"PK\x03\x04", "a zip archive or a spreadsheet; unpack it, or save it as CSV"},
    {"\xd0\xcf\x11\xe0", "an Office document; save it as CSV"},
    {"%PDF-", "a PDF document, and not text"},
    {"\x89PNG", "a PNG picture, and not text"},
    {"\xff\xd8\xff", "a JPEG picture, and not text"},
});

/// What is not UTF-8 is as Excel saves it. ICU's detector will not do: a few names give it nothing to go by.
void as_windows_1252(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* bytes,
                     int32_t length, UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR) return;
    const icu::UnicodeString text(bytes, length, "windows-1252");
    *status = U_ZERO_ERROR;
    ucnv_cbToUWriteUChars(arguments, text.getBuffer(), text.length(), 0, status);
}

class TextDecoder final : public ByteSource {
public:
    explicit TextDecoder(std::unique_ptr<ByteSource> inner) : inner_(std::move(inner)) {}

    bool append_to(std::string& buffer) override {
        const std::size_t kept = buffer.size();
        for (bool has_more = true; has_more && buffer.size() == kept;) {
            if (U_FAILURE(status_) != 0) throw BadBytes(fmt::format("the text is not valid {}", encoding_));
            has_more = inner_->append_to(buffer);
            if (from_.isNull() != 0) start(buffer, kept);
            if (!is_utf8() || ucnv_toUCountPending(from_.getAlias(), &status_) > 0 ||
                !is_ascii(std::string_view(buffer).substr(kept))) {
                convert(buffer, kept, !has_more);
                has_more = has_more || U_FAILURE(status_) != 0;
            }
        }
        return buffer.size() > kept;
    }

    [[nodiscard]] std::size_t stored_bytes_read() const override { return inner_->stored_bytes_read(); }
    [[nodiscard]] bool is_compressed() const override { return inner_->is_compressed(); }

    [[nodiscard]] std::string packing() const override {
        const std::string outer = inner_->packing();
        return is_utf8() ? outer : fmt::format("{}{}{}", outer, outer.empty() ? "" : ", ", encoding_);
    }

private:
    [[nodiscard]] bool is_utf8() const { return encoding_ == "UTF-8"; }

    void start(std::string& buffer, std::size_t kept) {
        constexpr std::size_t longest_mark = 4;
        while (buffer.size() < kept + longest_mark &&
               buffer.find_first_of("\r\n", kept) == std::string::npos && inner_->append_to(buffer))
            continue;
        const std::string_view head = std::string_view(buffer).substr(kept);
        for (const auto& [signature, what, offset] : binary_files) {
            if (offset < head.size() && head.substr(offset).starts_with(signature))
                throw BadBytes(fmt::format("this is {}", what));
        }
        const char* const marked =
            ucnv_detectUnicodeSignature(head.data(), static_cast<int32_t>(head.size()), nullptr, &status_);
        if (marked != nullptr) encoding_ = marked;
        from_.adoptInstead(ucnv_open(encoding_.c_str(), &status_));
        to_.adoptInstead(ucnv_open("UTF-8", &status_));
        ucnv_setToUCallBack(from_.getAlias(), is_utf8() ? as_windows_1252 : UCNV_TO_U_CALLBACK_STOP, nullptr,
                            nullptr, nullptr, &status_);
    }

    /// In place, from `kept` on.
    void convert(std::string& buffer, std::size_t kept, bool is_last) {
        const std::string bytes = buffer.substr(kept);
        buffer.resize(kept + UCNV_GET_MAX_BYTES_FOR_STRING(bytes.size(), 3));
        const char* source = bytes.data();
        char* target = buffer.data() + kept;
        ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, buffer.data() + buffer.size(), &source,
                       bytes.data() + bytes.size(), pivot_.data(), &pivot_read_, &pivot_written_,
                       pivot_.data() + pivot_.size(), 0, static_cast<UBool>(is_last), &status_);
        buffer.resize(target - buffer.data());
    }

    std::unique_ptr<ByteSource> inner_;
    std::string encoding_ = "UTF-8";
    UErrorCode status_ = U_ZERO_ERROR;  ///< A failure is thrown once the text before it is out.
    icu::LocalUConverterPointer from_;
    icu::LocalUConverterPointer to_;
    std::array<UChar, 1024> pivot_{};
    UChar* pivot_read_ = pivot_.data();
    UChar* pivot_written_ = pivot_.data();
};

}  // namespace

std::unique_ptr<ByteSource> decoded(std::unique_ptr<ByteSource> text) {
    return std::make_unique<TextDecoder>(std::move(text));
}

}  // namespace puzzlesat::platform
