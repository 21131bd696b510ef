#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::base {

/// An integer of any size. One that fits a word takes no other memory.
class BigCount {
public:
    BigCount() = default;
    explicit BigCount(std::uint64_t value);

    BigCount& operator+=(const BigCount& other);
    BigCount& operator*=(const BigCount& other);
    friend BigCount operator+(BigCount one, const BigCount& other) { return one += other; }
    friend BigCount operator*(BigCount one, const BigCount& other) { return one *= other; }
    friend bool operator<(const BigCount& one, const BigCount& other);

    [[nodiscard]] bool is_zero() const { return !large_ && small_ == 0; }
    /// What it takes beyond its own size.
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::string to_string() const;

private:
    friend struct Fraction;
    struct Large;

    [[nodiscard]] Large as_large() const;
    static BigCount from(Large large);

    std::int64_t small_ = 0;
    std::shared_ptr<const Large> large_;  ///< Null if the word holds it.
};

struct Fraction {
    BigCount above = BigCount(1);
    BigCount below = BigCount(1);  ///< Positive.

    /// `0.3`, `-2`, `1.5e-7` or `1/3`, with at most a thousand digits and powers of ten.
    static std::optional<Fraction> parse(std::string_view text);

    [[nodiscard]] Fraction one_minus() const;
    /// It reads back exactly.
    [[nodiscard]] std::string exact_text() const;
    /// Rounded to 25 digits, and a number of JSON.
    [[nodiscard]] std::string decimal_text() const;
    /// Of its magnitude.
    [[nodiscard]] double log10() const;
};

}  // namespace puzzlesat::base
