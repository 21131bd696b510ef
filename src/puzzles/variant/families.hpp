#pragma once

#include <algorithm>
#include <numeric>

#include "puzzles/variant/board.hpp"
#include "puzzles/variant/poster.hpp"

namespace puzzlesat::puzzles {

// The types of rules, a file for each family, and what those files share.

using RuleFamily = std::span<const RuleType* const>;

RuleFamily region_rules();
RuleFamily sum_rules();
RuleFamily outside_rules();
RuleFamily line_rules();
RuleFamily pair_rules();
RuleFamily cell_rules();

using Objection = std::optional<std::string>;
using Shape = Figure::Shape;

inline constexpr Numbers one_number{.fewest = 1, .most = 1};
inline constexpr Numbers one_total{.fewest = 1, .most = 1, .least = 0};

inline constexpr std::string_view white = "#ffffff";
inline constexpr std::string_view black = "#000000";
inline constexpr std::string_view pale_grey = "#d4d4d4";
inline constexpr std::string_view mid_grey = "#999999";

inline Objection unless(bool is_fine, std::string_view cause) {
    return is_fine ? std::nullopt : Objection(cause);
}

inline int total_of(std::span<const int> digits) {
    return std::accumulate(digits.begin(), digits.end(), 0);
}

inline bool are_distinct(Digits digits) {
    std::ranges::sort(digits);
    return std::ranges::adjacent_find(digits) == digits.end();
}

/// The items from one position up to another.
template <class Item>
std::vector<Item> slice(const std::vector<Item>& items, std::ptrdiff_t from, std::ptrdiff_t to) {
    return {items.begin() + from, items.begin() + to};
}

}  // namespace puzzlesat::puzzles
