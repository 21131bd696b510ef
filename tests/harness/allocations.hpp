#pragma once

#include <cstdint>

namespace puzzlesat::test {

/// How often this thread has called `operator new`.
std::uint64_t allocation_count();

}  // namespace puzzlesat::test
