puzzlesat_layer(engines USES puzzlesat_encoders puzzlesat_propagation CaDiCaL::CaDiCaL)

# Walks get threads of their own only after millions of steps, which an unoptimised build would not reach.
if(PUZZLESAT_SANITIZE STREQUAL "thread")
  target_compile_options(puzzlesat_engines PRIVATE -O2)
endif()
