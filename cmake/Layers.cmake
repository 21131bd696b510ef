# Compiler settings shared by every target of this project.
function(puzzlesat_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
  # With CMAKE_UNITY_BUILD a target is one unit, so its private names must differ. That takes a fifth of the time.
  set_target_properties(${target} PROPERTIES OPTIMIZE_DEPENDENCIES ON UNITY_BUILD_BATCH_SIZE 0)
  if(PUZZLESAT_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(PUZZLESAT_SANITIZE)
    set(sanitizers -fsanitize=${PUZZLESAT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # Sanitizers make GCC report this falsely, inside its own <regex>. The other builds keep the warning.
    target_compile_options(${target} PRIVATE ${sanitizers} $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS PUZZLESAT_SANITIZED)
    target_link_options(${target} PUBLIC -fsanitize=${PUZZLESAT_SANITIZE})
  endif()
  if(PUZZLESAT_FUZZ)
    # Edge counters alone: tracing comparisons too would double the time of the tests in the same build.
    target_compile_options(${target} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
endfunction()

# puzzlesat_layer(NAME USES target...): a static library puzzlesat_NAME of every source
# file in and below the current folder, so that a new kind or encoding needs no edit of the build.
function(puzzlesat_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
  add_library(puzzlesat_${name} STATIC ${sources})
  target_include_directories(puzzlesat_${name} PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>")
  set_property(GLOBAL APPEND PROPERTY PUZZLESAT_LAYERS puzzlesat_${name})
  target_link_libraries(puzzlesat_${name} PUBLIC ${layer_USES})
  puzzlesat_configure_target(puzzlesat_${name})
  # File by file, half of the time would go into these.
  if(NOT CMAKE_UNITY_BUILD AND PROJECT_IS_TOP_LEVEL)
    target_precompile_headers(puzzlesat_${name} PRIVATE <algorithm> <chrono> <filesystem> <functional> <map> <memory> <mutex>
      <set> <string> <thread> <variant> <vector> <fmt/format.h>)
    if(name MATCHES "^(formats|frontends|kinds|solve|experiments|operations|app)$")
      target_precompile_headers(puzzlesat_${name} PRIVATE <complex> <nlohmann/json.hpp>)
    endif()
  endif()
endfunction()
