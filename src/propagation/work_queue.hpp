#pragma once

#include <cstddef>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::propagation {

/// Indices waiting their turn, first in, first out, each at most once.
class WorkQueue {
public:
    explicit WorkQueue(std::size_t capacity) : ring_(capacity + 1), waiting_(capacity) {}

    [[nodiscard]] bool empty() const { return head_ == tail_; }

    void push(int index) {
        // Written without a branch, which would be mispredicted about half the time.
        ring_[tail_] = index;
        tail_ = wrap(tail_ + 1 - waiting_[index]);
        waiting_[index] = 1;
    }

    [[nodiscard]] int front() const { return ring_[head_]; }

    int pop() {
        const int index = front();
        head_ = wrap(head_ + 1);
        waiting_[index] = 0;
        return index;
    }

    /// From the front.
    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t at = head_; at != tail_; at = wrap(at + 1)) visit(ring_[at]);
    }

    void clear() {
        while (!empty()) pop();
    }

private:
    [[nodiscard]] std::size_t wrap(std::size_t position) const {
        return position == ring_.size() ? 0 : position;
    }

    std::vector<int> ring_;
    std::vector<unsigned> waiting_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

}  // namespace puzzlesat::propagation
