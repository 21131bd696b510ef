# The libraries that puzzlesat's own link to. `finder` is find_package in its build, and find_dependency for its users.
macro(puzzlesat_find_libraries finder)
  foreach(puzzlesat_package IN ITEMS Threads CaDiCaL fmt "ICU;COMPONENTS;uc" "nlohmann_json;3.11" "pugixml;1.11"
      "Boost;1.74;CONFIG;COMPONENTS;iostreams")
    cmake_language(CALL ${finder} ${puzzlesat_package} ${ARGN})
  endforeach()
endmacro()
