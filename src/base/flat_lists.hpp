#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "base/deadline.hpp"

namespace puzzlesat::base {

/// Numbered lists that never change, in one array.
template <class Item>
class FlatLists {
public:
    FlatLists() = default;

    /// `produce(add)` runs twice, and must make the same calls of `add(list, item)` both times.
    template <class Produce>
    FlatLists(int list_count, Produce produce, const Deadline& deadline = {}) {
        assign_paced(starts_, list_count + 2, {}, deadline);
        produce([&](int list, const Item& /*item*/) { ++starts_[list + 2]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        // Each list's end begins at its start, and moves into place as the list is filled.
        assign_paced(items_, starts_.back(), {}, deadline);
        produce([&](int list, const Item& item) { items_[starts_[list + 1]++] = item; });
    }

    [[nodiscard]] std::span<const Item> operator[](int list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }

private:
    std::vector<std::size_t> starts_;
    std::vector<Item> items_;
};

}  // namespace puzzlesat::base
