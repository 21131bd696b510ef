#pragma once

#include <span>
#include <utility>
#include <vector>

#include "model/domains.hpp"

namespace puzzlesat::propagation {

/// All variables in one array, those assigned first and in the order of their assignment. So undoing only
/// moves the boundary.
class AssignedSet {
public:
    explicit AssignedSet(int variable_count) : order_(variable_count), position_(variable_count) {
        for (int i = 0; i < variable_count; ++i) {
            order_[i] = Var{i};
            position_[i] = i;
        }
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool contains(Var x) const { return position_[x.index] < size_; }
    [[nodiscard]] Var operator[](int position) const { return order_[position]; }

    /// The variables outside the set, in no particular order.
    [[nodiscard]] std::span<const Var> open() const { return std::span(order_).subspan(size_); }

    /// `x` must be open.
    void add(Var x) {
        const Var displaced = std::exchange(order_[size_], x);
        position_[displaced.index] = position_[x.index];
        order_[position_[x.index]] = displaced;
        position_[x.index] = size_++;
    }

    void shrink_to(int size) { size_ = size; }

private:
    std::vector<Var> order_;
    std::vector<int> position_;
    int size_ = 0;
};

}  // namespace puzzlesat::propagation
