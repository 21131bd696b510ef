puzzlesat_layer(encoders USES puzzlesat_model)
