#pragma once

#include <cstdint>

#include "layers.hpp"

namespace puzzlesat::platform {

/// What the vector code of a kernel is compiled for. The build assumes no more than `portable`, and a kernel
/// gives the same results with each.
enum class InstructionSet : std::uint8_t { portable, avx2, avx512 };

/// The widest that this processor runs.
inline InstructionSet best_instruction_set() {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw"))
        return InstructionSet::avx512;
    if (__builtin_cpu_supports("avx2")) return InstructionSet::avx2;
#endif
    return InstructionSet::portable;
}

}  // namespace puzzlesat::platform

/// Compiles a function, and all that it calls, for AVX2 or AVX-512 where there is such a thing.
///
/// Whatever takes or returns a wide vector by value must also be `always_inline`. Clang flattens one level
/// only, and code with and without AVX2 passes such a vector in different registers, which gives wrong
/// answers.
#ifdef __x86_64__
#define PUZZLESAT_FOR_AVX2 [[gnu::target("avx2"), gnu::flatten]]
#define PUZZLESAT_FOR_AVX512 [[gnu::target("avx512vl,avx512bw"), gnu::flatten]]
#else
#define PUZZLESAT_FOR_AVX2 [[gnu::flatten]]
#define PUZZLESAT_FOR_AVX512 [[gnu::flatten]]
#endif
