#pragma once

#include <memory>
#include <utility>

#include "support/deadline.hpp"

namespace puzzlesat {

/// Lets go of the object on a thread of its own, or here if none can be had.
void dispose_elsewhere(std::shared_ptr<const void> object) noexcept;

/// Owns something that may have millions of parts. Freeing those would hold back an answer that is overdue,
/// so past the deadline another thread does it. The destructor of T must not use what T refers to.
template <class T>
class Disposable {
public:
    Disposable(std::shared_ptr<T> object, const Deadline& deadline)
        : object_(std::move(object)), deadline_(deadline) {}
    Disposable(const Disposable&) = delete;
    Disposable& operator=(const Disposable&) = delete;
    ~Disposable() {
        if (deadline_.expired()) dispose_elsewhere(std::move(object_));
    }

    T& operator*() const { return *object_; }
    T* operator->() const { return object_.get(); }

private:
    std::shared_ptr<T> object_;
    Deadline deadline_;
};

}  // namespace puzzlesat
