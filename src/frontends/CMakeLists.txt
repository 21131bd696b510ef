puzzlesat_layer(frontends USES puzzlesat_formats)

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
target_include_directories(puzzlesat_frontends PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
