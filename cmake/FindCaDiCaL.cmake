# Finds the CaDiCaL library, which ships no CMake package, and defines CaDiCaL::CaDiCaL.
include(PlainLibrary)
find_plain_library(CaDiCaL cadical.hpp cadical "Install libcadical-dev (Debian) or cadical (conda-forge).")
