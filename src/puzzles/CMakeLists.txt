puzzlesat_layer(puzzles USES puzzlesat_engines nlohmann_json::nlohmann_json pugixml::pugixml
  PRECOMPILES <nlohmann/json.hpp>)

# The program holds a copy of MiniZinc's solver library, so that it can flatten a model wherever it lies.
file(GLOB solver_library CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/minizinc/library/*.mzn")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${solver_library})
set(rows "")
foreach(file IN LISTS solver_library)
  cmake_path(GET file FILENAME name)
  file(READ ${file} content)
  string(APPEND rows "{\"${name}\", R\"mzn(${content})mzn\"},\n")
endforeach()
file(CONFIGURE OUTPUT solver_library.inc CONTENT "@rows@" @ONLY)
target_include_directories(puzzlesat_puzzles PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
