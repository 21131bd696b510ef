# Defines puzzlesat::puzzlesat. It is a static library, so what it links to must be found too.
include(CMakeFindDependencyMacro)
include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
puzzlesat_find_libraries(find_dependency)
list(POP_BACK CMAKE_MODULE_PATH)

include("${CMAKE_CURRENT_LIST_DIR}/puzzlesatTargets.cmake")
