# The benchmarks compile these themselves. The targets are for the linter and for editors.
foreach(name count_queens shuffle)
  add_executable(baseline_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  puzzlesat_configure_target(baseline_${name})
endforeach()
