#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::base {

/// A natural number of any size, which can only grow.
class BigCount {
public:
    explicit BigCount(std::uint64_t value = 0);

    BigCount& operator+=(const BigCount& other);
    [[nodiscard]] std::string to_string() const;

private:
    static constexpr std::uint64_t base = 1'000'000'000'000'000'000U;

    std::vector<std::uint64_t> limbs_;  ///< Lowest first.
};

}  // namespace puzzlesat::base
