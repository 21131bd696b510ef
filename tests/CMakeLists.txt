find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
set(brute_force ${sources})
list(FILTER brute_force INCLUDE REGEX "/(harness|encoders|propagation|engines|kernels)/[^/]*$")
list(FILTER brute_force EXCLUDE REGEX "/main.cpp$")
list(REMOVE_ITEM sources ${brute_force})

add_library(puzzlesat_brute_force OBJECT ${brute_force})
puzzlesat_configure_target(puzzlesat_brute_force)
add_executable(puzzlesat_tests ${sources})
puzzlesat_configure_target(puzzlesat_tests)
# Optimising the other tests would take longer than running them.
target_compile_options(puzzlesat_tests PRIVATE -O0)
add_dependencies(puzzlesat_tests puzzlesat)
set_source_files_properties(harness/main.cpp harness/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(puzzlesat_tests PRIVATE puzzlesat_brute_force)
target_include_directories(puzzlesat_brute_force PUBLIC .)
target_link_libraries(puzzlesat_brute_force PUBLIC puzzlesat_api puzzlesat_workflows Catch2::Catch2)
target_compile_definitions(puzzlesat_brute_force PUBLIC
  PUZZLESAT_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  PUZZLESAT_PROGRAM="$<TARGET_FILE:puzzlesat>"
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

catch_discover_tests(puzzlesat_tests PROPERTIES SKIP_REGULAR_EXPRESSION "test skipped:" TIMEOUT 600)
