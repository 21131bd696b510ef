#define CATCH_CONFIG_RUNNER
#include "harness/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): Catch reports what its tests throw
int main(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
