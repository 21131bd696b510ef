puzzlesat_layer(solve USES puzzlesat_kinds)
