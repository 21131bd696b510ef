puzzlesat_layer(app USES puzzlesat_experiments CLI11::CLI11)
target_compile_definitions(puzzlesat_app PRIVATE PUZZLESAT_VERSION="${PROJECT_VERSION}")

add_executable(puzzlesat main.cpp)
target_link_libraries(puzzlesat PRIVATE puzzlesat_app)
puzzlesat_configure_target(puzzlesat)
install(TARGETS puzzlesat)
