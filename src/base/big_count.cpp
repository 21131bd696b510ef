#include "base/big_count.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::base {

namespace {

using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

BigInteger power_of_ten(int exponent) {
    return pow(BigInteger(10), static_cast<unsigned>(exponent));
}

std::optional<BigInteger> parse_digits(std::string_view digits) {
    constexpr std::size_t most_digits = 2100;
    if (digits.empty() || digits.size() > most_digits || !std::ranges::all_of(digits, is_digit))
        return std::nullopt;
    BigInteger number;
    for (const char digit : digits) number = 10 * number + (digit - '0');
    return number;
}

double log10_of(const BigInteger& number) {
    if (number == 0) return -std::numeric_limits<double>::infinity();
    constexpr int kept_bits = 60;
    const BigInteger size = abs(number);
    const int dropped = std::max(static_cast<int>(msb(size)) - kept_bits, 0);
    return std::log10(static_cast<double>((size >> dropped).convert_to<std::uint64_t>())) +
           dropped * std::log10(2.0);
}

}  // namespace

struct BigCount::Large {
    BigInteger value;
};

BigCount::BigCount(std::uint64_t value) : small_(static_cast<std::int64_t>(value)) {
    if (small_ < 0) *this = from({value});
}

BigCount::Large BigCount::as_large() const {
    return large_ ? *large_ : Large{small_};
}

BigCount BigCount::from(Large large) {
    BigCount count;
    if (abs(large.value) <= std::numeric_limits<std::int64_t>::max()) {
        count.small_ = large.value.convert_to<std::int64_t>();
    } else {
        count.large_ = std::make_shared<const Large>(std::move(large));
    }
    return count;
}

BigCount& BigCount::operator+=(const BigCount& other) {
    std::int64_t sum = 0;
    if (large_ || other.large_ || __builtin_add_overflow(small_, other.small_, &sum))
        return *this = from({as_large().value + other.as_large().value});
    small_ = sum;
    return *this;
}

BigCount& BigCount::operator*=(const BigCount& other) {
    std::int64_t product = 0;
    if (large_ || other.large_ || __builtin_mul_overflow(small_, other.small_, &product))
        return *this = from({as_large().value * other.as_large().value});
    small_ = product;
    return *this;
}

bool operator<(const BigCount& one, const BigCount& other) {
    return one.as_large().value < other.as_large().value;
}

std::size_t BigCount::bytes() const {
    return large_
               ? 2 * sizeof(Large) + large_->value.backend().size() * sizeof(boost::multiprecision::limb_type)
               : 0;
}

std::string BigCount::to_string() const {
    return large_ ? large_->value.str() : std::to_string(small_);
}

std::optional<Fraction> Fraction::parse(std::string_view text) {
    constexpr int largest_exponent = 1000;
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const std::optional<BigInteger> top = parse_digits(text.substr(0, slash));
        const std::optional<BigInteger> bottom = parse_digits(text.substr(slash + 1));
        if (!top || !bottom || *bottom == 0) return std::nullopt;
        return Fraction{BigCount::from({sign * *top}), BigCount::from({*bottom})};
    }
    std::string digits(text.substr(0, text.find_first_of("eE")));
    std::string_view power = digits.size() < text.size() ? text.substr(digits.size() + 1) : "0";
    if (power.starts_with('+')) power.remove_prefix(1);
    int exponent = parse_integer(power).value_or(largest_exponent + 1);
    if (exponent < -largest_exponent || exponent > largest_exponent || std::ssize(digits) > largest_exponent)
        return std::nullopt;
    if (const std::size_t point = digits.find('.'); point != std::string::npos)
        exponent -= static_cast<int>(digits.erase(point, 1).size() - point);
    const std::optional<BigInteger> number = parse_digits(digits);
    if (!number) return std::nullopt;
    return Fraction{BigCount::from({sign * *number * power_of_ten(std::max(exponent, 0))}),
                    BigCount::from({power_of_ten(std::max(-exponent, 0))})};
}

Fraction Fraction::one_minus() const {
    return {BigCount::from({below.as_large().value - above.as_large().value}), below};
}

std::string Fraction::exact_text() const {
    const std::string bottom = below.to_string();
    return bottom == "1" ? above.to_string() : fmt::format("{}/{}", above.to_string(), bottom);
}

std::string Fraction::decimal_text() const {
    constexpr int precision = 25;
    if (above.is_zero()) return "0";
    const int shift = precision - 1 - static_cast<int>(std::floor(log10()));
    const BigInteger top = abs(above.as_large().value) * power_of_ten(std::max(shift, 0));
    const BigInteger bottom = below.as_large().value * power_of_ten(std::max(-shift, 0));
    std::string digits = BigInteger((2 * top + bottom) / (2 * bottom)).str();
    const int exponent = static_cast<int>(digits.size()) - 1 - shift;
    digits.erase(digits.find_last_not_of('0') + 1);

    const bool is_plain = exponent >= -6 && exponent < precision;
    const int whole = is_plain ? exponent + 1 : 1;
    if (whole <= 0) digits.insert(0, 1 - whole, '0');
    const auto point = static_cast<std::size_t>(std::max(whole, 1));
    digits.resize(std::max(digits.size(), point), '0');
    return fmt::format("{}{}{}{}{}", above < BigCount() ? "-" : "", digits.substr(0, point),
                       point < digits.size() ? "." : "", digits.substr(point),
                       is_plain ? "" : fmt::format("e{:+}", exponent));
}

double Fraction::log10() const {
    return log10_of(above.as_large().value) - log10_of(below.as_large().value);
}

}  // namespace puzzlesat::base
