find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
set(helpers ${sources})
list(FILTER helpers INCLUDE REGEX "/(harness|fuzz)/[^/]*$")
list(FILTER helpers EXCLUDE REGEX "(/main|/allocations|_test).cpp$")
set(brute_force ${sources})
list(FILTER brute_force INCLUDE REGEX "/(encoders|propagation|engines|specialists)/[^/]*$")
list(REMOVE_ITEM sources ${helpers} ${brute_force})

add_library(puzzlesat_harness STATIC ${helpers})
puzzlesat_configure_target(puzzlesat_harness)
add_library(puzzlesat_brute_force OBJECT ${brute_force})
puzzlesat_configure_target(puzzlesat_brute_force)
# Optimising the other tests would take longer than running them.
add_library(puzzlesat_plain_tests OBJECT ${sources})
puzzlesat_configure_target(puzzlesat_plain_tests)
target_compile_options(puzzlesat_plain_tests PRIVATE -O0)
set_target_properties(puzzlesat_harness puzzlesat_brute_force puzzlesat_plain_tests PROPERTIES UNITY_BUILD ON)
set_source_files_properties(harness/main.cpp harness/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(puzzlesat_plain_tests PUBLIC puzzlesat_harness)
target_link_libraries(puzzlesat_brute_force PUBLIC puzzlesat_harness)
target_include_directories(puzzlesat_harness PUBLIC .)
target_link_libraries(puzzlesat_harness PUBLIC puzzlesat_api puzzlesat_app Catch2::Catch2)
target_compile_definitions(puzzlesat_harness PUBLIC
  PUZZLESAT_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  PUZZLESAT_PROGRAM="$<TARGET_FILE:puzzlesat>"
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The linker keeps the first copy of each inline function, so the optimised code goes before the plain tests.
get_property(parts GLOBAL PROPERTY PUZZLESAT_LAYERS)
list(APPEND parts puzzlesat_harness puzzlesat_brute_force puzzlesat_plain_tests)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
add_executable(puzzlesat_tests ${parts})
puzzlesat_configure_target(puzzlesat_tests)
target_link_libraries(puzzlesat_tests PRIVATE puzzlesat_harness)
add_dependencies(puzzlesat_tests puzzlesat)
catch_discover_tests(puzzlesat_tests PROPERTIES SKIP_REGULAR_EXPRESSION "test skipped:" TIMEOUT 600)

# Without libFuzzer its entry points are only compiled, so that the warnings and the lint cover them.
add_library(puzzlesat_fuzz_entry OBJECT fuzz/entry/libfuzzer.cpp)
puzzlesat_configure_target(puzzlesat_fuzz_entry)
target_link_libraries(puzzlesat_fuzz_entry PUBLIC puzzlesat_harness)
if(PUZZLESAT_FUZZ)
  add_executable(puzzlesat_fuzz)
  target_link_libraries(puzzlesat_fuzz PRIVATE puzzlesat_fuzz_entry)
  target_link_options(puzzlesat_fuzz PRIVATE -fsanitize=fuzzer)
endif()
