#include "formats/variant/lz_string.hpp"

#include <bit>
#include <unordered_map>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace puzzlesat::formats {

namespace {

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// The first three codes.
constexpr std::size_t new_byte = 0;
constexpr std::size_t new_wide_unit = 1;
constexpr std::size_t end_of_text = 2;

/// A digit gives its bits from the highest, and a number takes them from its lowest.
class BitReader {
public:
    explicit BitReader(std::string_view digits) : digits_(digits) {}

    std::optional<std::size_t> read(std::size_t width) {
        std::size_t number = 0;
        for (std::size_t bit = 0; bit < width; ++bit, ++at_) {
            const std::size_t digit =
                at_ / 6 < digits_.size() ? base64_digits.find(digits_[at_ / 6]) : std::string_view::npos;
            if (digit == std::string_view::npos) return std::nullopt;
            number |= (digit >> (5 - at_ % 6)) % 2 << bit;
        }
        return number;
    }

private:
    std::string_view digits_;
    std::size_t at_ = 0;
};

std::optional<std::u16string> unpacked_units(std::string_view data) {
    struct Stretch {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    BitReader bits(data);
    std::u16string text;
    std::vector<Stretch> entries(3);  // Each is a stretch of the text.
    for (Stretch last; text.size() <= longest_unpacked;) {
        const std::optional<std::size_t> code = bits.read(std::bit_width(entries.size()));
        if (!code || *code > entries.size() || (*code == entries.size() && text.empty())) return std::nullopt;
        if (code == end_of_text) return text;
        const std::size_t start = text.size();
        if (*code <= new_wide_unit) {
            const std::optional<std::size_t> unit = bits.read(code == new_byte ? 8 : 16);
            if (!unit) return std::nullopt;
            text += static_cast<char16_t>(*unit);
            entries.push_back({start, 1});
        } else {
            const Stretch entry =
                *code < entries.size() ? entries[*code] : Stretch{last.start, last.length + 1};
            for (std::size_t i = 0; i < entry.length; ++i) text += text[entry.start + i];
        }
        if (start > 0) entries.push_back({last.start, last.length + 1});
        last = {start, text.size() - start};
    }
    return text;
}

}  // namespace

std::string lz_pack(std::string_view text) {
    std::vector<bool> bits;
    const auto put = [&](std::size_t number, std::size_t width) {
        for (std::size_t bit = 0; bit < width; ++bit) bits.push_back((number >> bit) % 2 == 1);
    };
    std::unordered_map<std::string_view, std::size_t> codes;
    std::size_t next_code = 3;
    for (std::size_t start = 0, last_start = 0; start < text.size();) {
        const std::size_t width = std::bit_width(next_code);
        const std::string_view extended = text.substr(last_start, start - last_start + 1);
        const bool is_new = codes.try_emplace(text.substr(start, 1), next_code).second;
        if (is_new) ++next_code;
        if (start > 0) codes.try_emplace(extended, next_code++);
        std::size_t length = 1;
        while (!is_new && start + length < text.size() && codes.contains(text.substr(start, length + 1)))
            ++length;
        put(is_new ? new_byte : codes[text.substr(start, length)], width);
        if (is_new) put(static_cast<unsigned char>(text[start]), 8);
        last_start = std::exchange(start, start + length);
    }
    put(end_of_text, std::bit_width(next_code));
    bits.resize((bits.size() / 24 + 1) * 24);
    std::string data;
    for (std::size_t at = 0; at < bits.size(); at += 6) {
        std::size_t digit = 0;
        for (std::size_t bit = 0; bit < 6; ++bit) digit = 2 * digit + (bits[at + bit] ? 1 : 0);
        data += base64_digits[digit];
    }
    return data;
}

std::optional<std::string> lz_unpack_json(std::string_view data) {
    const std::optional<std::u16string> units = unpacked_units(data);
    if (!units) return std::nullopt;
    std::string text;
    for (const char16_t unit : *units) {
        if (unit < 128) text += static_cast<char>(unit);
        if (unit >= 128) text += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    }
    return text;
}

}  // namespace puzzlesat::formats
