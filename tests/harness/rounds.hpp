#pragma once

namespace puzzlesat::test {

/// How many of a brute-force test's random cases to run. Sanitizers make it ten times as slow, so they see
/// the first fifth, and the optimised builds see all.
constexpr int rounds(int all) {
#ifdef __SANITIZE_ADDRESS__
    return all / 5;
#else
    return all;
#endif
}

}  // namespace puzzlesat::test
