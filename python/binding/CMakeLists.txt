find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
pybind11_add_module(puzzlesat_python NO_EXTRAS ${sources})
set_target_properties(puzzlesat_python PROPERTIES OUTPUT_NAME _core)
target_link_libraries(puzzlesat_python PRIVATE puzzlesat::puzzlesat)
puzzlesat_configure_target(puzzlesat_python)
# Optimising the binding further would only slow the build.
target_compile_options(puzzlesat_python PRIVATE $<$<CONFIG:Release>:-O1>)

# A wheel holds this component alone: the module, the program, and the files that make that a MiniZinc solver.
if(NOT SKBUILD)
  return()
endif()
set(in_wheel COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS puzzlesat_python LIBRARY DESTINATION puzzlesat ${in_wheel})
install(TARGETS puzzlesat RUNTIME DESTINATION "${SKBUILD_SCRIPTS_DIR}" ${in_wheel})
install(FILES "${PROJECT_BINARY_DIR}/minizinc/puzzlesat.msc"
  DESTINATION "${SKBUILD_DATA_DIR}/share/minizinc/solvers" ${in_wheel})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/minizinc/library/"
  DESTINATION "${SKBUILD_DATA_DIR}/share/minizinc/puzzlesat" ${in_wheel})
