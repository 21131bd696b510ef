puzzlesat_layer(app USES puzzlesat_operations CLI11::CLI11 ${CMAKE_DL_LIBS})
target_compile_definitions(puzzlesat_app PRIVATE PUZZLESAT_VERSION="${PROJECT_VERSION}")

# Only Cairo's headers are needed here. The program loads the library when it writes a PDF.
find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo REQUIRED)
find_path(FREETYPE_INCLUDE_DIR ft2build.h PATH_SUFFIXES freetype2 REQUIRED)
target_include_directories(puzzlesat_app SYSTEM PRIVATE "${CAIRO_INCLUDE_DIR}" "${FREETYPE_INCLUDE_DIR}")
target_compile_definitions(puzzlesat_app PRIVATE
  PUZZLESAT_CAIRO_LIBRARY="$<IF:$<PLATFORM_ID:Darwin>,libcairo.2.dylib,libcairo.so.2>")

add_executable(puzzlesat main.cpp)
target_link_libraries(puzzlesat PRIVATE puzzlesat_app)
puzzlesat_configure_target(puzzlesat)
install(TARGETS puzzlesat)
