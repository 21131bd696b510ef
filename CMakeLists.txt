cmake_minimum_required(VERSION 3.25)
project(puzzlesat VERSION 0.1.0 DESCRIPTION "Solves puzzles through CNF" LANGUAGES CXX)

option(PUZZLESAT_WERROR "Treat warnings as errors" OFF)
set(PUZZLESAT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
option(PUZZLESAT_FUZZ "Build the libFuzzer program; needs clang and a sanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# The installed program must still find libraries that live in a conda environment.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Dependencies)
include(GNUInstallDirs)
include(Layers)

puzzlesat_find_libraries(find_package REQUIRED)

add_subdirectory(src/base)
add_subdirectory(src/platform)
add_subdirectory(src/model)
add_subdirectory(encoders)
add_subdirectory(src/propagation)
add_subdirectory(src/engines)
add_subdirectory(src/puzzles)
add_subdirectory(src/workflows)
add_subdirectory(src/api)

# Another project that includes this one gets the library alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
add_subdirectory(src/cli)
add_subdirectory(minizinc)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benchmarks/baselines)
endif()
