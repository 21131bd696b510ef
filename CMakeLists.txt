cmake_minimum_required(VERSION 3.25)
project(puzzlesat VERSION 0.1.0 DESCRIPTION "Solves puzzles through CNF" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PUZZLESAT_WERROR "Treat warnings as errors" OFF)
set(PUZZLESAT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# The installed program must still find libraries that live in a conda environment.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(Layers)

find_package(Threads REQUIRED)
find_package(CaDiCaL REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Utf8proc REQUIRED)

add_subdirectory(src/support)
add_subdirectory(src/model)
add_subdirectory(encoders)
add_subdirectory(src/propagation)
add_subdirectory(src/engines)
add_subdirectory(src/puzzles)
add_subdirectory(src/workflows)
add_subdirectory(src/cli)

install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
