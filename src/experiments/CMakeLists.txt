puzzlesat_layer(experiments USES puzzlesat_solve)

# Tables and charts take no time beside the trials, and optimising them fully would slow the build.
target_compile_options(puzzlesat_experiments PRIVATE $<$<CONFIG:Release>:-O1>)
