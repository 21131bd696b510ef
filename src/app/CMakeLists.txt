puzzlesat_layer(app USES puzzlesat_experiments CLI11::CLI11)

add_executable(puzzlesat main/main.cpp main/huge_pages.cpp)
target_link_libraries(puzzlesat PRIVATE puzzlesat_app)
target_compile_definitions(puzzlesat PRIVATE PUZZLESAT_VERSION="${PROJECT_VERSION}")
puzzlesat_configure_target(puzzlesat)
set_target_properties(puzzlesat PROPERTIES UNITY_BUILD OFF)
install(TARGETS puzzlesat)
