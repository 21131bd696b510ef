#pragma once

#include <algorithm>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::base {

template <class Item>
void merge_equal_neighbours(std::vector<Item>& items) {
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// Leaves each item once, in rising order.
template <class Item>
void sort_distinct(std::vector<Item>& items) {
    std::ranges::sort(items);
    merge_equal_neighbours(items);
}

}  // namespace puzzlesat::base
