#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::base {

/// SplitMix64. Unlike the standard distributions, it gives the same stream on every platform.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// A number from `low` to `high`, both included. The bias is below 2^-32.
    int between(int low, int high) {
        const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(next() % choices));
    }

    /// A number from 0 up to but not including `count`, which is at most 2^32. Quicker than `between`.
    std::size_t below(std::size_t count) {
        const std::uint64_t bits = next();
        return ((bits >> 32U) * count + ((bits & 0xffffffffU) * count >> 32U)) >> 32U;
    }

    bool percent(int chance) { return between(0, 99) < chance; }

    /// True with this probability.
    bool chance(double probability) { return static_cast<double>(next() >> 11U) * 0x1p-53 < probability; }

    template <class Items>
    void shuffle(Items&& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[next() % left]);
        }
    }

    /// The numbers from 0 up to but not including `count`, in random order.
    std::vector<int> permutation(int count) {
        std::vector<int> numbers(count);
        for (int i = 0; i < count; ++i) {
            numbers[i] = i;
            std::swap(numbers[i], numbers[below(i + 1)]);
        }
        return numbers;
    }

private:
    std::uint64_t state_;
};

/// Of a sequence of integers, the same on every platform.
template <class Integers>
std::uint64_t hash_of(const Integers& integers) {
    std::uint64_t hash = 0;
    for (const auto each : integers) hash = Random(hash + static_cast<std::uint64_t>(each)).next();
    return hash;
}

}  // namespace puzzlesat::base
