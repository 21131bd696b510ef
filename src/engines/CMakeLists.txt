puzzlesat_layer(engines USES puzzlesat_encoders puzzlesat_propagation CaDiCaL::CaDiCaL)
