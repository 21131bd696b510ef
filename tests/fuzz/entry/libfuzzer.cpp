// Runs the target that --target=NAME names under libFuzzer, which passes over options with two dashes.

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <span>

#include "fuzz/targets.hpp"

namespace {

const puzzlesat::test::FuzzTarget* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.

/// With no target, it lists them.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const auto targets = puzzlesat::test::fuzz_targets();
    for (const std::string_view argument : std::span(*argv, *argc)) {
        for (const auto& target : targets) {
            if (argument == std::string("--target=").append(target.name)) chosen = &target;
        }
    }
    if (chosen != nullptr) return 0;
    for (const auto& target : targets) std::cout << target.name << '\n';
    std::exit(*argc == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        chosen->run({reinterpret_cast<const char*>(data), size});
    } catch (const std::exception& error) {
        std::cout << "finding: " << error.what() << '\n' << std::flush;  // Standard error may be closed.
        std::abort();
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
