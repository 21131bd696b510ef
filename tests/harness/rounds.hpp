#pragma once

namespace puzzlesat::test {

#ifdef PUZZLESAT_SANITIZED
inline constexpr bool is_sanitized = true;
#else
inline constexpr bool is_sanitized = false;
#endif

/// Sanitizers reserve terabytes of address space.
inline constexpr bool can_limit_memory = !is_sanitized;

/// How many of a brute-force test's random cases to run. Sanitizers make it ten times as slow, so they see
/// the first fifth, and the optimised builds see all.
constexpr int rounds(int all) {
    return is_sanitized ? all / 5 : all;
}

}  // namespace puzzlesat::test
