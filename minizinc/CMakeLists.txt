# The solver configuration and library, laid out in the build folder as they are when installed.
# MiniZinc takes relative paths from the configuration's folder, so both can be moved.
set(built "${PROJECT_BINARY_DIR}/share/minizinc")
file(GLOB library CONFIGURE_DEPENDS library/*.mzn)
file(MAKE_DIRECTORY "${built}/puzzlesat")
foreach(file IN LISTS library)
  configure_file(${file} "${built}/puzzlesat/" COPYONLY)
endforeach()
set(program_path ../../../puzzlesat)
configure_file(puzzlesat.msc.in "${built}/solvers/puzzlesat.msc" @ONLY)

file(RELATIVE_PATH program_path "${CMAKE_INSTALL_FULL_DATADIR}/minizinc/solvers" "${CMAKE_INSTALL_FULL_BINDIR}/puzzlesat")
configure_file(puzzlesat.msc.in puzzlesat.msc @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/puzzlesat.msc" DESTINATION "${CMAKE_INSTALL_DATADIR}/minizinc/solvers")
install(FILES ${library} DESTINATION "${CMAKE_INSTALL_DATADIR}/minizinc/puzzlesat")
