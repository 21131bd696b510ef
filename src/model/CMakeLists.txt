puzzlesat_layer(model USES puzzlesat_base)
