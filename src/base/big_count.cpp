#include "base/big_count.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace puzzlesat::base {

BigCount::BigCount(std::uint64_t value) : limbs_{value % base} {
    if (value >= base) limbs_.push_back(value / base);
}

BigCount& BigCount::operator+=(const BigCount& other) {
    limbs_.resize(std::max(limbs_.size(), other.limbs_.size()));
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < limbs_.size(); ++i) {
        const std::uint64_t sum = limbs_[i] + carry + (i < other.limbs_.size() ? other.limbs_[i] : 0);
        carry = sum >= base ? 1 : 0;
        limbs_[i] = sum - carry * base;
    }
    if (carry != 0) limbs_.push_back(carry);
    return *this;
}

std::string BigCount::to_string() const {
    std::string text = std::to_string(limbs_.back());
    for (auto limb = limbs_.rbegin() + 1; limb != limbs_.rend(); ++limb) text += fmt::format("{:018}", *limb);
    return text;
}

}  // namespace puzzlesat::base
