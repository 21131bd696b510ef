#include "workflows/study/value_list.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace puzzlesat {

namespace {

constexpr double precision = 1e9;  // So that 0.1 + 0.2 is 0.3.

/// None unless it is one to three numbers between colons.
std::vector<double> numbers_of_item(std::string_view item, double whole) {
    std::vector<double> parts;
    for (const std::string_view word : split_words(item, ":")) {
        const double number = parse_share(word, whole).value_or(-1);
        if (number < 0 || number > precision) return {};
        parts.push_back(number);
    }
    if (std::ranges::count(item, ':') + 1 != std::ssize(parts) || parts.size() > 3) parts.clear();
    return parts;
}

}  // namespace

std::vector<double> parse_value_list(std::string_view option, std::string_view text, double whole) {
    constexpr double most_values = 10'000;
    const auto refuse = [&](std::string_view cause) {
        throw UserError(fmt::format("--{}: {}; got {}", option, cause, in_quotes(text)));
    };
    constexpr std::string_view expected = "expected numbers, or ranges FIRST:LAST:STEP, between commas";
    std::vector<double> values;
    for (const std::string_view item : split_words(text, ", ")) {
        const std::vector<double> parts = numbers_of_item(item, whole);
        if (parts.empty()) refuse(expected);
        if (parts.size() > 1 && item.find('%') != std::string_view::npos &&
            std::ranges::count(item, '%') != 3)
            refuse("a range of shares needs % on all three numbers");
        const double last = parts[std::min<std::size_t>(1, parts.size() - 1)];
        const double step = parts.size() == 3 ? parts[2] : 1;
        if (last < parts[0] || step <= 0) refuse("a range must rise");
        const double steps = std::floor((last - parts[0]) / step + 1 / precision);
        if (steps + static_cast<double>(values.size()) >= most_values)
            refuse("that is more than 10000 values");
        for (int i = 0; i <= steps; ++i)
            values.push_back(std::round((parts[0] + i * step) * precision) / precision);
    }
    if (values.empty()) refuse(expected);
    sort_distinct(values);
    return values;
}

}  // namespace puzzlesat
