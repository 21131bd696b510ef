# What `cmake --install` and CPack deliver, besides the program and MiniZinc's files.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/puzzlesat")
get_property(layers GLOBAL PROPERTY PUZZLESAT_LAYERS)
list(REMOVE_ITEM layers puzzlesat_app)
install(TARGETS puzzlesat_api ${layers} EXPORT targets ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/puzzlesat")
install(EXPORT targets NAMESPACE puzzlesat:: FILE puzzlesatTargets.cmake DESTINATION "${package_dir}")
install(DIRECTORY ../include/ TYPE INCLUDE)
write_basic_package_version_file(puzzlesatConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES puzzlesatConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/puzzlesatConfigVersion.cmake"
  ../cmake/Dependencies.cmake ../cmake/FindCaDiCaL.cmake
  DESTINATION "${package_dir}")

install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC USE_SOURCE_PERMISSIONS)
install(FILES puzzlesat.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completion.bash RENAME puzzlesat DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The puzzlesat project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION
  "It solves, counts, generates and explains Sudoku and other puzzles, and is a MiniZinc solver and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libcairo2)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnuplot-nox, minizinc, libcadical-dev, libfmt-dev, libicu-dev, \
libpugixml-dev, nlohmann-json3-dev, libboost-iostreams-dev")
set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
