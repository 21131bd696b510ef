#include <cstdlib>

#include "app/command_line/program.hpp"

namespace {

/// Once it has freed a large array, glibc keeps twice as much free memory at hand. Without that, a batch
/// gives its memory back after each block of puzzles, and spends a fifth of its time on getting it again.
/// `mallopt` would keep the threshold from rising further for a large problem.
void keep_freed_memory() {
    void* volatile array = std::malloc(std::size_t{4} << 20U);
    std::free(array);
}

}  // namespace

int main(int argc, char** argv) {
    keep_freed_memory();
    return puzzlesat::app::run_command_line(argc, argv);
}

// The program's operator new, which asks Linux for huge pages under large arrays. With those, a large problem
// misses the processor's cache of addresses less often, and its memory is quicker to get and to give back.

#if defined(__linux__) && !defined(PUZZLESAT_SANITIZED)  // Sanitizers bring their own.

#include <memory>
#include <new>

#include <sys/mman.h>

namespace {

void advise_huge_pages(void* memory, std::size_t size) {
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    if (size >= 2 * huge_page && std::align(huge_page, huge_page, memory, size) != nullptr)
        madvise(memory, size - size % huge_page, MADV_HUGEPAGE);  // If that fails, the pages stay small.
}

}  // namespace

void* operator new(std::size_t size) {
    void* memory = std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr) throw std::bad_alloc();
    advise_huge_pages(memory, size);
    return memory;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

#endif
