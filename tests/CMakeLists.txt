find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(puzzlesat_tests ${sources})
puzzlesat_configure_target(puzzlesat_tests)
add_dependencies(puzzlesat_tests puzzlesat)
set_source_files_properties(harness/main.cpp harness/allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(puzzlesat_tests PRIVATE .)
target_link_libraries(puzzlesat_tests PRIVATE puzzlesat_workflows Catch2::Catch2)
target_compile_definitions(puzzlesat_tests PRIVATE
  PUZZLESAT_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  PUZZLESAT_PROGRAM="$<TARGET_FILE:puzzlesat>"
  PUZZLESAT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

catch_discover_tests(puzzlesat_tests PROPERTIES SKIP_REGULAR_EXPRESSION "test skipped:" TIMEOUT 600)
