# The layers are private to it, so its users see only include/.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(puzzlesat_api STATIC ${sources})
add_library(puzzlesat::puzzlesat ALIAS puzzlesat_api)
set_target_properties(puzzlesat_api PROPERTIES EXPORT_NAME puzzlesat)
target_include_directories(puzzlesat_api PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(puzzlesat_api PRIVATE puzzlesat_operations)
puzzlesat_configure_target(puzzlesat_api)
