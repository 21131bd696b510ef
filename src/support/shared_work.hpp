#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace puzzlesat {

/// Calls `work` with each number below `count`, on this thread and on as many more as `spare_threads` allows,
/// which may be null or rise meanwhile. No further call starts once one returns false or throws; what it
/// threw is thrown again here.
void share_work(std::size_t count, const std::atomic<unsigned>* spare_threads,
                const std::function<bool(std::size_t)>& work);

}  // namespace puzzlesat
